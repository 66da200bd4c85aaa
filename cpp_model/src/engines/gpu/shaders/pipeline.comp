// STAGES generations of a B/S rule. A job walks down a band of one strip, and passes each row
// through all the stages in registers.
//
// Also defined: DEAD_EDGES, which open edges are too, OPEN_EDGES, CONWAY, and FIRST_RULE and
// SECOND_RULE, which take turns. Bit n of a rule is for a dead cell in a block of n live ones, and
// bit 10 + n for a live cell.

layout(std430, binding = 0) restrict readonly buffer Board { uvec4 board[]; };
layout(std430, binding = 1) restrict writeonly buffer Next { uvec4 next[]; };

uniform int band_rows;

struct Sum {
  uvec4 ones;
  uvec4 twos;
};

Sum add(uvec4 a, uvec4 b, uvec4 c) { return Sum(a ^ b ^ c, (a & b) | (c & (a | b))); }

// The block of nine holds low.ones + 2 (low.twos + high.ones) + 4 high.twos.
#if CONWAY

// Each line is a function of three inputs, which a card does in one instruction.
uvec4 apply_rule(int rule, uvec4 centre, Sum low, Sum high) {
  uvec4 odd_or_four_pairs = (low.twos ^ high.ones) | (low.twos & high.twos);
  uvec4 candidate = (low.ones & ~high.twos) | (~low.ones & centre);
  return candidate & ~(low.ones ^ odd_or_four_pairs);
}

#else

uvec4 pick(uvec4 which, uvec4 yes, uvec4 no) { return (which & yes) | (~which & no); }

// The rule is constant, so the compiler folds these two into a function of `centre` and `odd`.
uvec4 outcome(int rule, int block, uvec4 centre) {
  return pick(centre, uvec4(-(rule >> (10 + block) & 1)), uvec4(-(rule >> block & 1)));
}

uvec4 either(int rule, int even, uvec4 centre, uvec4 odd) {
  return pick(odd, outcome(rule, even + 1, centre), outcome(rule, even, centre));
}

uvec4 apply_rule(int rule, uvec4 centre, Sum low, Sum high) {
  uvec4 twos = low.twos ^ high.ones;
  uvec4 fours = (low.twos & high.ones) ^ high.twos;
  uvec4 under_four =
      pick(twos, either(rule, 2, centre, low.ones), either(rule, 0, centre, low.ones));
  uvec4 under_eight =
      pick(twos, either(rule, 6, centre, low.ones), either(rule, 4, centre, low.ones));
  return pick(fours, under_eight, pick(high.twos, either(rule, 8, centre, low.ones), under_four));
}

#endif

uvec4 board_columns;
uvec4 board_sides;

uvec4 within_edges(uvec4 cells, int y) {
#if DEAD_EDGES
  return cells & board_columns & if_on_board(y);
#else
  return cells;
#endif
}

// Takes row y + 1, and gives row y one generation on. Its sums replace the older ones.
uvec4 stage(int rule, int y, uvec4 row, inout Sum older, Sum newer, inout uvec4 centre) {
  Sum sum = add(uvec4(row.w << 1, row.xyz), row, uvec4(row.yzw, row.x >> 1));
  uvec4 result = apply_rule(rule, centre, add(older.ones, newer.ones, sum.ones),
                            add(older.twos, newer.twos, sum.twos));
#if OPEN_EDGES
  result &= ~(centre & outermost(board_sides, y));
#endif
  older = sum;
  centre = row;
  return within_edges(result, y);
}

// Stages are written out, not looped over: an array stays in registers only if every index is
// constant, and GLSL cannot demand that a loop be unrolled.
Sum even_sums[HALO_CELLS];
Sum odd_sums[HALO_CELLS];
uvec4 centres[HALO_CELLS];

#define EACH_STAGE(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7)
#define CLEAR(n) centres[n] = uvec4(0); even_sums[n] = odd_sums[n] = Sum(uvec4(0), uvec4(0));
#define STAGE(n, older, newer, y) \
  if (n < STAGES) row = stage(n % 2 == 0 ? FIRST_RULE : SECOND_RULE, y - n - 1, row, \
                              older[n], newer[n], centres[n]);
#define EVEN_STAGE(n) STAGE(n, even_sums, odd_sums, y)
#define ODD_STAGE(n) STAGE(n, odd_sums, even_sums, y + 1)

// Loads run a row ahead, so that they arrive while the stages work on the row before.
ivec3 three_strips;
int row_start;
uvec4 west, own, east;

void load_ahead() {
  west = board[row_start + three_strips.x];
  own = board[row_start + three_strips.y];
  east = board[row_start + three_strips.z];
  row_start = row_start == (height - 1) * strips ? 0 : row_start + strips;
}

uvec4 take_row(int y) {
  uvec4 row = within_edges(with_halo(west, own, east), y);
  load_ahead();
  return row;
}

void do_job(int strip, int band) {
  int top = band * band_rows;
  int rows = min(band_rows, height - top);
  board_columns = columns(strip, 0, width);
  board_sides = side_columns(strip);
  uvec4 kept = own_columns(strip);
  // An end strip's outer halo is wrong, but in STAGES generations no cell on the board feels it.
  three_strips = clamp(strip + ivec3(-1, 0, 1), 0, strips - 1);
  row_start = (top + STAGES * (height - 1)) % height * strips;
  EACH_STAGE(CLEAR)
  load_ahead();

  // Two rows a turn, so that the two sets of sums change roles and are not copied.
  for (int done = -2 * STAGES; done < rows; done += 2) {
    int y = top + done + STAGES;
    int place = (top + done) * strips + strip;
    uvec4 row = take_row(y);
    EACH_STAGE(EVEN_STAGE)
    if (done >= 0) next[place] = row & kept;
    row = take_row(y + 1);
    EACH_STAGE(ODD_STAGE)
    if (done >= 0 && done + 1 < rows) next[place + strips] = row & kept;
  }
}
