// Division that treats negative numbers like the rest. Divisors are positive.
#pragma once

#include <cstdint>

namespace life {

// Into 0 to `size` - 1.
constexpr std::int64_t wrap(std::int64_t value, std::int64_t size) {
  const std::int64_t rest = value % size;
  return rest < 0 ? rest + size : rest;
}

constexpr std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
  return (value - wrap(value, divisor)) / divisor;
}

constexpr std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
  return -divide_down(-value, divisor);
}

}  // namespace life
