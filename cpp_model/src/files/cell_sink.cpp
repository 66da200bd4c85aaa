#include "files/cell_sink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "bits.hpp"
#include "life/error.hpp"

namespace life {
namespace {

class Surveyor final : public CellSink {
 public:
  void take_run(Point first, std::int64_t length) override {
    add({first, {first.x + length, first.y + 1}}, length);
  }
  void take_word(Point first, std::uint64_t cells) override {
    add(extent_of_word(first, cells), std::popcount(cells));
  }

  [[nodiscard]] const Survey& survey() const { return survey_; }

 private:
  void add(const Extent& stretch, std::uint64_t population) {
    const Point first_word{stretch.first.x >> 6, stretch.first.y};
    const bool shares_a_word = survey_.words > 0 && first_word == last_word_;
    last_word_ = {(stretch.end.x - 1) >> 6, stretch.first.y};
    survey_.words += last_word_.x - first_word.x + (shares_a_word ? 0 : 1);
    survey_.population += population;
    survey_.extent.include(stretch);
  }

  Survey survey_;
  Point last_word_;
};

class BoardFiller final : public CellSink {
 public:
  BoardFiller(Board& board, Point shift) : board_(board), shift_(shift) {}

  void take_run(Point first, std::int64_t length) override {
    board_.set_run(first.x + shift_.x, first.y + shift_.y, length);
  }
  void take_word(Point first, std::uint64_t cells) override {
    add_word(board_, {first.x + shift_.x, first.y + shift_.y}, cells);
  }

 private:
  Board& board_;
  Point shift_;
};

class WordCollector final : public CellSink {
 public:
  WordCollector(std::vector<CellWord>& words, Point shift) : words_(words), shift_(shift) {}

  void take_run(Point first, std::int64_t length) override {
    for (; length > 0; first.x += 64, length -= 64) {
      take_word(first, low_bits(std::min<std::int64_t>(length, 64)));
    }
  }
  void take_word(Point first, std::uint64_t cells) override {
    const std::int64_t x = first.x + shift_.x;
    const int bit = x & 63;
    add_aligned({x - bit, first.y + shift_.y}, cells << bit);
    if (bit > 0) add_aligned({x - bit + 64, first.y + shift_.y}, cells >> (64 - bit));
  }

 private:
  void add_aligned(Point first, std::uint64_t cells) {
    if (cells == 0) return;
    if (words_.empty() || words_.back().x != first.x || words_.back().y != first.y) {
      words_.push_back({first.x, first.y});
    }
    words_.back().cells |= cells;
  }

  std::vector<CellWord>& words_;
  Point shift_;
};

}  // namespace

Extent Extent::moved(Point by) const {
  if (empty()) return {};
  return {{first.x + by.x, first.y + by.y}, {end.x + by.x, end.y + by.y}};
}

bool Extent::lies_within(const Extent& room) const {
  return first.x >= room.first.x && end.x <= room.end.x &&  //
         first.y >= room.first.y && end.y <= room.end.y;
}

void Extent::include(const Extent& other) {
  if (empty()) *this = other;
  if (other.empty()) return;
  first = {std::min(first.x, other.first.x), std::min(first.y, other.first.y)};
  end = {std::max(end.x, other.end.x), std::max(end.y, other.end.y)};
}

Extent extent_of(Box box) {
  return {box.corner, {box.corner.x + box.size.width, box.corner.y + box.size.height}};
}

Extent extent_of_word(Point first, std::uint64_t cells) {
  if (cells == 0) return {};
  return {{first.x + std::countr_zero(cells), first.y},
          {first.x + 64 - std::countl_zero(cells), first.y + 1}};
}

Survey survey_cells(const CellSource& source) {
  Surveyor surveyor;
  source(surveyor);
  return surveyor.survey();
}

void check_unpacked_size(const Survey& survey, std::uint64_t allowance) {
  if (survey.words <= max_unpacked_words + allowance) return;
  throw InputError(Cause::too_large, "",
                   fmt::format("the cells unpack to more than {} MiB", max_unpacked_bytes >> 20));
}

void send_board(const Board& board, Point corner, CellSink& sink) {
  for (int y = 0; y < board.size().height; ++y) {
    Point first{corner.x, corner.y + y};
    for (const std::uint64_t cells : board.row(y)) {
      if (cells != 0) sink.take_word(first, cells);
      first.x += 64;
    }
  }
}

CellSource source_of(const Plane& plane) {
  return [plane](CellSink& sink) {
    plane.for_each_word([&](const CellWord& word) {
      sink.take_word({word.x, word.y}, word.cells);
    });
  };
}

Board store_on_board(const CellSource& source, Size size, Point shift) {
  Board board(size);
  BoardFiller filler(board, shift);
  source(filler);
  return board;
}

Plane store_on_plane(const CellSource& source, const Survey& survey, Point shift) {
  std::vector<CellWord> words;
  // The shift may split any word in two. Room that is never touched costs no memory.
  words.reserve(shift.x % 64 == 0 ? survey.words : 2 * survey.words);
  WordCollector collector(words, shift);
  source(collector);
  return Plane(std::move(words));
}

}  // namespace life
