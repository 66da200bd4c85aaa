#include "life/plane.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "arithmetic.hpp"
#include "bits.hpp"

namespace life {
namespace {

std::vector<CellWord> words_of(const Board& board, Point corner) {
  std::vector<CellWord> words;
  for (int y = 0; y < board.size().height; ++y) {
    CellWord word{static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y + y)};
    for (const std::uint64_t cells : board.row(y)) {
      if (cells != 0) words.push_back({word.x, word.y, cells});
      word.x += 64;
    }
  }
  return words;
}

}  // namespace

Plane::Plane(std::vector<CellWord> words) : words_(std::move(words)) {
  for (std::size_t i = 0, given = words_.size(); i < given; ++i) {
    const auto [x, y, cells] = words_[i];
    const int shift = wrap(x, 64);
    if (shift == 0) continue;
    words_[i] = {x - shift, y, cells << shift};
    if (const std::uint64_t rest = cells >> (64 - shift))
      words_.push_back({x - shift + 64, y, rest});
  }
  std::erase_if(words_, [](const CellWord& word) { return word.cells == 0; });

  const auto place = [](const CellWord& word) { return std::pair(word.y, word.x); };
  // They mostly come as a few sorted stretches, which suits a merge.
  if (!std::ranges::is_sorted(words_, {}, place)) std::ranges::stable_sort(words_, {}, place);
  std::size_t kept = 0;
  for (const CellWord word : words_) {
    if (kept > 0 && place(words_[kept - 1]) == place(word)) {
      words_[kept - 1].cells |= word.cells;
    } else {
      words_[kept++] = word;
    }
  }
  words_.resize(kept);
}

Plane::Plane(const Board& board, Point corner) : Plane(words_of(board, corner)) {}

std::uint64_t Plane::population() const {
  std::uint64_t count = 0;
  for (const CellWord& word : words_) count += std::popcount(word.cells);
  return count;
}

Box Plane::live_box() const {
  BoxFinder finder;
  for (const CellWord& word : words_) finder.add({word.x, word.y}, word.cells);
  return finder.box();
}

Board Plane::cut(Box box) const {
  Board board(box.size);
  for (const CellWord& word : words_) {
    add_word(board, {word.x - box.corner.x, word.y - box.corner.y}, word.cells);
  }
  return board;
}

}  // namespace life
