"""usage: equals_single_runs.py -mcpu=CPUS OPTION... -- FILE...

Checks that every report and statistic of a comparison is what a single run gives.
"""
import json
import sys

from blocks import run


def report(*args):
    return json.loads(run("llvm-mca", ["-mtriple=x86_64", "-json", *options, *args], ""))


split = sys.argv.index("--")
options, files = sys.argv[1:split], sys.argv[split + 1:]
subjects = [(file, cpu) for file in files for cpu in options[0].removeprefix("-mcpu=").split(",")]
comparison = report(*files)
assert len(comparison["Inputs"]) == len(subjects)

for number, (file, cpu) in enumerate(subjects):
    assert comparison["Inputs"][number]["Report"] == report(file, f"-mcpu={cpu}"), (file, cpu)
    single = report(file, f"-mcpu={cpu}", "-timeline")
    for pair in comparison["Comparison"]:
        entry = pair["Entries"][number]
        region = next(r for r in single["CodeRegions"] if r["Name"] == pair["Region"])
        assert len(entry["Statistics"]) == 8 and len(entry["WaitTimesTotal"]) == 3
        assert entry["Statistics"].items() <= region["SummaryView"].items()
        assert entry["WaitTimesTotal"].items() <= region["TimelineView"]["WaitTimesTotal"].items()
        pressure = {single["TargetInfo"]["Resources"][cell["ResourceIndex"]]: cell["ResourceUsage"]
                    for cell in region["ResourcePressureView"]["ResourcePressureInfo"]
                    if cell["InstructionIndex"] == len(region["Instructions"])}
        assert {unit: use for unit, use in entry["ResourcePressure"].items() if use} == pressure
