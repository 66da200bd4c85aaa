# Reads a rule such as B36/S23, and prints it as life_core's RULE, or nothing if that cannot hold it.

function mask(counts,    bits, count) {
  for (count = 0; count <= 8; ++count) if (index(counts, count)) bits += 2 ^ count
  return bits
}

/^[Bb][1-8]*\/[Ss][0-8]*$/ {
  split($0, halves, "/")
  print 512 * mask(halves[2]) + mask(halves[1])
}
