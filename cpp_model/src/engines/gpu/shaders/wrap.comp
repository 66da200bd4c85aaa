// Copies the cells from across a torus's seam into the margins, so that a step needs no special
// case for any width. A job is one cell of a margin.

layout(std430, binding = 0) buffer Board { uint board[]; };

void do_job(int cell, int y) {
  int x = cell < MARGIN ? cell - MARGIN : width + cell - MARGIN;
  int source = (x + MARGIN * width) % width;
  if ((board[word_of(source, y)] & bit_of(source)) != 0u) atomicOr(board[word_of(x, y)], bit_of(x));
}
