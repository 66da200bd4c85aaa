// Tests are repeatable, yet each starts from other junk in the design's registers.
#pragma once

#include <cstdint>

namespace life::test {

// Follows from the running test's name and from --gtest_random_seed.
[[nodiscard]] std::uint32_t test_seed();

}  // namespace life::test
