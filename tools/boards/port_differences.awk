# Prints a line for each port that differs between a table of ports and a Verilog port list.
# No macro counts as defined.
#
# Usage: awk -f port_differences.awk mister/emu_ports.txt sys/emu_ports.vh

function describe(direction, bits) { return "an " direction " of width " bits }

function without_comments(text, kept, closer) {
  while (match(text, /\/[\/*]/)) {
    kept = kept substr(text, 1, RSTART - 1) " "
    closer = substr(text, RSTART, 2) == "//" ? "\n" : "*/"
    text = substr(text, RSTART + 2) closer
    text = substr(text, index(text, closer) + length(closer))
  }
  return kept text
}

function range_width(range, ends) {
  if (range !~ /^\[[0-9]+:[0-9]+\]$/) return range
  split(substr(range, 2, length(range) - 2), ends, ":")
  return (ends[1] + 0 > ends[2] + 0 ? ends[1] - ends[2] : ends[2] - ends[1]) + 1
}

FILENAME == ARGV[1] {
  if ($1 != "#") for (i = 3; i <= NF; i++) wanted[$i] = describe($1, $2)
  next
}

{ verilog = verilog $0 "\n" }

END {
  verilog = without_comments(verilog)
  gsub(/\[/, " [", verilog)
  gsub(/\]/, "] ", verilog)
  gsub(/[,\t\r\n]/, " ", verilog)
  count = split(verilog, words, " ")

  for (i = 1; i <= count; i++) {
    word = words[i]
    while (word ~ /^\[/ && word !~ /\]$/ && i < count) word = word words[++i]

    if (word ~ /^`ifn?def$/) { hiding += hides[++depth] = word == "`ifdef"; i++ }
    else if (word == "`else") { hiding += 1 - 2 * hides[depth]; hides[depth] = !hides[depth] }
    else if (word == "`endif") hiding -= hides[depth--]
    else if (hiding || word ~ /^(wire|reg|logic|signed)$/) continue
    else if (word ~ /^(input|output|inout)$/) { direction = word; bits = 1 }
    else if (word ~ /^\[/) bits = range_width(word)
    else if (word ~ /^[A-Za-z_]/) found[word] = describe(direction, bits)
  }

  for (name in wanted) {
    if (!(name in found)) print name " is missing"
    else if (found[name] != wanted[name]) print name " is " found[name] ", not " wanted[name]
  }
  for (name in found) if (!(name in wanted)) print name " is new, " found[name]
}
