#!/bin/sh
# Simulates glider.sv in Icarus, which needs no C++ build, and opens its waveform in GTKWave.
#
# Usage: wave/wave.sh FOLDER
set -eu
mkdir -p "$1"
folder=$(realpath "$1")
wave=$(dirname "$(realpath "$0")")

cd "$wave/../rtl"
iverilog -g2012 -s glider -o "$folder/glider.vvp" -f files.f "$wave/glider.sv"
cd "$folder"
vvp -n glider.vvp >/dev/null
# GTKWave saves over the layout that it opened, so it gets a copy.
cp "$wave/glider.gtkw" "$wave/gtkwaverc" .

if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ "$(uname)" != Darwin ]; then
  echo "There is no display. The waveform and its layout are in $folder. To open them there:"
  echo "  gtkwave glider.vcd glider.gtkw gtkwaverc"
  exit
fi
"$wave/../tools/packages.sh" gtkwave
exec gtkwave glider.vcd glider.gtkw gtkwaverc
