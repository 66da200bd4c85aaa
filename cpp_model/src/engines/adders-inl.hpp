// The kernels for rules that only count: bit-parallel adders, one cell to each bit.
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

#include "engines/kernel_rule.hpp"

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

HWY_INLINE Cells flip_if(Cells which, Cells flips, Cells cells) {
  return look_up<0x6A>(which, flips, cells);
}

// The block of nine holds low.ones + 2 (low.twos + high.ones) + 4 high.twos.
HWY_INLINE Cells three_or_four_with(Cells centre, Sum low, Sum high) {
  const Cells one_or_two = look_up<0xBC>(low.twos, high.ones, high.twos);
  const Cells candidate = look_up<0x3A>(low.ones, high.twos, centre);
  return look_up<0x82>(low.ones, one_or_two, candidate);
}

#else

// The compiler shares a ^ b and a & b between two calls that differ only in c.
HWY_INLINE Sum add(Cells a, Cells b, Cells c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }

HWY_INLINE Cells flip_if(Cells which, Cells flips, Cells cells) { return cells ^ (which & flips); }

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

// Works out the XOR of a rule's CountTerms, as Horner's method does a polynomial.
class AnyCounts {
 public:
  explicit AnyCounts(const CountTerms& terms) {
    for (std::size_t i = 0; i < terms.size(); ++i)
      terms_[i] = hn::Set(Words(), 0 - std::uint64_t{terms[i]});
  }

  HWY_INLINE Cells operator()(Cells centre, Sum low, Sum high) const {
    const Cells eights = low.twos & high.ones & high.twos;
    return flip_if(eights, four_terms(16, centre, low.ones), under_eight(centre, low, high));
  }

  [[nodiscard]] HWY_INLINE Cells under_eight(Cells centre, Sum low, Sum high) const {
    const Cells twos = low.twos ^ high.ones;
    const Cells fours = (low.twos & high.ones) ^ high.twos;
    const auto eight_terms = [&](int first) HWY_ATTR {
      return flip_if(twos, four_terms(first + 4, centre, low.ones),
                     four_terms(first, centre, low.ones));
    };
    return flip_if(fours, eight_terms(8), eight_terms(0));
  }

 private:
  [[nodiscard]] HWY_INLINE Cells four_terms(int first, Cells centre, Cells ones) const {
    return flip_if(ones, flip_if(centre, terms_[first + 3], terms_[first + 2]),
                   flip_if(centre, terms_[first + 1], terms_[first]));
  }

  Cells terms_[CountTerms().size()];
};

// For a hexagonal rule, which does not count NE and SW, or a von Neumann one, which counts no
// corner.
struct FewerCounts {
  AnyCounts counts;
  Cells nw_and_se;  // all ones if they count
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

template <typename Column>
HWY_INLINE void step_column(const FewerCounts& rule, const Column column, int rows) {
  const auto add_corner = [&](Cells centre, Cells corner) HWY_ATTR {
    return add(centre, corner & rule.nw_and_se, hn::Zero(Words()));
  };
  Row a = column.read(-1);
  Row b = column.read(0);
#pragma GCC unroll 2
  for (int y = 0; y < rows; ++y) {
    const Row c = column.read(y + 1);
    const Sum above = add_corner(a.centre, a.left);
    const Sum below = add_corner(c.centre, c.right);
    column.write(y, rule.counts.under_eight(b.centre, add(above.ones, b.sum.ones, below.ones),
                                            add(above.twos, b.sum.twos, below.twos)));
    a = b;
    b = c;
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
