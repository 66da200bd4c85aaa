#include "support/boards.hpp"

#include "life/files.hpp"

namespace life::test {

World world_from_rle(std::string_view rle, Size board, std::optional<Edges> edges) {
  return read_pattern({FileKind::rle, std::string(rle)}, {board, std::nullopt, edges}).world;
}

std::vector<Point> live_cells(const Board& board, Point origin) {
  std::vector<Point> cells;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      if (board.get(x, y)) cells.push_back({x - origin.x, y - origin.y});
    }
  }
  return cells;
}

std::vector<Point> shape_of(const Board& board) {
  return live_cells(board, board.live_box().corner);
}

testing::AssertionResult same_board(const Board& expected, const Board& actual) {
  if (expected == actual) return testing::AssertionSuccess();
  if (expected.size() != actual.size()) {
    return testing::AssertionFailure() << "the board is " << to_string(actual.size())
                                       << " and should be " << to_string(expected.size());
  }
  for (int y = 0; y < expected.size().height; ++y) {
    for (int x = 0; x < expected.size().width; ++x) {
      if (expected.get(x, y) == actual.get(x, y)) continue;
      return testing::AssertionFailure()
             << "cell " << x << "," << y << " should be " << (expected.get(x, y) ? "alive" : "dead")
             << "; the population is " << actual.population() << " and should be "
             << expected.population();
    }
  }
  return testing::AssertionFailure() << "the cells agree, but a bit past the width is set";
}

testing::AssertionResult same_world(const World& expected, const World& actual) {
  const auto settings = [](const World& world) {
    return to_string(world.rule) + ", " + std::string(label_of(world.edges)) + ", generation " +
           std::to_string(world.generation);
  };
  if (settings(expected) != settings(actual)) {
    return testing::AssertionFailure()
           << "the world is " << settings(actual) << " and should be " << settings(expected);
  }
  return same_board(expected.board, actual.board);
}

}  // namespace life::test

namespace life {

void PrintTo(Cause cause, std::ostream* out) { *out << to_string(cause); }
void PrintTo(Edges edges, std::ostream* out) { *out << to_string(edges); }
void PrintTo(Point point, std::ostream* out) { *out << point.x << ',' << point.y; }
void PrintTo(Size size, std::ostream* out) { *out << to_string(size); }
void PrintTo(const Box& box, std::ostream* out) {
  *out << to_string(box.size) << " at " << box.corner.x << ',' << box.corner.y;
}
void PrintTo(const Rule& rule, std::ostream* out) { *out << to_string(rule); }
void PrintTo(const RuleSummary& rule, std::ostream* out) { *out << to_string(rule); }
void PrintTo(Zoom zoom, std::ostream* out) { *out << to_string(zoom); }
void PrintTo(Speed speed, std::ostream* out) { *out << to_string(speed); }
void PrintTo(const Status& status, std::ostream* out) { *out << to_string(status); }

}  // namespace life
