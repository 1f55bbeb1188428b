#!/bin/sh
# usage: run-fuzzer.sh FUZZER SECONDS SEED[,SEED...]
# Keeps the corpus, the log and any finding in the current folder.
set -eu

name=$(basename "$1")
mkdir -p "$name-corpus"
if "$1" "$name-corpus" -max_total_time="$2" -seed_inputs="$3" -artifact_prefix="$PWD/$name-" \
  -timeout=10 -max_len=8192 -print_funcs=0 2>"$name.log"; then
  echo "$name: $(tail -n 1 "$name.log")"
else
  sed -n '/^#[0-9]/!p' "$name.log" | tail -n 80
  echo "$name failed. To replay: ASAN_OPTIONS=${ASAN_OPTIONS:-} $1 FINDING" >&2
  exit 1
fi
