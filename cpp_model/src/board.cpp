#include "life/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "life/error.hpp"

namespace life {
namespace {

constexpr std::uint64_t all_ones = ~std::uint64_t{0};

Size checked(Size size) {
  check_board_size(size);
  return size;
}

}  // namespace

void check_board_size(Size size) {
  if (size.width < 1 || size.height < 1) {
    throw InputError(Cause::format, "", "a board needs at least one cell a side");
  }
  if (size.width > max_board_side || size.height > max_board_side) {
    throw InputError(Cause::too_large, "",
                     fmt::format("a board has at most {} cells a side", max_board_side));
  }
}

std::string to_string(Size size) { return fmt::format("{}x{}", size.width, size.height); }

Board::Board(Size size)
    : size_(checked(size)), row_words_((size.width + 63) / 64), words_(row_words_ * size.height) {}

void Board::set(int x, int y, bool alive) {
  const std::uint64_t bit = std::uint64_t{1} << (x % 64);
  std::uint64_t& word = row(y)[x / 64];
  word = alive ? word | bit : word & ~bit;
}

void Board::set_run(int x, int y, int length) {
  for (const int end = x + length; x < end;) {
    const int in_word = std::min(end - x, 64 - x % 64);
    row(y)[x / 64] |= all_ones >> (64 - in_word) << (x % 64);
    x += in_word;
  }
}

int Board::run_length(int x, int y) const {
  const std::uint64_t state = get(x, y) ? all_ones : 0;
  for (int end = x; end < size_.width; end += 64 - end % 64) {
    const std::uint64_t differences = (row(y)[end / 64] ^ state) >> (end % 64);
    if (differences != 0) return end + std::countr_zero(differences) - x;
  }
  return size_.width - x;
}

std::uint64_t Board::population() const {
  std::uint64_t count = 0;
  for (const std::uint64_t word : words_) count += std::popcount(word);
  return count;
}

Box Board::live_box() const {
  int left = size_.width;
  int top = size_.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; x += 64) {
      const std::uint64_t word = row(y)[x / 64];
      if (word == 0) continue;
      left = std::min(left, x + std::countr_zero(word));
      right = std::max(right, x + 64 - std::countl_zero(word));
      top = std::min(top, y);
      bottom = y + 1;
    }
  }
  if (bottom == 0) return {};
  return {{left, top}, {right - left, bottom - top}};
}

}  // namespace life
