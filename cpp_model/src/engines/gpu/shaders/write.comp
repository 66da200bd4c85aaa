// Turns plain rows, as a life::Board holds them, into strips. A job is one strip.

layout(std430, binding = 0) restrict writeonly buffer Board { uvec4 board[]; };
layout(std430, binding = 1) restrict readonly buffer Plain { uint plain[]; };

uniform int top;
uniform int row_words;

uint plain_word(int word, int row) {
  return word >= 0 && word < row_words ? plain[row * row_words + word] : 0u;
}

// Sorts 32 cells by their column modulo 4, into a byte each.
uvec4 deal(uint cells) {
  uvec4 bits = uvec4(cells) >> uvec4(0, 1, 2, 3) & 0x11111111u;
  bits = (bits | bits >> 3) & 0x03030303u;
  bits = (bits | bits >> 6) & 0x000F000Fu;
  return (bits | bits >> 12) & 0xFFu;
}

void do_job(int strip, int row) {
  int word = first_column(strip) >> 5;
  int shift = first_column(strip) & 31;
  uvec4 cells = uvec4(0);
  for (int i = 0; i < 4; ++i) {
    uint low = plain_word(word + i, row) >> shift;
    uint high = plain_word(word + i + 1, row) << 1 << (31 - shift);
    cells |= deal(low | high) << (8 * i);
  }
  board[(top + row) * strips + strip] = cells & own_columns(strip);
}
