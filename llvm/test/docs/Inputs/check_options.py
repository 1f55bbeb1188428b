"""usage: check_options.py TOOL GUIDE

Fails if the tool has an option that its command guide does not describe.
"""
import re
import subprocess
import sys

# LLVM's libraries register these.
FOREIGN_CATEGORIES = {"Color Options", "General options", "Generic Options"}

tool, guide = sys.argv[1:]
usage = subprocess.run([tool, "--help-hidden"], check=True, capture_output=True, text=True).stdout
_, *sections = re.split(r"(?m)^(\S.*):$", usage)
options = {option for category, text in zip(sections[::2], sections[1::2])
           if category not in FOREIGN_CATEGORIES
           for option in re.findall(r"(?m)^  --?(\w[\w-]*)", text)}
described = {option for names in re.findall(r"(?m)^\.\. option:: (.*)", open(guide).read())
             for option in re.findall(r"(?:^|, )--?(\w[\w-]*)", names)}

if "mcpu" not in options:
    sys.exit(f"cannot find the options of {tool} in its help")
if missing := sorted(options - described):
    sys.exit(f"{guide} lacks -" + ", -".join(missing))
