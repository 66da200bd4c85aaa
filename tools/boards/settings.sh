# The video mode, the rule and the size: checks them, and writes them into sources. It needs common.sh.
# shellcheck shell=sh

device_m10k=553

# Takes the mode that the functions below use.
# Usage: choose_video MODE values|mister
choose_video() {
  video=$1
  mode_values=$(awk -v mode="$video" -v ask="$2" -f tools/boards/video_mode.awk rtl/video_modes.txt)
  [ -n "$mode_values" ] || fail "rtl/video_modes.txt has no mode $video."
  # shellcheck disable=SC2034  # for the advice on negative slack
  slower_mode=$(awk -v mode="$video" -v ask=slower -f tools/boards/video_mode.awk rtl/video_modes.txt)
  clock_hz=$(mode_value CLOCK_HZ)
}

# Usage: choose_rule RULE, which the Makefile has checked
choose_rule() {
  rule_code=$(echo "$1" | awk -f tools/boards/rule_code.awk)
  case $1 in B3/S23) named_rule= ;; *) named_rule=" RULE=$1" ;; esac
}

# Usage: mode_value NAME
mode_value() { printf '%s\n' "$mode_values" | sed -n "s/^$1=//p"; }

# Takes the size that the functions below use, and fails if the RTL would refuse it.
# Usage: choose_size WIDTH HEIGHT LANES STAGES TRAILS
choose_size() {
  width=$1 height=$2 lanes=$3 stages=$4 trails=$5
  size="BOARD=${width}x$height LANES=$lanes STAGES=$stages$named_rule"
  [ "$trails" -eq 1 ] || size="$size TRAILS=0"
  # shellcheck disable=SC2086  # one word a value
  broken=$(echo "$*" | awk -f tools/boards/broken_condition.awk $mode_values)
  [ -z "$broken" ] || fail "$size cannot work: $broken."
}

# Usage: check_room OUR_M10K FRAMEWORK_M10K CURE
check_room() {
  [ $(($1 + $2)) -gt "$device_m10k" ] || return 0
  room="the FPGA has $device_m10k"
  [ "$2" -eq 0 ] || room="$room, of which the MiSTer framework takes $2"
  fail "$size cannot fit: it needs at least $1 M10K blocks of RAM, and $room. Use $3."
}

# Counts only what no packing can save, so a size that passes may still not fit: the cells, in
# full blocks, a copy of the rule's table for every two lanes, and five bits for the age of each cell
# in a picture at zoom 4.
# Usage: check_room_for_board FRAMEWORK_M10K
check_room_for_board() {
  board_m10k=$(((width * height + 10239) / 10240 + (lanes + 1) / 2))
  check_room "$board_m10k" "$1" 'a smaller BOARD, or make mister XL=1'
  check_room $((board_m10k + trails * $(mode_value H_ACTIVE) * $(mode_value V_ACTIVE) * 5 / 16 / 10240)) \
    "$1" 'TRAILS=0, or a smaller BOARD'
}

# Usage: megahertz HZ, which it prints as altera_pll takes it
megahertz() { printf '%d.%06d MHz' $(($1 / 1000000)) $(($1 % 1000000)); }

# Prints a source with the chosen settings as its parameters' values and its PLL's outputs.
with_settings() {
  host_hz=$(mode_value HOST_HZ)
  if [ "${host_hz:-$clock_hz}" -ne "$clock_hz" ]; then
    clocks=2 second_clock=$(megahertz "$host_hz")
  else
    clocks=1 second_clock='0 MHz'
  fi
  edits=$(for setting in WIDTH="$width" HEIGHT="$height" LANES="$lanes" STAGES="$stages" \
    TRAILS="$trails" RULE="$rule_code" CLOCKS="$clocks" $mode_values; do
    printf 's/\\(integer %s *= \\)[0-9_]*/\\1%s/\n' "${setting%=*}" "${setting#*=}"
  done)
  sed -e "$edits" -e "s/\(output_clock_frequency0(\"\)[^\"]*/\1$(megahertz "$clock_hz")/" \
    -e "s/\(output_clock_frequency1(\"\)[^\"]*/\1$second_clock/" "$1"
}
