// Copies the cells from a torus's far side into each row's halo, so that a step needs no special
// case for any width. A job is one cell of a halo.

layout(std430, binding = 0) buffer Board { uint board[]; };

void do_job(int cell, int y) {
  int x = cell < HALO_CELLS ? cell - HALO_CELLS : width + cell - HALO_CELLS;
  int source = (x + HALO_CELLS * width) % width;
  if ((board[word_of(source, y)] & bit_of(source)) != 0u) atomicOr(board[word_of(x, y)], bit_of(x));
}
