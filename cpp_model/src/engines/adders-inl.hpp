// The kernels for B/S rules: bit-parallel adders, one cell to each bit.
//
// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(LIFE_ADDERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ADDERS_INL
#undef LIFE_ADDERS_INL
#else
#define LIFE_ADDERS_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "life/rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::ScalableTag<std::uint64_t>;
using Cells = hn::Vec<Words>;

struct Sum {
  Cells ones;
  Cells twos;
};

// A cell, the two beside it, and the live ones among the three. A kernel pays only for what it
// uses.
struct Row {
  Cells left;
  Cells centre;
  Cells right;
  Sum sum;
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

// Any function of three inputs is one instruction. Bit 4a + 2b + c of the table is its result.
template <int table>
HWY_INLINE Cells look_up(Cells a, Cells b, Cells c) {
  return {_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, table)};
}

HWY_INLINE Sum add(Cells a, Cells b, Cells c) {
  // The instruction overwrites its first input, and this order needs no copy of c.
  const Cells ones = look_up<0x96>(c, a, b);
  return {ones, look_up<0xB2>(a, ones, b)};
}

HWY_INLINE Cells pick(Cells which, Cells yes, Cells no) { return look_up<0xCA>(which, yes, no); }

// The block of nine holds low.ones + 2 (low.twos + high.ones) + 4 high.twos.
HWY_INLINE Cells three_or_four_with(Cells centre, Sum low, Sum high) {
  const Cells one_or_two = look_up<0xBC>(low.twos, high.ones, high.twos);
  const Cells candidate = look_up<0x3A>(low.ones, high.twos, centre);
  return look_up<0x82>(low.ones, one_or_two, candidate);
}

#else

// The compiler shares a ^ b and a & b between two calls that differ only in c.
HWY_INLINE Sum add(Cells a, Cells b, Cells c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }

HWY_INLINE Cells pick(Cells which, Cells yes, Cells no) { return no ^ (which & (yes ^ no)); }

HWY_INLINE Cells three_or_four_with(Cells centre, Sum low, Sum high) {
  const Cells odd_pairs = low.twos ^ high.ones;
  const Cells one_or_two_pairs = high.twos ^ (low.twos | high.ones);
  return one_or_two_pairs & hn::AndNot(odd_pairs ^ low.ones, low.ones | centre);
}

#endif

// A rule takes a cell and the sums of the three rows' `ones` and `twos`.
struct Conway {
  HWY_INLINE Cells operator()(Cells centre, Sum low, Sum high) const {
    return three_or_four_with(centre, low, high);
  }
};

class AnyCounts {
 public:
  explicit AnyCounts(const Rule& rule) {
    for (int block = 0; block <= 9; ++block) {
      if_dead_[block] = hn::Set(Words(), 0 - std::uint64_t{rule.birth() >> block & 1U});
      if_alive_[block] = hn::Set(Words(), 0 - std::uint64_t{rule.survival() << 1 >> block & 1U});
    }
  }

  HWY_INLINE Cells operator()(Cells centre, Sum low, Sum high) const {
    const Cells twos = low.twos ^ high.ones;
    const Cells carry = low.twos & high.ones;
    const Cells under_four = pick(twos, either(2, centre, low.ones), either(0, centre, low.ones));
    const Cells under_eight = pick(twos, either(6, centre, low.ones), either(4, centre, low.ones));
    return pick(carry ^ high.twos, under_eight,
                pick(high.twos, either(8, centre, low.ones), under_four));
  }

 private:
  // For a block that holds `even` live cells, or one more.
  HWY_INLINE Cells either(int even, Cells centre, Cells odd) const {
    return pick(odd, pick(centre, if_alive_[even + 1], if_dead_[even + 1]),
                pick(centre, if_alive_[even], if_dead_[even]));
  }

  Cells if_dead_[10];
  Cells if_alive_[10];
};

HWY_INLINE Row row_of(Cells left, Cells centre, Cells right) {
  return {left, centre, right, add(left, centre, right)};
}

// Walks down a column, and holds the two rows before in registers, as a stage of the core does.
// It writes rows 0 to `rows` - 1, an even number, and each after it has read the one below.
template <typename Rule, typename Column>
HWY_INLINE void step_column(const Rule& rule, const Column column, int rows) {
  Row a = column.read(-1);
  Row b = column.read(0);
#pragma GCC unroll 8
  for (int y = 0; y < rows; y += 2) {
    const Row c = column.read(y + 1);
    column.write(y, rule(b.centre, add(b.sum.ones, c.sum.ones, a.sum.ones),
                         add(b.sum.twos, c.sum.twos, a.sum.twos)));
    const Row d = column.read(y + 2);
    column.write(y + 1, rule(c.centre, add(b.sum.ones, c.sum.ones, d.sum.ones),
                             add(b.sum.twos, c.sum.twos, d.sum.twos)));
    a = c;
    b = d;
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
