// Turns part of the board into plain rows, as a life::Board holds them. A job is 32 cells.

layout(std430, binding = 0) restrict readonly buffer Board { uint board[]; };
layout(std430, binding = 1) restrict writeonly buffer Plain { uint plain[]; };

uniform int left;  // may be off the board
uniform int top;

uint own_bits(int strip, int word, int y) {
  return strip >= 0 && strip < strips ? board[4 * (y * strips + strip) + word] >> HALO_BITS : 0u;
}

// Cells x, x + 4 and so on to x + 28, as bits 0, 4 and so on to 28.
uint every_fourth(int x, int y) {
  // Counted from one strip further left, since GLSL does not define % for negative numbers.
  int cell = x + HALO_CELLS + STRIP_CELLS;
  int strip = cell / STRIP_CELLS - 1;
  int bit = cell % STRIP_CELLS / 4;
  uint bits = own_bits(strip, cell % 4, y) >> bit;
  bits = (bits | own_bits(strip + 1, cell % 4, y) << (OWN_BITS - bit)) & 0xFFu;
  bits = (bits | bits << 12) & 0x000F000Fu;
  bits = (bits | bits << 6) & 0x03030303u;
  return (bits | bits << 3) & 0x11111111u;
}

void do_job(int word, int row) {
  int x = left + 32 * word;
  uint cells = 0u;
  if (x > -32 && x < width) {
    for (int i = 0; i < 4; ++i) cells |= every_fourth(x + i, top + row) << i;
  }
  plain[row * jobs_across + word] = cells;
}
