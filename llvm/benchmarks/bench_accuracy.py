"""How well llvm-mca predicts this machine, with stock's error beside it."""
import csv
import json
import platform
import re
import statistics
import subprocess
from itertools import combinations
from pathlib import Path
from typing import Sequence

from corpus import all_blocks, write_regions
from harness import Command, Setup, heading, measure, row

SKIP = "-skip-unsupported-instructions=any"
LOOPS = Path(__file__).parent / "loops"
BUILDS = {"gcc-O2": ["gcc", "-O2"], "gcc-native": ["gcc", "-O3", "-march=native"],
          "clang-O2": ["clang-22", "-O2"], "clang-native": ["clang-22", "-O3", "-march=native"]}

Figures = dict[str, float]


def output(command: Command) -> str:
    return subprocess.run(command, check=True, text=True, capture_output=True).stdout


def table(setup: Setup, *args: str | Path) -> list[dict[str, str]]:
    report = output([setup.bin / "llvm-mca", "-format=csv", SKIP, *args])
    return list(csv.DictReader(report.splitlines()))


def column(rows: list[dict[str, str]], name: str) -> Figures:
    return {r["Region"]: float(r[name]) for r in rows if r[name]}


def per_element(rows: list[dict[str, str]]) -> Figures:
    """A loop whose elements are not known is taken to have one."""
    return column(rows, "CyclesPerIteration") | column(rows, "CyclesPerElement")


def stock_cycles(regions: Path) -> Figures:
    """Total cycles over iterations, which is all that stock offers."""
    report = output(["llvm-mca-22", "-all-views=0", "-summary-view", "-json", SKIP, regions])
    return {r["Name"]: r["SummaryView"]["TotalCycles"] / r["SummaryView"]["Iterations"]
            for r in json.loads(report)["CodeRegions"]}


def kendall_tau(pairs: Sequence[tuple[float, float]]) -> float:
    """Tau-b, which allows for ties."""
    def sign(x: float) -> int:
        return (x > 0) - (x < 0)

    signs = [(sign(a[0] - b[0]), sign(a[1] - b[1])) for a, b in combinations(pairs, 2)]
    untied = sum(abs(x) for x, _ in signs) * sum(abs(y) for _, y in signs)
    return float(sum(x * y for x, y in signs) / untied ** 0.5)


def print_errors(name: str, predicted: Figures, measured: Figures, extra: str = "") -> None:
    pairs = [(predicted[key], value) for key, value in measured.items() if key in predicted]
    errors = [abs(p / m - 1) for p, m in pairs]
    print(f"  {name:<34}{len(pairs):6}{statistics.mean(errors):8.1%}"
          f"{statistics.median(errors):8.1%}{kendall_tau(pairs):7.2f}{extra}", flush=True)


def error_heading(title: str, extra: str = "") -> None:
    print(f"\n{title:<36}{'count':>6}{'mean':>8}{'median':>8}{'tau':>7}{extra}")


def blocks(setup: Setup, profile: str) -> None:
    sample = all_blocks()[-3000:]
    regions = write_regions(setup.work / "accuracy.s", sample)
    plain = table(setup, regions, "-measure")
    measured = column(plain, "MeasuredCyclesPerIteration")
    predictions = {"stock": stock_cycles(regions),
                   "-model=llvm": column(plain, "CyclesPerIteration"),
                   "-profile": column(table(setup, regions, profile), "CyclesPerIteration")}
    for title, least in (("Error on blocks", 0), ("On those of 10 or more instructions", 10)):
        error_heading(title)
        chosen = {key: value for key, value in measured.items()
                  if len(sample[int(key[1:])].lines) >= least}
        for name, predicted in predictions.items():
            print_errors(name, predicted, chosen)

    heading("Cost of refining")
    one = write_regions(setup.work / "one.s", sample[:1])
    for job, path in (("3,000 blocks", regions), ("one block", one)):
        for option in ("-model=llvm", profile):
            row(f"{job}, {option.split('=/')[0]}",
                measure([setup.bin / "llvm-mca", SKIP, path, option]))


def count_winners(predicted: Figures, measured: Figures) -> str:
    """Right, tied and wrong, among builds of a loop whose timings are more than 10% apart."""
    ratios = [round(predicted[b] / predicted[a], 2) for a in predicted for b in predicted
              if a.split("/")[0] == b.split("/")[0] and measured[a] * 1.1 < measured[b]]
    right, wrong = sum(r > 1 for r in ratios), sum(r < 1 for r in ratios)
    return f"{right:7}{len(ratios) - right - wrong:6}{wrong:7}"


def stock_per_element(setup: Setup, build: Path, elements: Figures) -> Figures:
    """Stock cannot find loops, so it is handed ours, and our element counts."""
    loops = json.loads(output([setup.bin / "llvm-mca", "-loops", "-json", SKIP, build]))
    regions = setup.work / "loops.s"
    regions.write_text("".join(f"# LLVM-MCA-BEGIN {r['Name']}\n" + "\n".join(r["Instructions"])
                               + "\n# LLVM-MCA-END\n" for r in loops["CodeRegions"]))
    return {name: cycles / elements.get(name, 1) for name, cycles in stock_cycles(regions).items()}


def compiled_loops(setup: Setup, profile: str) -> None:
    timer = setup.work / "time"
    output(["gcc", "-O2", LOOPS / "time.c", "-o", timer])
    names = re.findall(r"^KERNEL\((\w+)", (LOOPS / "kernels.c").read_text(), flags=re.M)
    results: dict[str, Figures] = {"timed": {}, "stock": {}, "-model=llvm": {}, "-profile": {}}
    for build, compiler in BUILDS.items():
        path = setup.work / f"{build}.so"
        output([*compiler, "-shared", "-fPIC", LOOPS / "kernels.c", "-o", path])
        plain = table(setup, "-loops", path)
        timed = map(str.split, output([timer, path, *names]).splitlines())
        found = [{name: float(cycles) for name, cycles in timed},
                 stock_per_element(setup, path, column(plain, "ElementsPerIteration")),
                 per_element(plain),
                 per_element(table(setup, "-loops", path, profile))]
        for figures, new in zip(results.values(), found):
            figures.update({f"{name}/{build}": new[name] for name in names if name in new})

    (setup.work / "loops.json").write_text(json.dumps(results, indent=1))
    measured = results.pop("timed")
    error_heading(f"Error on {len(measured)} compiled loops", "  right  tied  wrong")
    for name, predicted in results.items():
        print_errors(name, predicted, measured, count_winners(predicted, measured))


def run(setup: Setup) -> None:
    if platform.machine() != "x86_64":
        print("\nThe accuracy benchmark needs an x86-64 machine.")
        return
    profile = setup.work / "host.json"
    if not profile.exists():
        print("\nProfiling this machine, which takes a few minutes.", flush=True)
        output([setup.bin / "llvm-exegesis", "-mode=profile", f"-profile-file={profile}"])
    blocks(setup, f"-profile={profile}")
    compiled_loops(setup, f"-profile={profile}")
