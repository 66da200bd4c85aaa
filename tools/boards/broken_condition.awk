# Reads "WIDTH HEIGHT LANES STAGES", and prints why life_core would refuse that size in the
# raster that the variables of a video mode give. The line is empty if it would not.
# The conditions are those of rtl/life_checks.sv, which only a compiler can run.

function divide_up(a, b) { return int((a + b - 1) / b) }

function pass_clocks(seam_words) {
  seam_words = 2 * stages <= lanes ? 1 : 2 * divide_up(stages, lanes)
  return (width / lanes + seam_words) * (height + 2 * stages) + 4 * stages + 160
}

{
  line_clocks = (H_FRONT + H_SYNC + H_BACK + H_ACTIVE) * PIXEL_CLOCKS
  blank_lines = V_FRONT + V_SYNC + V_BACK
  width = $1; height = $2; lanes = $3; stages = $4
  if (width < 8 || width > 16384 || height < 8 || height > 16384)
    print "board sides must be 8 to 16384"
  else if (lanes < 1 || lanes > 512)
    print "LANES must be 1 to 512"
  else if (width % lanes != 0)
    print "LANES must divide the board width"
  else if (stages < 1 || stages > 64)
    print "STAGES must be 1 to 64"
  else if (stages > width || stages > height)
    print "STAGES must not exceed a board side"
  else if (2 * width / lanes + 48 > line_clocks)
    print "a row cannot be fetched in one line, so use more LANES"
  else if (divide_up(pass_clocks(), line_clocks - 2 * width / lanes) >= blank_lines)
    print "a pass does not fit in vertical blanking, so use more LANES or a smaller board"
  else
    print ""
}
