// What only the XL core has: docs/spec/xl-core.md.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "life/board.hpp"

namespace life {

inline constexpr Size xl_default_size{2240, 1125};
inline constexpr int xl_max_side = 16384;
// Every width is a multiple of this.
inline constexpr int xl_word_cells = 64;

[[nodiscard]] constexpr bool is_xl_size(Size board) {
  return board.width >= 1 && board.width <= xl_max_side && board.width % xl_word_cells == 0 &&
         board.height >= 1 && board.height <= xl_max_side;
}

// The same, for messages.
inline constexpr std::string_view xl_size_limits =
    "the XL core's board has at most 16384 cells a side, and a width that is a multiple of 64";

// What the core reports at a frame's last pixel.
struct Progress {
  bool pen_busy = false;  // at this frame's boundary
  std::uint64_t board_generation = 0;
  std::uint8_t pictures_begun = 0;
  std::optional<std::uint8_t> picture_shown{};
  bool operator==(const Progress&) const = default;
};

// The contract does not allow the progress that was reported. what() names the broken rule.
class ProgressError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace life
