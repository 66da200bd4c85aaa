// Chooses the kernel for a rule. step_column() takes any of them.
//
// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(LIFE_KERNELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_KERNELS_INL
#undef LIFE_KERNELS_INL
#else
#define LIFE_KERNELS_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "engines/adders-inl.hpp"
#include "engines/kernel_rule.hpp"
#include "engines/lookups-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

// Calls use(first, second) with the kernels for that generation and the next, which take turns.
template <typename Use>
HWY_INLINE void with_kernels(const KernelRule& rule, std::uint64_t generation, const Use& use) {
  const int first = generation % 2;
  const int second = 1 - first;
  using enum KernelRule::Kernel;
  if (rule.kernel == conway) return use(Conway(), Conway());
  if (rule.kernel == any_table)
    return use(AnyTable{rule.tables[first]}, AnyTable{rule.tables[second]});
  const AnyCounts counts[] = {AnyCounts(rule.terms[first]), AnyCounts(rule.terms[second])};
  if (rule.kernel == any_counts) return use(counts[0], counts[1]);
  const Cells nw_and_se = hn::Set(Words(), 0 - std::uint64_t{rule.kernel == hexagonal});
  use(FewerCounts{counts[0], nw_and_se}, FewerCounts{counts[1], nw_and_se});
}

// Vectors one after the other, each lane of which is a row of 64 cells. It is stepped in place, and
// each generation spoils one more cell at both ends of a lane.
struct WordColumn {
  static constexpr int lanes = sizeof(Cells) / sizeof(std::uint64_t);

  std::uint64_t* first;

  HWY_INLINE Row read(int y) const {
    const Cells centre = hn::Load(Words(), first + y * lanes);
    return row_of(hn::Add(centre, centre), centre, hn::ShiftRight<1>(centre));
  }
  HWY_INLINE void write(int y, Cells cells) const { hn::Store(cells, Words(), first + y * lanes); }
};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
