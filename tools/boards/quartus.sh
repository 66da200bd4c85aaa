# What compile.sh and program.sh share: the project, its results, and where Quartus is.
# It needs common.sh, and $out, the folder of the results.
# shellcheck shell=sh disable=SC2154

project=life_de10_nano
# The settings, the sources' checksum, and the slack if that was negative. It exists only beside a
# whole bitstream.
# shellcheck disable=SC2034
receipt=$out/$project.built

# Prints the path of one of Quartus's programs.
# Usage: find_quartus PROGRAM OTHER_WAY
find_quartus() {
  program=$1 other_way=$2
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
    'If it is elsewhere, set QUARTUS_ROOTDIR to its quartus folder.' "$other_way"
  case $found in /*) ;; *) found=$root/$found ;; esac
  printf '%s\n' "$found"
}

list_sources() {
  sed 's|^|rtl/|' rtl/files.f
  sed 's|^|quartus/|' quartus/files.f
  printf '%s\n' rtl/life.qip rtl/video_modes.txt quartus/de10_nano_top.sv "quartus/$project.qpf" \
    "quartus/$project.qsf" "quartus/$project.sdc"
}

sources_checksum() { list_sources | xargs cat | cksum; }
