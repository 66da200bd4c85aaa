#!/bin/sh
# Compiles the stand-alone DE10-Nano design with Quartus, or loads the result over JTAG.
#
# Usage, in the repository's root: quartus.sh compile FOLDER WIDTH HEIGHT LANES STAGES
#                                  quartus.sh program FOLDER [WIDTH HEIGHT LANES STAGES]
set -eu
# shellcheck source=tools/boards/common.sh
. tools/boards/common.sh

action=$1
out=$(real_path "$2")
shift 2
size=
[ $# -eq 0 ] || choose_size "$@"

project=life_de10_nano
reports=$out/work/quartus/output_files/$project
# The size and the sources' checksum. It exists only beside a bitstream that passed.
receipt=$out/$project.built

# Prints the path of one of Quartus's programs.
find_quartus() {
  program=$1
  set -- ${QUARTUS_ROOTDIR:+"$QUARTUS_ROOTDIR/bin"}
  for edition in intelFPGA_lite intelFPGA; do
    set -- "$@" "${HOME:-}/$edition/17.0/quartus/bin" "/opt/$edition/17.0/quartus/bin"
  done
  # The user's own choice comes first, as another version may be on PATH.
  found=${QUARTUS_ROOTDIR:+$QUARTUS_ROOTDIR/bin/$program}
  [ -x "$found" ] || found=$(command -v "$program") || found=
  for folder; do
    if [ -z "$found" ] && [ -x "$folder/$program" ]; then found=$folder/$program; fi
  done
  [ -n "$found" ] || fail \
    "Cannot find $program. Install Quartus Prime 17.0 Lite, with Cyclone V device support." \
    'Looked on PATH, and in:' "$(printf '  %s\n' "$@")" \
    'If it is elsewhere, set QUARTUS_ROOTDIR to its quartus folder.'
  case $found in /*) ;; *) found=$root/$found ;; esac
  printf '%s\n' "$found"
}

list_sources() {
  sed 's|^|rtl/|' rtl/files.f
  sed 's|^|quartus/|' quartus/files.f
  printf '%s\n' rtl/life.qip quartus/de10_nano_top.sv "quartus/$project.qpf" \
    "quartus/$project.qsf" "quartus/$project.sdc"
}

sources_checksum() { list_sources | xargs cat | cksum; }

copy_project() {
  for file in $(list_sources); do
    [ -d "$out/work/${file%/*}" ] || mkdir -p "$out/work/${file%/*}"
    cat "$file" >"$out/work/$file"
  done
  with_size quartus/de10_nano_top.sv >"$out/work/quartus/de10_nano_top.sv"
}

print_reports() {
  for report in fit.summary sta.rpt sta.summary; do
    [ -f "$reports.$report" ] || fail "Quartus wrote no $reports.$report, so the design is unchecked."
  done
  printf '\nFit, with %s:\n' "$size"
  grep -E '^(Quartus Prime Version|Logic utilization|Total (registers|RAM Blocks|DSP Blocks))' \
    "$reports.fit.summary" | sed 's/^/  /'
  echo 'Fmax; the design runs at 148.5 MHz:'
  awk -F ' *; *' '
    /^; .*Fmax Summary/ { corner = $2; sub(/ *(Model )?Fmax Summary/, "", corner); in_table = 1 }
    in_table && $3 ~ /MHz$/ { print "  " $3 "  " corner "  " $4 }
    /^\r?$/ { in_table = 0 }' "$reports.sta.rpt"
}

# Quartus exits with 0 even when timing fails.
check_slack() {
  slacks=$(tr -d '\r' <"$reports.sta.summary" | awk '
    $1 == "Type" { sub(/^Type *: */, ""); check = $0 }
    $1 == "Slack" && $3 ~ /^-?[0-9]/ { print "  " $3 " ns  " check }')
  case $slacks in
    *Setup*) ;;
    *) fail "Found no set-up slack in $reports.sta.summary, so timing is unchecked." ;;
  esac
  if negative=$(printf '%s\n' "$slacks" | grep '^  -'); then
    fail '' 'Timing is not met. Negative slack:' "$negative" \
      "Try fewer STAGES, or another SEED in quartus/$project.qsf. The paths are in $reports.sta.rpt"
  fi
  echo 'Least slack:'
  printf '%s\n' "$slacks" | LC_ALL=C sort -n | sed -n 1p
}

mention_older_bitstream() {
  [ ! -f "$receipt" ] || echo "The older bitstream, with $(head -n 1 "$receipt"), is kept." >&2
}

compile() {
  if holds_our_sources "$out"; then fail "$out is among the sources. Choose another BUILD."; fi
  quartus_sh=$(find_quartus quartus_sh)
  trap mention_older_bitstream EXIT
  rm -rf "$out/work"
  checksum=$(sources_checksum)
  copy_project
  (cd "$out/work/quartus" && "$quartus_sh" --flow compile "$project") ||
    fail "Quartus failed. Its reports are in ${reports%/*}"
  print_reports
  check_slack
  for kind in sof rbf; do
    [ -s "$reports.$kind" ] || fail "Quartus wrote no $reports.$kind"
  done
  trap - EXIT
  rm -f "$receipt"
  mv "$reports.sof" "$reports.rbf" "$out"
  printf '%s\n' "$size" "$checksum" >"$receipt"
  printf '%s\n' '' "Wrote $out/$project.sof, which make program loads," "and $out/$project.rbf" \
    "This .rbf is not the one for MiSTer's menu. For that, use make mister: see docs/mister.md."
}

program() {
  quartus_pgm=$(find_quartus quartus_pgm)
  if [ ! -f "$receipt" ] || [ ! -f "$out/$project.sof" ]; then
    fail "There is no bitstream that met timing in $out. Run make rbf first."
  fi
  { read -r built_size && read -r checksum; } <"$receipt" || fail "$receipt is damaged. Run make rbf."
  [ "$checksum" = "$(sources_checksum)" ] ||
    fail "The sources have changed since the bitstream was compiled. Run make rbf $built_size"
  [ "${size:-$built_size}" = "$built_size" ] ||
    fail "The bitstream has $built_size. Run make rbf $size"
  printf 'Loading %s, with %s\n' "$out/$project.sof" "$built_size"
  # The first device on the chain is the ARM side.
  (cd "$out" && "$quartus_pgm" -m jtag -o "p;$project.sof@2") ||
    fail 'Loading failed. Check the power, and that the cable is in the USB-Blaster port.' \
      "Quartus's jtagconfig should list one cable with two devices; it may need a udev rule."
  echo 'Loaded, until power-off.'
}

case $action in
  compile) compile ;;
  program) program ;;
  *) fail "Unknown action: $action" ;;
esac
