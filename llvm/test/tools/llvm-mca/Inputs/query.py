"""usage: query.py EXPRESSION...

Prints each Python expression, in which `j` is the JSON on standard input and `r` its first region.
"""
import json
import sys

j = json.loads(sys.stdin.buffer.read().decode("utf-8"))
names = {"j": j, "r": (j.get("CodeRegions") or [None])[0]}
for expression in sys.argv[1:]:
    print(eval(expression, names))
