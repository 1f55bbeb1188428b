"""usage: browse.py PAGE SCRIPT

Runs SCRIPT on PAGE in headless Chromium, and prints what it passes to `say`, and any error.
"""
import html
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PRELUDE = """<script>const said = [], say = (...words) => said.push(words.join(' '));
addEventListener('error', event => say('ERROR', event.message));</script>"""
REPORT = "<script>document.body.textContent = 'BEGIN\\n' + said.join('\\n') + '\\nEND';</script>"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update"]

page, script = (Path(name).read_text() for name in sys.argv[1:])
with tempfile.TemporaryDirectory() as folder:
    driven = Path(folder, "page.html")
    driven.write_text(page.replace("<body>", "<body>" + PRELUDE)
                      + f"<script>{script}</script>{REPORT}")
    dom = subprocess.run(["chromium", *FLAGS, *["--no-sandbox"] * (os.geteuid() == 0),
                          f"--user-data-dir={folder}/profile", "--dump-dom", driven.as_uri()],
                         env={**os.environ, "HOME": folder},
                         check=True, capture_output=True, text=True).stdout
print(html.unescape(re.search(r"BEGIN\n(.*)\nEND", dom, re.S)[1]))
