"""usage: look_at_page.py PAGE

Renders a comparison in Chromium, and prints what a reader would see.
"""
import html
import os
import re
import subprocess
import sys
import tempfile

PROBE = """<script>
const all = query => [...document.querySelectorAll(query)];
const width = node => node.getBoundingClientRect().width;
const [short, long] = all('.bar').map(width);
const colour = query => getComputedStyle(all(query).find(width)).backgroundColor;
const cells = [...all('.verdict tr')[2].cells].slice(0, 5).map(cell => cell.innerText);
const marked = new Set(all('.limit code').map(code => code.innerText.split(' ')[0]));
document.body.innerHTML = `<pre>verdict: ${cells.join(' ')}
marked: ${[...marked].sort().join(' ')}
bars: the longer is ${(long / short).toFixed()} times the shorter
colours of waiting: ${new Set([colour('i.data'), colour('i.port')]).size}
overflows: ${document.documentElement.scrollWidth > innerWidth}</pre>`;
</script>"""

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    with open(f"{scratch}/page.html", "w") as page:
        page.write(open(sys.argv[1]).read().replace("</body>", PROBE + "</body>"))
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync", "--disable-quic",
             f"--user-data-dir={scratch}/profile", "--window-size=1200,900", "--dump-dom"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    dom = subprocess.run(["chromium", *flags, f"file://{scratch}/page.html"], check=True, text=True,
                         capture_output=True, env={**os.environ, "HOME": scratch}).stdout
print(html.unescape(re.search(r"<pre>(.*)</pre>", dom, flags=re.S)[1]))
