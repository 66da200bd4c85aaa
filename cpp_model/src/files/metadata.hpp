// What a file says besides its cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text_cursor.hpp"

namespace life {

struct Metadata {
  // As written: whether it must be understood depends on what the user overrides.
  std::string rule = "B3/S23";
  std::string rule_place{};
  std::uint64_t generation = 0;
};

// Reads the #R, #N and #G lines of Life 1.05, Life 1.06 and macrocell. Throws InputError.
[[nodiscard]] Metadata read_metadata(std::string_view file);

// Reads the number of a "Gen=" or a "#G", if one comes next. Throws InputError if it is too large.
[[nodiscard]] std::optional<std::uint64_t> take_generation(TextCursor& text);

}  // namespace life
