# Answers a question about one row of the table of video modes. An unknown mode gets no answer.
#
# Usage: awk -v mode=MODE -v ask=QUESTION -f video_mode.awk rtl/video_modes.txt
#   values  NAME=VALUE for each column, one to a line
#   mister  the same as MiSTer runs it, then HOST_HZ for hps_io, and COMPOSITE
#   slower  the mode with the same picture on the slowest clock, unless that is this one's

/^#/ || NF == 0 { next }

!columns { columns = split($0, names); next }

{
  modes[++rows] = $1
  for (n = 2; n <= columns; n++) value[$1, names[n]] = $n
}

function picture(of) { return value[of, "H_ACTIVE"] "x" value[of, "V_ACTIVE"] }
function clock(of) { return value[of, "CLOCK_HZ"] + 0 }

function add_column(name, number) { value[mode, names[++columns] = name] = number }

function fit_mister(pixels) {
  pixels = value[mode, "H_FRONT"] + value[mode, "H_SYNC"] + value[mode, "H_BACK"] + value[mode, "H_ACTIVE"]
  add_column("COMPOSITE", clock(mode) < 16000 * pixels * value[mode, "PIXEL_CLOCKS"])

  # The firmware moves a save's blocks without waiting for hps_io, and the composite colour carrier
  # is drawn a sample a clock. Both need a fast one.
  while (clock(mode) > 0 && clock(mode) < 40000000) {
    value[mode, "CLOCK_HZ"] *= 2
    value[mode, "PIXEL_CLOCKS"] *= 2
  }
  # Above this, hps_io misses timing.
  add_column("HOST_HZ", clock(mode) > 74250000 ? int(clock(mode) / 2) : clock(mode))
}

END {
  if (!((mode, "CLOCK_HZ") in value)) exit
  if (ask == "mister") fit_mister()
  if (ask != "slower") {
    for (n = 2; n <= columns; n++) print names[n] "=" value[mode, names[n]]
    exit
  }
  slowest = mode
  for (n = 1; n <= rows; n++) {
    if (picture(modes[n]) == picture(mode) && clock(modes[n]) < clock(slowest)) slowest = modes[n]
  }
  if (slowest != mode) print slowest
}
