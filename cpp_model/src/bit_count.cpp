// Highway compiles this once for each instruction set, as the baseline has no instruction for it.
#include "bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bit_count.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

std::uint64_t bit_count(std::span<const std::uint64_t> words) {
  std::uint64_t count = 0;
  for (const std::uint64_t word : words) count += hwy::PopCount(word);
  return count;
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

HWY_EXPORT(bit_count);

std::uint64_t bit_count(std::span<const std::uint64_t> words) {
  return HWY_DYNAMIC_DISPATCH(bit_count)(words);
}

}  // namespace life
#endif
