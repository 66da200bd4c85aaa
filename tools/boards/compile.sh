#!/bin/sh
# Compiles the stand-alone DE10-Nano design with Quartus, and keeps the bitstream if it is sound.
#
# Usage, in the repository's root: compile.sh FOLDER VIDEO RULE WIDTH HEIGHT LANES STAGES TRAILS
# docs/de10-nano.md has the variables QUARTUS_ROOTDIR, QUARTUS_IMAGE and ALLOW_NEGATIVE_SLACK.
set -eu
# shellcheck source=tools/boards/common.sh
. tools/boards/common.sh
out=$(real_path "$1")
# shellcheck source=tools/boards/quartus.sh
. tools/boards/quartus.sh
# shellcheck source=tools/boards/settings.sh
. tools/boards/settings.sh

# In ns. A miss that is no larger is within the luck of a placement.
near_miss=-0.5
most_seeds=4

work=$out/work/quartus
reports=$work/output_files/$project

choose_compiler() {
  case ${QUARTUS_IMAGE:-} in
    '') quartus_sh=$(find_quartus quartus_sh 'Or set QUARTUS_IMAGE to a container image that has it.') ;;
    -*) fail "QUARTUS_IMAGE=$QUARTUS_IMAGE is not the name of an image." ;;
    *) engine=$(command -v docker || command -v podman) ||
      fail 'QUARTUS_IMAGE needs docker or podman, and neither is on PATH.' ;;
  esac
}

run_compiler() (
  cd "$work" || exit
  if [ -n "${QUARTUS_IMAGE:-}" ]; then
    "$root/tools/boards/in_container.sh" "$engine" "$QUARTUS_IMAGE" "$project"
  else
    "$quartus_sh" --flow compile "$project"
  fi
)

# The sources are read once, so an edit during the compile reaches none of the seeds.
copy_sources() {
  for file in $(list_sources); do
    [ -d "$out/work/${file%/*}" ] || mkdir -p "$out/work/${file%/*}"
    cat "$file" >"$out/work/$file"
  done
  with_settings quartus/de10_nano_top.sv >"$work/de10_nano_top.sv"
  memory_modules=$(list_sources | xargs grep -l '(\* *ramstyle *= *"M' | sed 's|.*/||; s|\.sv$||' | xargs)
}

# Usage: compile_with_seed SEED
compile_with_seed() {
  qsf=$(grep -v '^set_global_assignment -name SEED ' "$work/$project.qsf")
  printf '%s\n' "$qsf" "set_global_assignment -name SEED $1" >"$work/$project.qsf"
  run_compiler || {
    # Memories in logic are the likeliest reason for a design that does not fit.
    [ ! -f "$reports.map.rpt" ] || describe_memories_in_logic >&2 || true
    fail "Quartus failed. Its reports are in ${reports%/*}"
  }
  for report in map.rpt fit.summary sta.rpt sta.summary; do
    [ -f "$reports.$report" ] || fail "Quartus wrote no $reports.$report, so the design is unchecked."
  done
  complaint=$(describe_memories_in_logic) ||
    fail "Found no memory in $reports.map.rpt, so the RAMs are unchecked."
  [ -z "$complaint" ] || fail "$complaint"
}

describe_memories_in_logic() {
  in_logic=$(awk -v modules="$memory_modules" -f tools/boards/memories_in_logic.awk \
    "$reports.map.rpt") || return
  [ -z "$in_logic" ] || printf '%s\n' '' 'Quartus built these memories from logic, not from RAM:' \
    "$in_logic" "For its reasons, look for \"uninferred\" in $reports.map.rpt"
}

# Prints a line for each check, the least slack first. Quartus exits with 0 even when timing fails.
list_slacks() {
  tr -d '\r' <"$reports.sta.summary" | awk '
    $1 == "Type" { sub(/^Type *: */, ""); check = $0 }
    $1 == "Slack" && $3 ~ /^-?[0-9]/ { print "  " $3 " ns  " check }' | LC_ALL=C sort -n
}

least_slack() {
  case $(list_slacks) in
    *Setup*) list_slacks | awk 'NR == 1 { print $1 }' ;;
    *) fail "Found no set-up slack in $reports.sta.summary, so timing is unchecked." ;;
  esac
}

is_less() { LC_ALL=C awk -v a="$1" -v b="$2" 'BEGIN { exit !(a + 0 < b + 0) }'; }

# Leaves the best seed's results in output_files, and its least slack in $slack.
try_seeds() {
  seed=$(awk '$1 == "set_global_assignment" && $3 == "SEED" { seed = $4 } END { print seed + 0 }' \
    "$work/$project.qsf")
  last_seed=$((seed + most_seeds - 1))
  slack=
  while :; do
    compile_with_seed "$seed"
    this_slack=$(least_slack)
    if [ -z "$slack" ] || is_less "$slack" "$this_slack"; then
      slack=$this_slack best_seed=$seed
      rm -rf "$out/work/best"
      mv "$work/output_files" "$out/work/best"
    fi
    rm -rf "$work/output_files"
    if ! is_less "$slack" 0 || is_less "$slack" "$near_miss" || [ "$seed" -eq "$last_seed" ]; then
      break
    fi
    printf '\nSeed %s has a slack of %s ns. Trying seed %s.\n\n' "$seed" "$this_slack" $((seed + 1))
    seed=$((seed + 1))
  done
  mv "$out/work/best" "$work/output_files"
}

print_reports() {
  printf '\nFit, with %s and seed %s:\n' "$settings" "$best_seed"
  grep -E '^(Quartus Prime Version|Logic utilization|Total (registers|RAM Blocks|DSP Blocks))' \
    "$reports.fit.summary" | sed 's/^/  /'
  printf 'Fmax; the design runs at %s:\n' "$(megahertz "$clock_hz" | sed 's/\.*0* / /')"
  awk -F ' *; *' '
    /^; .*Fmax Summary/ { corner = $2; sub(/ *(Model )?Fmax Summary/, "", corner); in_table = 1 }
    in_table && $3 ~ /MHz$/ { print "  " $3 "  " corner "  " $4 }
    /^\r?$/ { in_table = 0 }' "$reports.sta.rpt"
  echo 'Least slack:'
  list_slacks | sed -n 1p
}

describe_miss() {
  printf '%s\n' '' 'Timing is not met. Negative slack:'
  list_slacks | grep '^  -'
  echo "The paths are in $reports.sta.rpt"
  if [ -n "$slower_mode" ]; then
    echo "Next: make rbf $size VIDEO=$slower_mode, which has the same picture on a slower clock."
  else
    echo "Next: try fewer STAGES, or another SEED in quartus/$project.qsf."
  fi
}

keep_bitstream() {
  for kind in sof rbf; do
    [ -s "$reports.$kind" ] || fail "Quartus wrote no $reports.$kind"
  done
  trap - EXIT
  rm -f "$receipt"
  mv "$reports.sof" "$reports.rbf" "$out"
  # Renamed, since a receipt that was cut short would pass for that of a sound bitstream.
  printf '%s\n' "$settings" "$checksum" "$missed_by" >"$work/receipt"
  mv "$work/receipt" "$receipt"
  printf '%s\n' '' "Wrote $out/$project.sof, which make program loads," "and $out/$project.rbf" \
    "This .rbf is not the one for MiSTer's menu. For that, use make mister: see docs/mister.md."
}

mention_older_bitstream() {
  [ ! -f "$receipt" ] || echo "The older bitstream, with $(head -n 1 "$receipt"), is kept." >&2
}

choose_video "$2" values
if [ "$(mode_value VIC)" = 0 ] || [ "$(mode_value PIXEL_CLOCKS)" != 1 ]; then
  fail "VIDEO=$video is not an HDMI mode, and the bare board has only HDMI. It works with make mister."
fi
choose_rule "$3"
shift 3
choose_size "$@"
check_room_for_board 0
settings="$size VIDEO=$video"
case ${ALLOW_NEGATIVE_SLACK:=0} in 0 | 1) ;; *) fail 'ALLOW_NEGATIVE_SLACK must be 0 or 1.' ;; esac
if holds_our_sources "$out"; then fail "$out is among the sources. Choose another BUILD."; fi
choose_compiler

trap mention_older_bitstream EXIT
rm -rf "$out/work"
checksum=$(sources_checksum)
copy_sources
try_seeds
print_reports

missed_by=
if is_less "$slack" 0; then
  describe_miss >&2
  [ "$ALLOW_NEGATIVE_SLACK" = 1 ] || fail 'ALLOW_NEGATIVE_SLACK=1 keeps such a bitstream, which may misbehave.'
  echo 'Warning: keeping a bitstream that missed timing. It may misbehave.' >&2
  missed_by=$slack
fi
keep_bitstream
