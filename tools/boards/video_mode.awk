# Answers a question about one row of the table of video modes. An unknown mode gets no answer.
#
# Usage: awk -v mode=MODE -v ask=QUESTION -f video_mode.awk rtl/video_modes.txt
#   values  NAME=VALUE for each column, one to a line
#   slower  the mode with the same picture on the slowest clock, unless that is this one's

/^#/ || NF == 0 { next }

!columns { columns = split($0, names); next }

{
  modes[++rows] = $1
  for (n = 2; n <= columns; n++) value[$1, names[n]] = $n
}

function picture(of) { return value[of, "H_ACTIVE"] "x" value[of, "V_ACTIVE"] }
function clock(of) { return value[of, "CLOCK_HZ"] + 0 }

END {
  if (!((mode, "CLOCK_HZ") in value)) exit
  if (ask == "values") {
    for (n = 2; n <= columns; n++) print names[n] "=" value[mode, names[n]]
    exit
  }
  slowest = mode
  for (n = 1; n <= rows; n++) {
    if (picture(modes[n]) == picture(mode) && clock(modes[n]) < clock(slowest)) slowest = modes[n]
  }
  if (slowest != mode) print slowest
}
