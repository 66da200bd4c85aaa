// Counts the live cells of a grid of squares, each at least partly on the board. A job is a square.

layout(std430, binding = 0) restrict readonly buffer Board { uvec4 board[]; };
layout(std430, binding = 1) restrict writeonly buffer Counts { uint counts[]; };

uniform int left;
uniform int top;
uniform int side;

void do_job(int across, int down) {
  ivec2 corner = ivec2(left, top) + side * ivec2(across, down);
  ivec2 first = max(corner, 0);
  ivec2 end = min(corner + side, ivec2(width, height));
  uint count = 0u;
  for (int strip = strip_of(first.x); strip <= strip_of(end.x - 1); ++strip) {
    uvec4 mask = columns(strip, first.x, end.x);
    for (int y = first.y; y < end.y; ++y) count += live_cells(board[y * strips + strip] & mask);
  }
  counts[down * jobs_across + across] = count;
}
