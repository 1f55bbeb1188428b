"""usage: records.py FILE [FIELD=VALUE...]

Prints a YAML record for each line of FILE that is not a comment:

    INSTRUCTION[; INSTRUCTION...] | [KEY=]VALUE ... | FIELD=VALUE ...

The key of a bare value is the mode. The arguments give the fields' defaults.
"""
import json
import shlex
import sys

DEFAULTS = {"mode": "latency", "cpu_name": "haswell", "llvm_triple": "x86_64-unknown-linux-gnu",
            "config": "", "error": "", "assembled_snippet": "C3"}


def record(instructions, values, **given):
    fields = {**DEFAULTS, **given}
    key = {"instructions": instructions, "config": fields.pop("config"),
           "register_initial_values": fields.pop("initial", "").split()}
    rows = ", ".join(f"{{ key: {k or fields['mode']}, value: {v} }}" for k, v in values)
    return (f"---\nkey: {json.dumps(key)}\nmeasurements: [{rows}]\n"
            + "".join(f"{name}: {json.dumps(text)}\n" for name, text in fields.items()) + "...\n")


if __name__ == "__main__":
    for line in open(sys.argv[1]):
        if line.strip() and not line.startswith("#"):
            code, values, fields = (line + "||").split("|")[:3]
            print(record([text.strip() for text in code.split(";")],
                         [value.rpartition("=")[::2] for value in values.split()],
                         **dict(f.split("=", 1) for f in sys.argv[2:] + shlex.split(fields))),
                  end="")
