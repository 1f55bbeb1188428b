"""Seeded random blocks, CPUs and options, for the property and differential tests."""
import re
import subprocess

# Each letter in braces becomes a random member of that pool. Small pools make dependencies likely.
TARGETS = {
    "x86_64": {
        "cpus": "skylake haswell icelake-server alderlake znver1 znver3 znver4 btver2 bdver2 "
                "silvermont atom",
        "comment": "#",
        "pools": {"q": "%rax %rbx %rcx %rdx %rsi", "l": "%eax %ebx %ecx %edx",
                  "b": "%al %ah %bl %cl", "w": "%ax %bx", "x": "%xmm0 %xmm1 %xmm2 %xmm3",
                  "m": "(%rdi) 8(%rdi) (%rsi,%rcx,4) 16(%rsp)"},
        "moves": ["movq {q}, {q}", "movl {l}, {l}", "movaps {x}, {x}", "xchgq {q}, {q}"],
        "forms": ["addq {q}, {q}", "xorl {l}, {l}", "imulq {q}, {q}", "addb {b}, {b}",
                  "movw $1, {w}", "sete {b}", "cmovel {l}, {l}", "movq {m}, {q}", "movl {l}, {m}",
                  "addq {m}, {q}", "incl {m}", "leaq 4({q},{q},2), {q}", "shlq %cl, {q}",
                  "divl {l}", "pushq {q}", "popq {q}", "nop", "mulps {x}, {x}", "addsd {m}, {x}",
                  "sqrtpd {x}, {x}", "pxor {x}, {x}", "movups {x}, {m}", "cvtsi2sd {q}, {x}",
                  "pshufd $1, {x}, {x}", "pinsrw $1, {l}, {x}", "cmpq {q}, {q}\njne 0", "mfence",
                  "lfence", "bswapq {q}", "shldq $3, {q}, {q}"],
    },
    "aarch64": {
        "cpus": "cortex-a53 cortex-a55 cortex-a510 cortex-a57 neoverse-n1 neoverse-v2 exynos-m5 "
                "apple-m1 a64fx",
        "comment": "//",
        "pools": {"x": "x0 x1 x2 x3", "w": "w0 w1 w2", "d": "d0 d1 d2", "v": "v0 v1 v2 v3"},
        "moves": ["mov {x}, {x}"],
        "forms": ["add {x}, {x}, {x}", "subs {w}, {w}, #1", "madd {x}, {x}, {x}, {x}",
                  "sdiv {w}, {w}, {w}", "ldr {x}, [{x}]", "ldr {d}, [x4], #8", "str {w}, [x5, #4]",
                  "stp {x}, {x}, [sp]", "fmla {v}.4s, {v}.4s, {v}.4s", "fdiv {d}, {d}, {d}",
                  "fadd {d}, {d}, {d}", "csel {x}, {x}, {x}, ne", "mov {v}.s[1], {w}", "dmb ish"],
    },
    "thumbv8.1m.main": {
        "cpus": "cortex-m55 cortex-m85 cortex-m7",
        "comment": "@",
        "pools": {"r": "r0 r1 r2 r3", "s": "s0 s1 s2 s3"},
        "moves": ["mov {r}, {r}"],
        "forms": ["adds {r}, {r}, {r}", "mla {r}, {r}, {r}, {r}", "ldr {r}, [{r}]", "str {r}, [r4]",
                  "vadd.f32 {s}, {s}, {s}", "vdiv.f32 {s}, {s}, {s}", "udiv {r}, {r}, {r}"],
    },
    "riscv64": {
        "cpus": "sifive-x280 sifive-p670 spacemit-x60",
        "comment": "#",
        "start": "vsetvli t0, t1, e32, m1, ta, ma",
        "pools": {"a": "a0 a1 a2 a3", "f": "fa0 fa1", "v": "v8 v16 v24", "e": "e8 e32 e64",
                  "m": "m1 m2 m4"},
        "moves": ["mv {a}, {a}"],
        "forms": ["add {a}, {a}, {a}", "mul {a}, {a}, {a}", "ld {a}, 8({a})", "sw {a}, 0(a4)",
                  "fmadd.d {f}, {f}, {f}, {f}", "vadd.vv {v}, {v}, {v}", "vle32.v {v}, ({a})",
                  "vsetvli t0, {a}, {e}, {m}, ta, ma"],
    },
    "amdgcn": {
        "cpus": "gfx900 gfx1010",
        "comment": ";",
        "pools": {"v": "v0 v1 v2", "s": "s0 s1"},
        "moves": [],
        "forms": ["v_add_f32 {v}, {v}, {v}", "v_sqrt_f32 {v}, {v}", "s_add_u32 {s}, {s}, {s}",
                  "s_load_dword {s}, s[4:5], 0", "global_load_dword {v}, v[4:5], off",
                  "s_waitcnt vmcnt(0)", "s_waitcnt lgkmcnt(0)", "ds_read_b32 {v}, {v}"],
    },
    "s390x": {
        "cpus": "z13 z15",
        "comment": "#",
        "pools": {"r": "%r1 %r2 %r3", "f": "%f0 %f2"},
        "moves": ["lgr {r}, {r}"],
        "forms": ["agr {r}, {r}", "msgr {r}, {r}", "lg {r}, 0({r})", "stg {r}, 8(%r4)",
                  "ddbr {f}, {f}", "stmg %r6, %r15, 48(%r15)", "dsgr %r2, {r}"],
    },
}

OPTIONS = {"iterations": [1, 7, 100, 257], "dispatch": [1, 2, 3, 8], "lqueue": [1, 4],
           "squeue": [1, 3], "register-file-size": [8, 40], "noalias": [0],
           "micro-op-queue-size": [1, 6], "decoder-throughput": [1, 2], "disable-cb": [1],
           "timeline-max-iterations": [1, 25], "timeline-max-cycles": [0, 30]}


def random_case(rng, regions, with_moves, triple=None):
    """Returns the arguments that choose a CPU and change its pipeline, and the assembly."""
    triple = triple or rng.choice(["x86_64"] * 4 + list(TARGETS))
    target = TARGETS[triple]
    forms = target["forms"] + (target["moves"] * 3 if with_moves else [])
    lines = [target.get("start", "")]
    for _ in range(regions):
        lines.append(f"{target['comment']} LLVM-MCA-BEGIN")
        for form in rng.choices(forms, k=rng.randint(1, 10)):
            lines.append(
                re.sub(r"{(\w)}", lambda m: rng.choice(target["pools"][m[1]].split()), form))
        lines.append(f"{target['comment']} LLVM-MCA-END")
    args = [f"-mtriple={triple}", f"-mcpu={rng.choice(target['cpus'].split())}",
            "-skip-unsupported-instructions=lack-sched"]
    args += [f"-{name}={rng.choice(values)}" for name, values in OPTIONS.items()
             if rng.random() < 0.15]
    if triple == "amdgcn":
        # Stock reads a marker twice after some of this target's instructions.
        lines = [line for line in lines if "LLVM-MCA" not in line][:30]
    return args, "\n".join(lines) + "\n"


def run(tool, args, text):
    done = subprocess.run([tool, *args], input=text, text=True, capture_output=True)
    assert done.returncode == 0, f"{tool} {' '.join(args)}\n{done.stderr[-2000:]}\n{text}"
    return done.stdout


def assert_same(ours, expected, what):
    pairs = zip(ours.splitlines() + [None], expected.splitlines() + [None])
    for number, (a, b) in enumerate(pairs):
        assert a == b, f"{what}\nline {number + 1}:\n{a}\nbut expected\n{b}"
