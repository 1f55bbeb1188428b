import os
import platform
import shutil
import sys

import lit.formats

config = globals()["config"]  # Provided by lit.

config.name = "llvm-perf-tools"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".s", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)

# Our tools come first, so that they hide LLVM's own of the same names.
search_path = os.pathsep.join([config.tools_dir, config.llvm_tools_dir, os.environ["PATH"]])
config.environment["PATH"] = search_path

for tool in ("mca", "exegesis"):
    stock = os.path.join(config.llvm_tools_dir, f"llvm-{tool}")
    config.substitutions.append((f"%stock-{tool}", stock))
    if os.path.exists(stock):
        config.available_features.add(f"stock-{tool}")
config.substitutions.append(("%python", sys.executable))
config.substitutions.append(("%project", config.project_dir))

config.available_features.add(f"host-{platform.machine()}")
if config.sanitizer:
    config.available_features.add("sanitizer")
for program in ("chromium", "clang", "gcc", "gdb", "objdump", "perf", "qemu-aarch64"):
    if shutil.which(program, path=search_path):
        config.available_features.add(program)
