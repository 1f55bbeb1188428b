"""Real x86-64 blocks, gathered from this machine's libraries."""
import random
import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LIBRARIES = ["libc.so.6", "libm.so.6", "libstdc++.so.6", "libzstd.so.1", "libz.so.1"]
INSTRUCTION = re.compile(r"\s*([0-9a-f]+): ((?:[0-9a-f]{2} )*[0-9a-f]{2}) *\t(.*)")
ENDS_BLOCK = re.compile(r"j|call|ret|loop|notrack|ud2|hlt|int3|syscall|<unknown>")
# Not for every CPU, not repeatable, or only padding.
UNWANTED = re.compile(r"zmm|%k\d|mm(1[6-9]|[23]\d)|vpternlog|vfn?m(add|sub)[ps][sd]|^(lock|rep|"
                      r"cpuid|rdtsc|x(begin|end|abort|test|getbv|save|rstor)|endbr|.*pkru|.*ssp|f)")


@dataclass(frozen=True)
class Block:
    hex: str
    lines: tuple[str, ...]


def library(name: str) -> Path:
    found = subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True)
    return Path(found.strip()).resolve()


def basic_blocks(path: Path) -> list[Block]:
    listing = subprocess.check_output(["llvm-objdump-22", "-d", "-j", ".text", path], text=True)
    targets = set(re.findall(r"\tj\w+\t0x([0-9a-f]+)", listing))
    blocks: list[Block] = []
    lines: list[str] = []
    code = ""
    for address, encoding, text in INSTRUCTION.findall(listing):
        ends = ENDS_BLOCK.match(text)
        if ends or address in targets:
            if lines and not any(UNWANTED.search(line) for line in lines):
                blocks.append(Block(code, tuple(lines)))
            code, lines = "", []
        if not ends and (lines or not text.startswith("nop")):
            code += encoding.replace(" ", "")
            lines.append(text.split("#")[0].strip())
    return blocks


@cache
def all_blocks() -> list[Block]:
    """Distinct blocks of 2 to 100 instructions, in a fixed random order."""
    found = {block for name in LIBRARIES for block in basic_blocks(library(name))}
    blocks = sorted((b for b in found if 2 <= len(b.lines) <= 100), key=lambda b: b.hex)
    random.Random(1).shuffle(blocks)
    return blocks


def write_regions(path: Path, blocks: list[Block]) -> Path:
    path.write_text("".join(f"# LLVM-MCA-BEGIN b{number}\n" + "\n".join(block.lines)
                            + "\n# LLVM-MCA-END\n" for number, block in enumerate(blocks)))
    return path


def write_hex(path: Path, blocks: list[Block]) -> Path:
    path.write_text("".join(block.hex + "\n" for block in blocks))
    return path
