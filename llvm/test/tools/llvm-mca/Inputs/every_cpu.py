"""usage: every_cpu.py STOCK

Runs a small snippet with all views on every CPU of every target. The text must be stock's, and a
CPU that stock cannot simulate must get an ordinary error.
"""
import re
import subprocess
import sys

from blocks import assert_same

ARM = "adds r0, r1, r2\nldr r3, [r0]\nstr r3, [r1]"
MIPS = "addu $2, $3, $4\nlw $5, 0($2)\nsw $5, 4($3)"
RISCV = "add a0, a1, a2\nlw a3, 0(a0)\nsw a3, 4(a1)"
SNIPPETS = {
    "x86_64": "addl %eax, %ebx\nmovl (%rbx), %ecx\nimull %ecx, %eax\nmovl %eax, (%rdi)",
    "aarch64": "add x0, x1, x2\nldr x3, [x0, #8]\nmul x1, x3, x3\nstr x1, [x4, #8]",
    "armv7": ARM, "thumbv7m": ARM, "riscv32": RISCV, "riscv64": RISCV, "mips": MIPS, "mips64": MIPS,
    "powerpc64": "add 3, 4, 5\nlwz 6, 0(3)\nstw 6, 4(4)",
    "s390x": "agr %r1, %r2\nlg %r3, 0(%r1)\nstg %r3, 8(%r2)",
    "amdgcn": "v_add_f32 v0, v1, v2\ns_add_u32 s0, s1, s2",
    "loongarch64": "add.d $a0, $a1, $a2", "sparcv9": "add %g1, %g2, %g3", "bpf": "r1 += r2",
    "lanai": "add %r6, %r7, %r8", "hexagon": "r0 = add(r1, r2)", "avr": "add r1, r2",
    "msp430": "add r4, r5", "m68k": "add.l %d0, %d1", "ve": "adds.l %s1, %s2, %s3",
    "wasm32": "nop", "xtensa": "add a2, a3, a4", "r600": "nop", "nvptx64": "nop", "xcore": "nop",
}

simulated = 0
for triple, text in SNIPPETS.items():
    listing = subprocess.run(["llvm-mca", f"-mtriple={triple}", "-mcpu=help"], text=True,
                             capture_output=True).stderr.split("Available features")[0]
    for cpu in re.findall(r"^  (\S+) +- ", listing, flags=re.M):
        args = [f"-mtriple={triple}", f"-mcpu={cpu}", "-all-views", "-show-encoding",
                "-show-barriers"]
        ours = subprocess.run(["llvm-mca", *args], input=text, text=True, capture_output=True)
        assert ours.returncode in (0, 1), f"{args}: {ours.stderr}"
        if re.search("scheduling information|is not an RV", ours.stderr):
            continue
        stock = subprocess.run([sys.argv[1], *args], input=text, text=True, capture_output=True)
        assert (ours.returncode == 0) == (stock.returncode == 0), f"{args}: {ours.stderr}"
        if ours.returncode == 0:
            assert_same(ours.stdout, stock.stdout, args)
            refined = subprocess.run(["llvm-mca", *args, "-explain", "-model=refined"], input=text,
                                     text=True, capture_output=True)
            assert refined.returncode == 0, f"{args}: {refined.stderr}"
            simulated += 1
assert simulated > 300, simulated
