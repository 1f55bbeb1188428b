"""llvm-exegesis's measuring modes on this machine: accuracy, coverage and speed."""
import re
import struct
import subprocess
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from harness import Command, Setup, against_stock, heading, measure, row

MODES = ["latency", "inverse_throughput"]
# Latency and inverse throughput on Zen 4; those of the first four hold on Zen 3 too.
KNOWN: dict[str, list[float | None]] = {
    "ADD64rr": [1, 0.25],
    "IMUL64rr": [3, 1],
    "VFMADD231PDYr": [4, 0.5],
    "MOV64rm": [4, None],
    "VDIVSDrr": [13, None],
}
KNOWN_CPUS = {"znver3": list(KNOWN)[:4], "znver4": list(KNOWN)}
# Reasons that put an opcode outside what this machine lets a program run without branching.
NOT_RUNNABLE = re.compile("lacks|pseudo|Illegal|privileged|branch|32-bit|prefix|system call|_REG")


@dataclass(frozen=True)
class Sweep:
    seconds: float
    cpu: str
    values: dict[str, float]
    reasons: Counter[str]


def sweep(setup: Setup, mode: str, selection: str) -> Sweep:
    start = time.perf_counter()
    done = subprocess.run([setup.bin / "llvm-exegesis", f"-mode={mode}", selection],
                          capture_output=True, text=True)
    seconds = time.perf_counter() - start
    values = {}
    for record in done.stdout.split("---\n"):
        if found := re.search(r"- '(\w+).*? value: ([^,]+)", record, re.DOTALL):
            values[found[1]] = float(found[2])
    cpu = re.search(r"cpu_name: +(\S+)", done.stdout)
    if not cpu:
        raise RuntimeError(done.stderr)
    reasons = {text: int(n) for n, text in re.findall(r"^ *(\d+)  (.*)", done.stderr, re.MULTILINE)}
    return Sweep(seconds, cpu[1], values, Counter(reasons))


def report_known(setup: Setup) -> None:
    print("\nllvm-exegesis: known figures, in cycles (goal: within 2%)")
    for column, mode in enumerate(MODES):
        result = sweep(setup, mode, "-opcode-name=" + ",".join(KNOWN))
        for opcode, figures in KNOWN.items():
            value, known = result.values.get(opcode), figures[column]
            text = f"  {opcode + ' ' + mode:<36}{value or 'no result':>10}"
            if value and known and opcode in KNOWN_CPUS.get(result.cpu, []):
                text += f"   known {known:<5} {value / known - 1:+.1%}"
            print(text)


def report_sweeps(setup: Setup) -> None:
    print("\nllvm-exegesis: all opcodes (goals: 180 s for both; 90% and 95% measured; 95% agree)")
    for mode in MODES:
        first, second = (sweep(setup, mode, "-opcode-index=-1") for _ in range(2))
        missed = {reason: count for reason, count in first.reasons.items()
                  if not NOT_RUNNABLE.search(reason) and "cannot form a chain" not in reason}
        wanted = len(first.values) + sum(missed.values())
        agreeing = sum(abs(second.values.get(opcode, float("inf")) - value) <= 0.03 * value
                       for opcode, value in first.values.items())
        print(f"  {mode}: {first.seconds:.1f} s, {len(first.values)} of {wanted} measured "
              f"({len(first.values) / wanted:.1%}), "
              f"{agreeing / len(first.values):.1%} within 3% in a second sweep")
        lacking = sum(count for reason, count in first.reasons.items() if "lacks" in reason)
        print(f"  {lacking:9}  it needs a feature that {first.cpu} lacks")
        for reason, count in first.reasons.most_common():
            if "lacks" not in reason:
                print(f"  {count:9}  {reason}", flush=True)


def recording(setup: Setup, samples: int) -> Path:
    """What `perf record -b` would write to a pipe: 32 branches a sample, among 1,000 blocks."""
    path = setup.work / f"branches-{samples}.data"
    if not path.exists():
        event = struct.pack("<IIQQQ40xQ", 0, 80, 0, 1, 1 << 11, 1 << 3)
        parts = [b"PERFILE2", struct.pack("<QIHH", 16, 64, 0, 8 + len(event)), event]
        for sample in range(1000):
            parts.append(struct.pack("<IHHQ", 9, 0, 16 + 32 * 24, 32))
            for entry in range(32):
                end = 0x400000 + (sample - entry) % 1000 * 64
                parts.append(struct.pack("<QQQ", end, end + 32, 1 + entry % 9 << 4))
        path.write_bytes(b"".join(parts[:3]) + b"".join(parts[3:]) * (samples // 1000))
    return path


def run(setup: Setup) -> None:
    tool = setup.bin / "llvm-exegesis"
    heading("llvm-exegesis: measuring")
    for mode in MODES:
        generate: Command = [f"-mode={mode}", "-mtriple=x86_64-linux-gnu", "-mcpu=znver4",
                             "-opcode-index=-1", "-benchmark-phase=prepare-and-assemble-snippet"]
        against_stock(setup, f"generate all {mode} snippets", "llvm-exegesis", generate, floor=5)
    row("measure one opcode", measure([tool, "-mode=latency", "-opcode-name=IMUL64rr"]))
    row("profile this CPU", measure([tool, "-mode=profile", "-profile-file=-"]))
    for samples in (10_000, 100_000):
        row(f"lbr-profile, {samples:,} samples",
            measure([tool, "-mode=lbr-profile", f"-perf-data={recording(setup, samples)}"]))
    report_known(setup)
    report_sweeps(setup)
