"""usage: properties.py PROPERTY SEED CASES [STOCK]"""
import json
import random
import re
import sys

from blocks import TARGETS, assert_same, random_case, run


def fast_forward(rng):
    """Every view is the same with and without fast-forward, in either model."""
    args, text = random_case(rng, 8, with_moves=True)
    args += ["-all-views", f"-model={rng.choice(['llvm', 'llvm', 'refined'])}",
             f"-bottleneck-analysis={rng.randint(0, 1)}", f"-format={rng.choice(['text', 'json'])}"]
    assert_same(run("llvm-mca", args, text), run("llvm-mca", args + ["-fast-forward=0"], text),
                f"{args}\n{text}")


def twins(rng):
    """Regions that differ in one word, and so may share a simulation, get their own results."""
    args, text = random_case(rng, 1, with_moves=True, triple="x86_64")
    groups = [pool.split() for pool in TARGETS["x86_64"]["pools"].values()] + [
        ["%rax", "%rcx", "%r8", "%rbp"], ["%eax", "%r8d"], ["%al", "%sil", "%r8b"],
        ["addq", "subq", "xorq", "movq"], ["xorl", "andl", "movl"], ["pxor", "por"]]
    regions = [text]
    for _ in range(60):
        old, new = rng.sample(rng.choice(groups), 2)
        regions.append(rng.choice(regions).replace(old, new, rng.choice([1, -1])))
    args += ["-all-stats", "-timeline", "-json", f"-model={rng.choice(['llvm', 'refined'])}"]
    args += ["-skip-unsupported-instructions=any"]
    text = "".join(regions)
    assert_same(run("llvm-mca", args, text), run("llvm-mca", args + ["-fast-forward=0"], text),
                f"{args}\n{text}")


def threads(rng):
    args, text = random_case(rng, 150, with_moves=True)
    args += ["-all-views", "-iterations=20", f"-format={rng.choice(['text', 'json', 'csv'])}"]
    assert_same(run("llvm-mca", args + [f"-threads={rng.randint(2, 7)}"], text),
                run("llvm-mca", args + ["-threads=1"], text), args)


def limits(rng):
    """No loop runs faster than what is said to limit it."""
    args, text = random_case(rng, 12, with_moves=True)
    args = args[:3] + ["-explain", "-json", f"-model={rng.choice(['llvm', 'refined'])}"]
    for region in json.loads(run("llvm-mca", args, text))["CodeRegions"]:
        verdict = region["Explanation"]
        assert verdict["LimitedBy"]["Cycles"] <= 1.03 * verdict["CyclesPerIteration"], \
            f"{args}\n{region['Instructions']}\n{verdict}"


def baseline(rng):
    """A saved report gives back the report that was saved."""
    args, text = random_case(rng, 6, with_moves=True)
    saved = run("llvm-mca", args + ["-json"], text)
    again = run("llvm-mca", ["-json"], saved)
    assert_same(*summaries(again, saved), f"{args}\n{text}")


def summaries(*reports):
    return ["\n".join(str((r["Instructions"], r["SummaryView"], r["ResourcePressureView"]))
                      for r in json.loads(report)["CodeRegions"]) for report in reports]


def covers(ours, stock):
    if isinstance(stock, dict):
        return all(key in ours and covers(ours[key], value) for key, value in stock.items())
    if isinstance(stock, list):
        return len(ours) == len(stock) and all(map(covers, ours, stock))
    if isinstance(stock, str):
        return ours in (stock, re.sub(r"\.([\x00-\x08])$", lambda m: f".{ord(m[1])}", stock))
    return ours == stock


def stock(rng):
    """Text is stock's, and JSON holds all of stock's. Moves are left out: stock mishandles them."""
    args, text = random_case(rng, 8, with_moves=False)
    args += rng.choice([["-all-views"], ["-all-views", "-show-encoding", "-show-barriers"],
                        ["-instruction-tables"], ["-instruction-tables=full", "-show-encoding"],
                        ["-all-stats", "-timeline", "-print-imm-hex"]])
    assert_same(run("llvm-mca", args, text), run(sys.argv[4], args, text), f"{args}\n{text}")
    ours, theirs = (json.loads(run(tool, args + ["-json"], text))
                    for tool in ("llvm-mca", sys.argv[4]))
    assert covers(ours, theirs), f"{args} -json\n{text}"


for case in range(int(sys.argv[3])):
    globals()[sys.argv[1]](random.Random(f"{sys.argv[2]}/{case}"))
