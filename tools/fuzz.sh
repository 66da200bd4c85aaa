#!/bin/sh
# Runs libFuzzer on each target of tests/fuzz/. What it learns, and any input that shows a fault,
# stays in BUILD_FOLDER/findings/.
#
# Usage: tools/fuzz.sh BUILD_FOLDER SECONDS JOBS [TARGET]...
set -eu
build=$1 seconds=$2 jobs=$3
shift 3
[ $# -gt 0 ] || set -- rle plaintext life_text macrocell mem decoders loader
if [ $# -gt 1 ]; then
  printf '%s\n' "$@" | xargs -n 1 -P "$jobs" "$0" "$build" "$seconds" 1
  exit
fi

target=$1
tests=$(dirname "$0")/../tests
folder=$build/findings/$target
mkdir -p "$folder/corpus"
if LIFE_FUZZ_TARGET=$target "$build/tests/fuzz/fuzzer" -max_total_time="$seconds" -max_len=1024 \
  -timeout=60 -dict="$tests/fuzz/words.dict" -artifact_prefix="$folder/" \
  "$folder/corpus" "$tests/fuzz/corpus" "$tests/cases" >"$folder/log" 2>&1; then
  echo "$target: no fault. $(tail -n 1 "$folder/log")"
else
  echo "$target: FAILED. The end of $folder/log:"
  tail -n 40 "$folder/log"
  exit 1
fi
