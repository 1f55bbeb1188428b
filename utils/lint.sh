#!/bin/sh
# usage: lint.sh BUILD_DIR
set -eu

git ls-files -z '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
git ls-files -z '*.py' | xargs -0 flake8
git ls-files -z '*.py' ':!llvm/test' | xargs -0r mypy --strict --cache-dir="$1/mypy"
# The compile commands may be those of g++; Standalone.cmake has the flags for Clang.
run-clang-tidy-22 -quiet -hide-progress -p "$1" \
  -extra-arg=-Wno-unknown-warning-option -extra-arg=-Wno-deprecated-declarations
