"""usage: run.py BUILD_DIR [SUITE...]

Runs `run(setup)` of each bench_SUITE.py beside this file; by default, of all.
"""
import importlib
import sys
from pathlib import Path

from harness import Setup


def main() -> None:
    known = sorted(p.stem.removeprefix("bench_") for p in Path(__file__).parent.glob("bench_*.py"))
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(known):
        sys.exit(f"{__doc__}Suites: {' '.join(known)}")
    build = Path(sys.argv[1]).resolve()
    setup = Setup(build / "bin", build / "bench")
    setup.work.mkdir(exist_ok=True)
    for suite in sys.argv[2:] or known:
        importlib.import_module(f"bench_{suite}").run(setup)


if __name__ == "__main__":
    main()
