#include "life/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "bits.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr std::uint64_t all_ones = ~std::uint64_t{0};

Size checked(BoxSize size) {
  check_board_size(size);
  return narrowed(size);
}

}  // namespace

void check_board_size(BoxSize size) {
  if (size.width < 1 || size.height < 1) {
    throw InputError(Cause::format, "", "a board needs at least one cell a side");
  }
  if (size.width > max_board_side || size.height > max_board_side) {
    throw InputError(Cause::too_large, "",
                     fmt::format("a board has at most {} cells a side", max_board_side));
  }
}

std::string to_string(BoxSize size) { return fmt::format("{}x{}", size.width, size.height); }

std::string_view to_string(Edges edges) {
  constexpr std::array<std::string_view, 4> names{"dead", "torus", "open", "none"};
  return names.at(static_cast<std::size_t>(edges));
}

std::string_view label_of(Edges edges) {
  constexpr std::array<std::string_view, 4> labels{"dead edges", "torus", "open edges", "plane"};
  return labels.at(static_cast<std::size_t>(edges));
}

Board::Board(BoxSize size)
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

void Board::invert() {
  for (std::uint64_t& word : words_) word = ~word;
  for (int y = 0; y < size_.height; ++y) row(y).back() &= low_bits((size_.width - 1) % 64 + 1);
}

int Board::run_length(int x, int y) const {
  const std::uint64_t state = get(x, y) ? all_ones : 0;
  for (int end = x; end < size_.width; end += 64 - end % 64) {
    const std::uint64_t differences = (row(y)[end / 64] ^ state) >> (end % 64);
    if (differences != 0) return end + std::countr_zero(differences) - x;
  }
  return size_.width - x;
}

std::uint64_t Board::population() const { return bit_count(words_); }

// Once the box is wide, only the ends of a row need be read.
Box Board::live_box() const {
  BoxFinder finder;
  const auto is_live = [](std::uint64_t word) { return word != 0; };
  const auto first = std::find_if(words_.begin(), words_.end(), is_live);
  if (first == words_.end()) return {};
  const auto last = std::find_if(words_.rbegin(), words_.rend(), is_live).base() - 1;
  const auto add = [&](int y, int word) { finder.add({64 * word, y}, row(y)[word]); };
  const int words = row_words_;
  const int top = (first - words_.begin()) / words;
  const int bottom = (last - words_.begin()) / words;
  add(top, (first - words_.begin()) % words);
  add(bottom, (last - words_.begin()) % words);
  for (int y = top; y <= bottom; ++y) {
    const Box box = finder.box();
    for (int word = 0; word <= box.corner.x / 64; ++word) add(y, word);
    for (int word = (box.corner.x + box.size.width - 1) / 64; word < words; ++word) add(y, word);
  }
  return finder.box();
}

}  // namespace life
