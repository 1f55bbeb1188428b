"""llvm-mca's speed: against stock, for each input and output format, and as inputs grow."""
import subprocess
from pathlib import Path

from corpus import all_blocks, library, write_hex, write_regions
from harness import Command, Setup, against_stock, heading, measure, row

SKIP = "-skip-unsupported-instructions=any"


def write(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def floors(setup: Setup) -> None:
    blocks = all_blocks()
    snippet = write(setup.work / "snippet.s",
                    "addl %eax, %ebx\nimull %ebx, %ecx\nmovl (%rdi), %edx\n")
    regions = write_regions(setup.work / "regions.s", blocks[:5000])
    lines = [line for block in blocks for line in block.lines]
    long_block = write(setup.work / "long.s", "\n".join(lines[:7000]) + "\n")
    for cpu in ("skylake", "znver4"):
        heading(f"llvm-mca -mcpu={cpu}")
        jobs: list[tuple[str, Command, float | None]] = [
            ("one 3-instruction snippet", [snippet], 4),
            ("5,000 real blocks as regions", [regions], 4),
            ("the same with -json", [regions, "-json"], 5),
            ("the same with -all-views", [regions, "-all-views"], None),
            ("the same with -instruction-tables", [regions, "-instruction-tables"], None),
            ("one block of 7,000 instructions", [long_block], 8),
            ("1,000,000 iterations", [snippet, "-iterations=1000000"], 200)]
        for job, args, floor in jobs:
            against_stock(setup, job, "llvm-mca", ["-mtriple=x86_64", f"-mcpu={cpu}", SKIP, *args],
                          floor)


def time_ours(setup: Setup, job: str, *args: str | Path) -> None:
    row(job, measure([setup.bin / "llvm-mca", SKIP, *args], budget=1))


def formats(setup: Setup) -> None:
    for count in (500, 5000):
        heading(f"llvm-mca -mcpu=znver4, {count:,} blocks")
        blocks = all_blocks()[:count]
        text = write_regions(setup.work / "formats.s", blocks)
        other = write_regions(setup.work / "other.s", all_blocks()[count:2 * count])
        saved = setup.work / "formats.json"
        zen = ["-mtriple=x86_64", "-mcpu=znver4"]
        subprocess.run([setup.bin / "llvm-mca", SKIP, *zen, text, "-json", "-o", saved], check=True,
                       stderr=subprocess.DEVNULL)
        time_ours(setup, "assembly", *zen, text)
        time_ours(setup, "assembly, -model=refined", *zen, text, "-model=refined")
        time_ours(setup, "assembly, -explain", *zen, text, "-explain")
        time_ours(setup, "assembly, -measure", *zen, text, "-measure")
        time_ours(setup, "hex", *zen, write_hex(setup.work / "formats.hex", blocks))
        time_ours(setup, "saved report", saved)
        for name in ("text", "json", "markdown", "csv", "html"):
            time_ours(setup, f"two files compared, as {name}", *zen, text, other, f"-format={name}")
        time_ours(setup, "two equal files compared", *zen, text, text)


def loops(setup: Setup) -> None:
    heading("llvm-mca -loops -mcpu=znver4")
    for name in ("libz.so.1", "libc.so.6"):
        listing = write(setup.work / "listing.txt",
                        subprocess.check_output(["objdump", "-d", library(name)], text=True))
        time_ours(setup, name, "-mcpu=znver4", "-loops", library(name))
        time_ours(setup, "its objdump listing", "-mcpu=znver4", "-loops", listing)


def other_targets(setup: Setup) -> None:
    heading("llvm-mca, other targets")
    for count in (1000, 10000):
        path = write(setup.work / "vsetvli.s",
                     "vsetvli t0, a0, e32, m1, ta, ma\nvadd.vv v1, v2, v3\n" * count)
        against_stock(setup, f"{count:,} vsetvli instruments", "llvm-mca",
                      ["-mtriple=riscv64", "-mcpu=sifive-x280", path])
    for which, name in (("first", "BUF_FMT_8_UNORM"), ("last", "BUF_FMT_32_32_32_32_FLOAT")):
        path = write(setup.work / "format.s",
                     f"tbuffer_load_format_x v0, off, s[0:3], 0 format:[{name}]\n" * 20000)
        against_stock(setup, f"20,000 times AMDGPU's {which} buffer format", "llvm-mca",
                      ["-mtriple=amdgcn", "-mcpu=gfx1010", "-instruction-tables", "-all-views=0",
                       path])


def run(setup: Setup) -> None:
    floors(setup)
    formats(setup)
    loops(setup)
    other_targets(setup)
