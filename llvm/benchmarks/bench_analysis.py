"""llvm-exegesis -mode=analysis on synthetic sweeps.

The snippets are real: stock generates them for Haswell. The values are invented: a level for
each opcode family, 1% noise, and 1% outliers that make opcodes unstable.
"""
import random
import re
import subprocess
import zlib
from pathlib import Path

from harness import Setup, against_stock, heading, measure, row

POINTS = 43970
LEVELS: dict[str, list[float]] = {
    "latency": [1, 1, 1, 2, 3, 3, 4, 4, 5, 7, 8, 11, 13, 20],
    "inverse_throughput": [0.25, 0.25, 0.33, 0.5, 0.5, 0.5, 1, 1, 1, 2, 3, 4, 8, 20],
}
UOPS_KEYS = [*(f"HWPort{port}" for port in range(8)), "HWDivider", "NumMicroOps"]
UNMEASURED = "actual measurements skipped."


def snippets(setup: Setup, mode: str) -> list[str]:
    path = setup.work / f"snippets-{mode}.yaml"
    if not path.exists():
        path.write_text(subprocess.run(
            ["llvm-exegesis-22", f"-mode={mode}", "-mtriple=x86_64-unknown-linux-gnu",
             "-mcpu=haswell", "-opcode-index=-1", "-benchmark-phase=prepare-and-assemble-snippet"],
            check=True, capture_output=True, text=True).stdout)
    return [text + "...\n" for text in path.read_text().split("...\n") if UNMEASURED in text]


def invent(mode: str, record: str, rng: random.Random, noisy: bool) -> str:
    family = zlib.crc32(re.findall(r"- '(\w{1,6})", record)[0].encode())
    scale = 1.0
    if noisy:
        scale = (1 + abs(rng.gauss(0, 0.01))) * (rng.uniform(1.5, 3) if rng.random() < 0.01 else 1)
    if mode == "uops":
        values = {key: (family >> 2 * i & 3) * 0.5 * scale for i, key in enumerate(UOPS_KEYS)}
    else:
        values = {mode: LEVELS[mode][family % len(LEVELS[mode])] * scale}
    rows = "".join(f"\n  - {{ key: {key}, value: {value:.4f}, per_snippet_value: {value:.4f} }}"
                   for key, value in values.items())
    record = re.sub(r"(?m)^mode: .*", f"mode: {mode}", record).replace(UNMEASURED, "''")
    return record.replace("measurements:    []", "measurements:" + rows)


def sweep(setup: Setup, mode: str, points: int, noisy: bool = True) -> Path:
    path = setup.work / f"sweep-{mode}-{points}{'' if noisy else '-exact'}.yaml"
    if not path.exists():
        rng = random.Random(1)
        # The short latency snippets keep the largest files to a few hundred megabytes.
        records = snippets(setup, mode if points <= POINTS else "latency")
        records = rng.sample(records, min(len(records), points // 3))
        partial = path.with_suffix(".partial")
        with partial.open("w") as file:
            for i in range(points):
                file.write(invent(mode, records[i % len(records)], rng, noisy))
        partial.rename(path)
    return path


def arguments(path: Path, output: str) -> list[str]:
    return ["-mode=analysis", f"-benchmarks-file={path}", "-analysis-clustering-epsilon=0.5",
            "-analysis-inconsistency-epsilon=0.5", f"-analysis-{output}-output-file=-"]


def run(setup: Setup) -> None:
    outputs = {"HTML": "inconsistencies", "CSV": "clusters", "JSON": "json"}

    def compare(mode: str, points: int, form: str, floor: float | None = None) -> None:
        against_stock(setup, f"{mode}, {points:,} points, {form}", "llvm-exegesis",
                      arguments(sweep(setup, mode, points), outputs[form]), floor)

    def alone(mode: str, points: int, form: str, noisy: bool = True) -> None:
        path = sweep(setup, mode, points, noisy)
        row(f"{mode}, {points:,} {'' if noisy else 'coinciding '}points, {form}",
            measure([setup.bin / "llvm-exegesis", *arguments(path, outputs[form])]))

    heading("llvm-exegesis -mode=analysis")
    compare("latency", 60, "HTML")
    compare("latency", 4400, "HTML")
    compare("latency", POINTS, "HTML", floor=12)
    compare("latency", POINTS, "CSV", floor=5)
    compare("inverse_throughput", POINTS, "HTML", floor=5)
    compare("inverse_throughput", POINTS, "CSV", floor=5)
    compare("uops", POINTS, "HTML", floor=5)
    alone("uops", POINTS, "CSV")
    alone("latency", POINTS, "JSON")
    # Stock is quadratic, and would take from twenty minutes to hours on these.
    for form in outputs:
        alone("latency", 440000, form)
    alone("uops", 440000, "HTML")
    alone("uops", 440000, "HTML", noisy=False)
