#!/bin/sh
# Runs every linter. `make lint` first configures the build folder and runs Verilator there.
#
# Usage: tools/lint.sh BUILD_FOLDER JOBS
set -eu
build=$(realpath "$1")
jobs=$2
cd "$(dirname "$0")/.."

# Usage: lint_rtl TOP [NAME=VALUE]... SOURCE...; a folder stands for the files in its files.f.
lint_rtl() {
  top=$1
  shift
  for_verilator='' for_icarus='' for_yosys=''
  while [ "${1#*=}" != "$1" ]; do
    for_verilator="$for_verilator -G$1"
    for_icarus="$for_icarus -P$top.$1"
    for_yosys="$for_yosys -set ${1%=*} ${1#*=}"
    shift
  done
  [ -z "$for_yosys" ] || for_yosys="chparam $for_yosys \$abstract\\$top;"
  sources=$(for path; do
    if [ -d "$path" ]; then sed "s|^|$path/|" "$path/files.f"; else echo "$path"; fi
  done | xargs)
  # shellcheck disable=SC2086  # one word each
  set -- $for_verilator $sources
  verilator --lint-only -Wall --top-module "$top" rtl/lint.vlt "$@"
  verilator --lint-only -Wall --top-module "$top" rtl/lint.vlt "$@" -DLIFE_GATE_CLOCKS -DLIFE_ASSERT
  # shellcheck disable=SC2086
  set -- $for_icarus $sources
  # Icarus has no switch that makes a warning an error.
  warnings=$(iverilog -g2012 -Wall -o "$build/$top.vvp" -s "$top" "$@" 2>&1) || true
  [ -z "$warnings" ] || { echo "$warnings" >&2; exit 1; }
  yosys -q -e 'implicitly declared' -w 'limited support for tri-state' \
    -p "read_verilog -sv -defer $sources; $for_yosys hierarchy -check -top $top; proc; check -assert"
}

echo "Generated files: up to date"
tools/generate/generate.py --check

echo "Docs: links and anchors"
tools/check_links.py ./*.md docs tests

echo "RTL: Verilator, Icarus and Yosys"
lint_rtl life_classic rtl
lint_rtl life_core rtl
lint_rtl life_core H_ACTIVE=640 V_ACTIVE=480 SYNC_HIGH=0 TRAILS=0 RULE=6216 rtl
lint_rtl life_core H_ACTIVE=320 V_ACTIVE=240 PIXEL_CLOCKS=2 rtl
lint_rtl life_mister rtl mister
lint_rtl life_core XL=1 WIDTH=2240 LANES=64 rtl
lint_rtl life_mister XL=1 WIDTH=2240 LANES=64 rtl mister
lint_rtl de10_nano_top rtl quartus quartus/de10_nano_top.sv tools/boards/stand_ins/*.sv
lint_rtl pll mister/pll/*.sv tools/boards/stand_ins/altera_pll.sv
lint_rtl unclocked_model tests/rtl/unclocked_model.sv

echo "Python and shell: flake8, mypy and shellcheck"
flake8 --max-line-length 100 tools tests
mypy --strict --cache-dir "$build/mypy" tools/generate tools/grading tools/synth tools/*.py
shellcheck wave/*.sh tools/*.sh tools/boards/*.sh tests/project/stand_ins/* .ci/run
shellcheck packaging/templates/life.bash tests/packaging/*.sh

echo "C++: clang-format and clang-tidy"
find cpp_model packaging sim tests -name '*.[ch]pp' -print0 | xargs -0 clang-format --dry-run --Werror
# In the build's batches, which take a third of the time of single files.
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | sort -u | tr '\n' '\0' |
  xargs -0 -n 1 -P "$jobs" clang-tidy --quiet -p "$build" --config-file=.clang-tidy \
    --extra-arg=-fno-caret-diagnostics
