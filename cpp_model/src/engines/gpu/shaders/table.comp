// One generation of any rule, by Callahan's table. A job makes two rows of one strip.
//
// Also defined: DEAD_EDGES, which open edges are too, and OPEN_EDGES.

layout(std430, binding = 0) restrict readonly buffer Board { uvec4 board[]; };
layout(std430, binding = 1) restrict writeonly buffer Next { uvec4 next[]; };
// The bytes of make_block_table().
layout(std430, binding = 2) restrict readonly buffer Table { uint table[]; };

uvec4 read_row(int strip, int y) {
  ivec3 places = (y + height) % height * strips + clamp(strip + ivec3(-1, 0, 1), 0, strips - 1);
  uvec4 row = with_halo(board[places.x], board[places.y], board[places.z]);
#if DEAD_EDGES
  row &= if_on_board(y);
#endif
  return row;
}

// Exchanges the bits of `b` that are under the mask with those of `a` that are `shift` higher.
#define EXCHANGE(type, a, b, shift, mask) \
  { type differing = (a >> shift ^ b) & mask; b ^= differing; a ^= differing << shift; }

uint look_up(uint block) { return table[block >> 2] >> (8u * (block & 3u)) & 15u; }

// Bit i of word x of row y is cell x,y of block i, for 32 blocks of 4x4 cells.
// Bit i of word 2 y + x of the result is that block's cell x + 1,y + 1, one generation on.
uvec4 step_blocks(uvec4 rows[4]) {
  // A transposition, after which word x of row y holds all of blocks 4 y + x and 4 y + x + 16.
  EXCHANGE(uvec4, rows[0], rows[2], 8, 0x00FF00FFu)
  EXCHANGE(uvec4, rows[1], rows[3], 8, 0x00FF00FFu)
  EXCHANGE(uvec4, rows[0], rows[1], 4, 0x0F0F0F0Fu)
  EXCHANGE(uvec4, rows[2], rows[3], 4, 0x0F0F0F0Fu)
  uvec4 result = uvec4(0);
  for (int y = 0; y < 4; ++y) {
    uvec4 blocks = rows[y];
    EXCHANGE(uvec2, blocks.xy, blocks.zw, 2, 0x33333333u)
    EXCHANGE(uvec2, blocks.xz, blocks.yw, 1, 0x55555555u)
    for (int x = 0; x < 4; ++x) {
      uint entries = look_up(blocks[x] & 0xFFFFu) | look_up(blocks[x] >> 16) << 16;
      result |= (uvec4(entries) >> uvec4(0, 1, 2, 3) & 0x10001u) << (4 * y + x);
    }
  }
  return result;
}

void do_job(int strip, int pair) {
  int top = 2 * pair;
  uvec4 round_xy[4];
  uvec4 round_zw[4];
  for (int y = 0; y < 4; ++y) {
    uvec4 row = read_row(strip, top + y - 1);
    round_xy[y] = uvec4(row.w << 1, row.xyz);
    round_zw[y] = uvec4(row.yzw, row.x >> 1);
  }
  uvec4 xy = step_blocks(round_xy);
  uvec4 zw = step_blocks(round_zw);

  for (int y = top; y < min(top + 2, height); ++y) {
    uvec4 row = y == top ? uvec4(xy.xy, zw.xy) : uvec4(xy.zw, zw.zw);
#if OPEN_EDGES
    row &= ~(board[y * strips + strip] & outermost(side_columns(strip), y));
#endif
    next[y * strips + strip] = row & own_columns(strip);
  }
}
