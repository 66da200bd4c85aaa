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
  switch (rule.kernel) {
    case KernelRule::Kernel::conway:
      return use(Conway(), Conway());
    case KernelRule::Kernel::any_counts:
      return use(AnyCounts(rule.rules[first]), AnyCounts(rule.rules[second]));
    case KernelRule::Kernel::any_table:
      return use(AnyTable{rule.tables[first]}, AnyTable{rule.tables[second]});
  }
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
