#include "files/pattern_view.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "bits.hpp"
#include "files/placement.hpp"

namespace life {
namespace {

using RunVisitor = std::function<void(Point, std::int64_t)>;
using RowVisitor = std::function<void(std::span<std::uint64_t>)>;

class RunJoiner final : public CellSink {
 public:
  explicit RunJoiner(const RunVisitor& visit) : visit_(visit) {}

  void take_run(Point first, std::int64_t length) override {
    if (first != Point{first_.x + length_, first_.y}) {
      finish();
      first_ = first;
    }
    length_ += length;
  }
  void take_word(Point first, std::uint64_t cells) override {
    while (cells != 0) {
      const int start = std::countr_zero(cells);
      const int length = std::countr_one(cells >> start);
      take_run({first.x + start, first.y}, length);
      cells &= ~low_bits(start + length);
    }
  }
  void finish() {
    if (length_ > 0) visit_(first_, std::exchange(length_, 0));
  }

 private:
  const RunVisitor& visit_;
  Point first_;
  std::int64_t length_ = 0;
};

class RowGatherer final : public CellSink {
 public:
  RowGatherer(Box frame, const RowVisitor& visit)
      : next_(frame.corner), row_({frame.size.width, 1}), visit_(visit) {}

  void take_run(Point first, std::int64_t length) override {
    finish_rows_before(first.y);
    row_.set_run(first.x - next_.x, 0, length);
  }
  void take_word(Point first, std::uint64_t cells) override {
    finish_rows_before(first.y);
    add_word(row_, {first.x - next_.x, 0}, cells);
  }
  void finish_rows_before(std::int64_t y) {
    for (; next_.y < y; ++next_.y) {
      visit_(row_.row(0));
      std::ranges::fill(row_.row(0), 0);
    }
  }

 private:
  Point next_;
  Board row_;
  const RowVisitor& visit_;
};

CellSource source_of(const Board& board, Point corner) {
  return [&board, corner](CellSink& sink) { send_board(board, corner, sink); };
}

}  // namespace

std::string PatternView::rule_text() const {
  return to_string(rule) + (grid ? ":" + to_string(*grid) : "");
}

std::string PatternView::metadata_lines() const {
  if (rule == Rule{} && !grid) return "";
  return "#R " + rule_text() + "\n" +
         (needs_generation() ? "#G " + std::to_string(generation) + "\n" : "");
}

void PatternView::for_each_run(const RunVisitor& visit) const {
  RunJoiner joiner(visit);
  cells(joiner);
  joiner.finish();
}

void PatternView::for_each_row(Box frame, const RowVisitor& visit) const {
  RowGatherer gatherer(frame, visit);
  cells(gatherer);
  gatherer.finish_rows_before(frame.corner.y + frame.size.height);
}

PatternView view_of(const Board& board) {
  const Point corner = golly_corner(board.size());
  Box box = board.live_box();
  if (box.size.width > 0) box.corner = {box.corner.x + corner.x, box.corner.y + corner.y};
  return {source_of(board, corner), box};
}

PatternView view_of(const World& world) {
  PatternView view = view_of(world.board);
  view.rule = world.rule;
  if (world.edges != Edges::open) view.grid = Grid{world.edges, world.board.size()};
  view.generation = world.generation;
  return view;
}

PatternView view_of(const UnboundedWorld& world) {
  return {.cells = source_of(world.plane),
          .box = world.plane.live_box(),
          .rule = world.rule,
          .grid = world.strip.size == Size{} ? std::nullopt : std::optional(world.strip),
          .generation = world.generation,
          .tree = &world.plane};
}

PatternView view_of(const Pattern& pattern) {
  const PatternSummary& summary = pattern.summary;
  const Plane* const tree = std::get_if<Plane>(&pattern.cells);
  return {tree ? source_of(*tree) : source_of(std::get<Board>(pattern.cells), summary.box.corner),
          summary.box,
          summary.rule,
          summary.grid,
          summary.generation,
          pattern.comments,
          tree};
}

}  // namespace life
