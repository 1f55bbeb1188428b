"""usage: against_stock.py STOCK SCRATCH_FILE

Analyzes seeded random files with llvm-exegesis and with STOCK, and compares the results.
"""
import json
import random
import re
import subprocess
import sys

from records import record

SNIPPETS = [
    (["ADD32rr EAX EAX ECX"], "01C8C3"),
    (["XOR32rr EAX EAX ECX"], "31C8C3"),
    (["XOR32rr EAX EAX EAX"], "31C0C3"),
    (["IMUL64rr RAX RAX RCX"], "480FAFC1C3"),
    (["ADDPSrr XMM0 XMM0 XMM1"], "0F58C1C3"),
    (["INC64r RAX RAX"], "48FFC0C3"),
    (["MOV64rm RAX RDI i_0x1 %noreg i_0x0 %noreg"], "488B07C3"),
    (["NEG64r RAX RAX", "PUSH64r RAX"], "48F7D850C3"),
]
KEYS = {"latency": [""], "inverse_throughput": [""],
        "uops": ["HWPort0", "HWPort1", "HWPort5", "NumMicroOps"]}


def random_file(rng):
    mode = rng.choice(list(KEYS))
    # Steps of 0.05 put many pairs of points exactly an epsilon apart.
    steps = rng.choice([3, 6] if mode == "uops" else [10, 40, 100])
    keys = KEYS[mode] * rng.choices([0, 1, 2], weights=[1, 8, 1])[0]
    return "".join(
        record(code, [(key, f"{rng.randrange(steps) * 0.05:.2f}") for key in keys],
               mode=mode, assembled_snippet=encoded, config=rng.choice(["", "a,b", *"cdefgh"]),
               error="crashed" if rng.random() < 0.05 else "")
        for code, encoded in rng.choices(SNIPPETS, k=rng.choice([5, 30, 150])))


def analyze(tool, options, output):
    text = subprocess.run([tool, "-mode=analysis", *options, f"-analysis-{output}-output-file=-"],
                          check=True, capture_output=True, text=True).stdout
    return re.sub(r"Parsed \d+ benchmark points\n", "", text)


def mismatching_classes(findings):
    """Those that stock can find too: it does not check noise."""
    return {c["name"] for c in json.loads(findings)["modes"][0]["classes"]
            if any(not g["matches"] and g["cluster"] is not None for g in c["groups"])}


stock, path = sys.argv[1:]
rows = classes = 0
for seed in range(40):
    rng = random.Random(seed)
    with open(path, "w") as file:
        file.write(random_file(rng))
    method = rng.choice(["dbscan", "dbscan", "naive"])
    options = [f"-benchmarks-file={path}", f"-analysis-clustering={method}",
               f"-analysis-numpoints={rng.randrange(6)}",
               f"-analysis-clustering-epsilon={rng.choice([0, 0.05, 0.1, 0.25])}",
               f"-analysis-inconsistency-epsilon={rng.choice([0.13, 0.77])}",
               f"-analysis-filter={rng.choice(['all', 'all', 'reg-only', 'mem-only'])}"]
    ours = analyze("llvm-exegesis", options, "clusters")
    assert ours == analyze(stock, options, "clusters"), (seed, options)
    rows += ours.count("retq")
    keys = ours.partition("\n")[0].split(",")[4:]
    if method == "dbscan" and 0 < len(keys) == len(set(keys)):
        found = mismatching_classes(analyze("llvm-exegesis", options, "json"))
        page = analyze(stock, options, "inconsistencies")
        assert found == set(re.findall(r'"sched-class-name">(\w+)', page)), (seed, options)
        classes += len(found)
assert rows > 500 and classes > 20, (rows, classes)
