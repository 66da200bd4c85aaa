// Finds the population and the live box of each band of rows. A job is one strip of one band.
// Bands are kept apart because a whole board's population may not fit in a word.

struct Band {
  int population;
  int left;
  int top;
  int right;
  int bottom;
};

layout(std430, binding = 0) restrict readonly buffer Board { uvec4 board[]; };
layout(std430, binding = 1) restrict buffer Bands { Band bands[]; };

uniform int band_rows;

void do_job(int strip, int band) {
  uint population = 0u;
  uvec4 seen = uvec4(0);
  int top = height;
  int bottom = 0;
  for (int y = band * band_rows; y < min((band + 1) * band_rows, height); ++y) {
    uvec4 cells = board[y * strips + strip];
    if (cells == uvec4(0)) continue;
    population += live_cells(cells);
    seen |= cells;
    top = min(top, y);
    bottom = y;
  }
  if (population == 0u) return;

  // The outermost bit of any word, then the outermost word that has it.
  int low = findLSB(seen.x | seen.y | seen.z | seen.w);
  int high = findMSB(seen.x | seen.y | seen.z | seen.w);
  uvec4 at_low = (seen >> low & 1u) << uvec4(0, 1, 2, 3);
  uvec4 at_high = (seen >> high & 1u) << uvec4(0, 1, 2, 3);
  int left = 4 * low + findLSB(at_low.x | at_low.y | at_low.z | at_low.w);
  int right = 4 * high + findMSB(at_high.x | at_high.y | at_high.z | at_high.w);

  atomicAdd(bands[band].population, int(population));
  atomicMin(bands[band].left, first_column(strip) + left);
  atomicMin(bands[band].top, top);
  atomicMax(bands[band].right, first_column(strip) + right);
  atomicMax(bands[band].bottom, bottom);
}
