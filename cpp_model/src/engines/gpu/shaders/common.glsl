// Comes before every shader: how a board is stored, and how work is handed out.
//
// A row is a run of strips, and a strip is four words. Cell i of a strip is bit i / 4 of word
// i % 4, so that a word's neighbours are other whole words. Bits 2 to 29 hold the strip's own 112
// cells. The other four are 0 in memory; a step fills them from the strips on either side.
//
// A row starts and ends with a halo too: HALO_CELLS that are off the board. They are dead, except
// just before a step on a torus.

layout(local_size_x = GROUP_SIZE) in;

uniform int width;
uniform int height;
uniform int strips;  // in a row

uniform int jobs_across;
uniform int jobs_down;

const int HALO_BITS = HALO_CELLS / 4;
const int OWN_BITS = STRIP_CELLS / 4;

// The column that bit 0 of the strip's first word stands for.
int first_column(int strip) { return strip * STRIP_CELLS - 2 * HALO_CELLS; }

int strip_of(int x) { return (x + HALO_CELLS) / STRIP_CELLS; }

// With the board as an array of single words.
int word_of(int x, int y) { return 4 * (y * strips + strip_of(x)) + (x + HALO_CELLS) % 4; }
uint bit_of(int x) { return 1u << ((x + HALO_CELLS) % STRIP_CELLS / 4 + HALO_BITS); }

uvec4 columns_before(int strip, int x) {
  ivec4 bits = clamp(x - first_column(strip) + ivec4(3, 2, 1, 0), 0, 128) >> 2;
  // In two halves, since a shift by 32 is undefined.
  return ~(uvec4(~0u) << (bits >> 1) << (bits - (bits >> 1)));
}

// The bits of a strip that stand for columns `left` to `right` - 1.
uvec4 columns(int strip, int left, int right) {
  return columns_before(strip, right) & ~columns_before(strip, left);
}

// The bits of a strip that may be set in memory.
uvec4 own_columns(int strip) {
  return columns(strip, 0, width) & (((1u << OWN_BITS) - 1u) << HALO_BITS);
}

uvec4 with_halo(uvec4 west, uvec4 own, uvec4 east) {
  return (west >> OWN_BITS) | own | (east << OWN_BITS);
}

// All ones for a row of the board, else 0.
uint if_on_board(int y) { return uint(y) < uint(height) ? ~0u : 0u; }

// The outermost columns of the board.
uvec4 side_columns(int strip) { return columns(strip, 0, 1) | columns(strip, width - 1, width); }

// At open edges, those of row y cannot survive.
uvec4 outermost(uvec4 sides, int y) { return y == 0 || y == height - 1 ? uvec4(~0u) : sides; }

uint live_cells(uvec4 cells) {
  ivec4 counts = bitCount(cells);
  return uint(counts.x + counts.y + counts.z + counts.w);
}

void do_job(int across, int down);

// Jobs are numbered along the rows with no gaps, so that neighbouring invocations touch
// neighbouring memory, and none is idle whatever the width.
void main() {
  uint group = gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  int job = int(group * gl_WorkGroupSize.x + gl_LocalInvocationIndex);
  if (job < jobs_across * jobs_down) do_job(job % jobs_across, job / jobs_across);
}
