#!/bin/sh
# Installs the Debian packages that some work needs, asking first on a terminal.
# Without apt it names what is missing.
#
# Usage: tools/packages.sh GROUP...
set -eu

# Group, Debian package, and how to tell on any system that it is there.
# LZ4 is for the waveforms of a newer Verilator.
packages='
build g++                 program c++
build cmake               program cmake
build ninja-build         program ninja
build pkg-config          program pkg-config
build verilator           program verilator
build zlib1g-dev          library zlib
build liblz4-dev          library liblz4
build libpng-dev          library libpng
build libgif-dev          header  gif_lib.h
build libstb-dev          library stb
build libfmt-dev          library fmt
build libhwy-dev          library libhwy
build libtbb-dev          library tbb
build libcli11-dev        library CLI11
build nlohmann-json3-dev  library nlohmann_json
build libsdl2-dev         library sdl2
build libepoxy-dev        egl     epoxy
test  libgtest-dev        library gtest
test  libgmock-dev        library gmock
test  libsystemc-dev      library systemc
test  golly               program bgolly
test  python3             program python3
test  iverilog            program iverilog
test  tcl                 program tclsh
test  xvfb                program Xvfb
test  xdotool             program xdotool
test  x11-xkb-utils       program setxkbmap
test  libegl1             driver  libEGL.so.1
test  libegl-mesa0        driver  libEGL_mesa.so.0
test  libgl1              driver  libGL.so.1
test  libgl1-mesa-dri     driver  dri/swrast_dri.so
wave  iverilog            program iverilog
gtkwave gtkwave           program gtkwave
package dpkg-dev          program dpkg-shlibdeps
package file              program file
synth yosys               program yosys
synth python3             program python3
formal yosys              program yosys
formal python3            program python3
formal z3                 program z3
netlist yosys             program yosys
netlist iverilog          program iverilog
coverage python3          program python3
coverage gcovr            program gcovr
mutate python3            program python3
generate python3          program python3
fuzz  clang               program clang++
fuzz  libclang-rt-dev     runtime libclang_rt.fuzzer
lint  iverilog            program iverilog
lint  yosys               program yosys
lint  clang-format        program clang-format
lint  clang-tidy          program clang-tidy
lint  shellcheck          program shellcheck
lint  flake8              program flake8
lint  mypy                program mypy
'

is_present() {
  case $1 in
    program) command -v "$2" >/dev/null ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    header) echo "#include <$2>" | c++ -E -x c++ - >/dev/null 2>&1 ;;
    runtime) [ -n "$(ls "$(clang++ -print-resource-dir 2>/dev/null)"/lib/*/"$2"* 2>/dev/null)" ] ;;
    # The gpu engine is left out where there is no EGL, so only Linux needs these two kinds.
    egl) [ "$(uname)" != Linux ] || is_present library "$2" ;;
    driver) [ "$(uname)" != Linux ] || [ -n "$(ls /usr/lib*/"$2" /usr/lib/*/"$2" 2>/dev/null)" ] ;;
  esac
}

missing=$(echo "$packages" | while read -r group package kind name; do
  case " $* " in
    *" $group "*) is_present "$kind" "$name" || echo "$package" ;;
  esac
done | sort -u | xargs)
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Missing, by their Debian names: $missing" >&2
  echo "This system has no apt. Install them with its own package manager; see README.md." >&2
  exit 1
fi

echo "These Debian packages are missing: $missing"
if [ -t 0 ]; then
  printf 'Install them now? [Y/n] '
  read -r answer || answer=no
  case $answer in
    '' | [Yy]*) ;;
    *)
      echo "Nothing was installed. To do it yourself: sudo apt-get install $missing" >&2
      exit 1
      ;;
  esac
fi

as_root='env'
if [ "$(id -u)" -ne 0 ]; then
  as_root='sudo env'
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install $missing" >&2
    exit 1
  fi
fi
$as_root apt-get update
# shellcheck disable=SC2086  # one word a package
$as_root DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
