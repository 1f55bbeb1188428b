"""Times commands and prints rows of ratios to stock."""
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence, Union

Command = Sequence[Union[str, Path]]


@dataclass(frozen=True)
class Setup:
    bin: Path  # Our tools.
    work: Path  # Generated inputs, kept between runs.


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(command: Command, budget: float = 2.0) -> Cost:
    """The best time of the runs that fit in `budget` seconds, and the peak memory."""
    start = time.perf_counter()
    # A child's peak includes its parent's, so a small program must be the parent.
    first = subprocess.run(["time", "-f", "%M", *command], check=True, text=True, errors="replace",
                           stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    best = time.perf_counter() - start
    while (before := time.perf_counter()) - start + best < budget:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        best = min(best, time.perf_counter() - before)
    return Cost(best, int(first.stderr.split()[-1]) / 1024)


def heading(title: str) -> None:
    print(f"\n{title:<50}{'ours':>18}{'stock':>19}{'ratio':>8}{'floor':>7}", flush=True)


def row(job: str, ours: Cost, stock: Cost | None = None, floor: float | None = None) -> None:
    def cell(cost: Cost) -> str:
        return f"{cost.seconds:9.4f} s{cost.megabytes:5.0f} MB"

    text = f"  {job:<47}{cell(ours)}"
    if stock:
        ratio = stock.seconds / ours.seconds
        text += f"{cell(stock)}{ratio:7.1f}x"
        if floor:
            text += f"{floor:6.0f}x" + ("  BELOW" if ratio < floor else "")
    print(text, flush=True)


def against_stock(setup: Setup, job: str, tool: str, args: Command,
                  floor: float | None = None) -> None:
    row(job, measure([setup.bin / tool, *args]), measure([f"{tool}-22", *args]), floor)
