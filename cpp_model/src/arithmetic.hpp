// Division that treats negative numbers like the rest. Divisors are positive.
#pragma once

#include <cstdint>
#include <type_traits>

namespace life {

// They work in signed numbers of 64 bits, unless the first is wider.
template <typename Number>
using Signed = std::conditional_t<(sizeof(Number) > 8), __int128_t, std::int64_t>;

// Into 0 to `size` - 1.
template <typename Number>
constexpr Signed<Number> wrap(Number value, Signed<Number> size) {
  const Signed<Number> rest = static_cast<Signed<Number>>(value) % size;
  return rest < 0 ? rest + size : rest;
}

template <typename Number>
constexpr Signed<Number> divide_down(Number value, Signed<Number> divisor) {
  return (static_cast<Signed<Number>>(value) - wrap(value, divisor)) / divisor;
}

template <typename Number>
constexpr Signed<Number> divide_up(Number value, Signed<Number> divisor) {
  return -divide_down(-static_cast<Signed<Number>>(value), divisor);
}

}  // namespace life
