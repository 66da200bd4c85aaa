// Takes the fields out of a command's argument.
#pragma once

#include <cstdint>

namespace life {

constexpr std::uint64_t field(std::uint64_t argument, int lowest_bit, int bits) {
  return argument >> lowest_bit & ((std::uint64_t{1} << bits) - 1);
}

constexpr std::int64_t signed_field(std::uint64_t argument, int lowest_bit, int bits) {
  return static_cast<std::int64_t>(argument << (64 - lowest_bit - bits)) >> (64 - bits);
}

}  // namespace life
