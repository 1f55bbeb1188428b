"""usage: query.py PATH...

Prints the parts of the JSON on standard input at each PATH, such as modes.0.classes.*.name.
"""
import json
import sys


def follow(value, steps):
    if not steps:
        return value
    step, *rest = steps
    if step == "*":
        return [follow(item, rest) for item in value]
    return follow(value[int(step) if step.isdigit() else step], rest)


document = json.load(sys.stdin, parse_constant=sys.exit)
for path in sys.argv[1:]:
    print(json.dumps(follow(document, path.split("."))))
