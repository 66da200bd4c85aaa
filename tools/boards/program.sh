#!/bin/sh
# Loads what compile.sh made over JTAG, if it has the settings that are given.
#
# Usage, in the repository's root: program.sh FOLDER [NAME=VALUE]...
set -eu
# shellcheck source=tools/boards/common.sh
. tools/boards/common.sh
out=$(real_path "$1")
shift
# shellcheck source=tools/boards/quartus.sh
. tools/boards/quartus.sh

quartus_pgm=$(find_quartus quartus_pgm \
  "Quartus's stand-alone Programmer is enough. QUARTUS_IMAGE is only for make rbf.")
if [ ! -f "$receipt" ] || [ ! -f "$out/$project.sof" ]; then
  fail "There is no bitstream that met timing in $out. Run make rbf first."
fi
{ read -r settings && read -r checksum && { read -r missed_by || true; }; } <"$receipt" ||
  fail "$receipt is damaged. Run make rbf."
[ "$checksum" = "$(sources_checksum)" ] ||
  fail "The sources have changed since the bitstream was compiled. Run make rbf $settings"
# The settings leave out these two defaults.
case $settings in *TRAILS=*) trails= ;; *) trails=TRAILS=1 ;; esac
case $settings in *RULE=*) rule= ;; *) rule=RULE=B3/S23 ;; esac
for setting; do
  case " $settings $trails $rule " in
    *" $setting "*) ;;
    *) fail "The bitstream has $settings. Run make rbf $*" ;;
  esac
done

printf 'Loading %s, with %s\n' "$out/$project.sof" "$settings"
[ -z "$missed_by" ] ||
  echo "Warning: this bitstream missed timing, with a slack of $missed_by ns. It may misbehave." >&2
# The first device on the chain is the ARM side.
(cd "$out" && "$quartus_pgm" -m jtag -o "p;$project.sof@2") ||
  fail 'Loading failed. Check the power, and that the cable is in the USB-Blaster port.' \
    "Quartus's jtagconfig should list one cable with two devices; it may need a udev rule."
echo 'Loaded, until power-off.'
