// Sets or clears a list of cells. A job is one cell.

layout(std430, binding = 0) restrict buffer Board { uint board[]; };
// x + 65536 y.
layout(std430, binding = 1) restrict readonly buffer Cells { uint cells[]; };

uniform int alive;

void do_job(int cell, int unused) {
  int x = int(cells[cell] & 0xFFFFu);
  int y = int(cells[cell] >> 16);
  if (alive != 0) {
    atomicOr(board[word_of(x, y)], bit_of(x));
  } else {
    atomicAnd(board[word_of(x, y)], ~bit_of(x));
  }
}
