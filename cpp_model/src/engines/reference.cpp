// Slides a 3x3 window along each row, and looks up what becomes of the cell in its middle.
#include <algorithm>
#include <array>
#include <vector>

#include "engines/board_engine.hpp"

namespace life {
namespace {

// A window is three columns of three bits, the leftmost column highest.
constexpr unsigned windows = 1U << 9;
using WindowTable = std::array<bool, windows>;

// A rule's own index goes by rows.
WindowTable tabulate(const Rule& rule) {
  WindowTable table{};
  for (unsigned window = 0; window < windows; ++window) {
    unsigned index = 0;
    for (int column = 0; column < 3; ++column) {
      for (int row = 0; row < 3; ++row) {
        index |= (window >> (3 * column + row) & 1U) << (3 * row + column);
      }
    }
    table[window] = rule.table()[index];
  }
  return table;
}

// For one row: each cell with the cells above and below it, as three bits. There is one more
// column at each end, so entry x + 1 is board column x.
class Columns {
 public:
  Columns(const Board& board, Edges edges)
      : board_(board), torus_(edges == Edges::torus), columns_(board.size().width + 2) {}

  // Drops the top cell of each column and adds row y at the bottom.
  void take_in_row(int y) {
    const auto [width, height] = board_.size();
    const bool outside = !torus_ && (y < 0 || y >= height);
    const std::span<const std::uint64_t> row = board_.row((y + height) % height);
    for (int first = 0; first < width; first += 64) {
      std::uint64_t cells = outside ? 0 : row[first / 64];
      for (std::uint16_t& column : of_word(first, 1)) {
        column = (column << 1 | (cells & 1U)) & 7U;
        cells >>= 1;
      }
    }
    if (torus_) {
      columns_.front() = columns_[width];
      columns_.back() = columns_[1];
    }
  }

  // Applies the table to the row in the middle of the columns.
  void step_row(const WindowTable& table, std::span<std::uint64_t> next_row) {
    unsigned window = columns_[0] << 3 | columns_[1];
    for (int first = 0; first < board_.size().width; first += 64) {
      std::uint64_t cells = 0;
      int bit = 0;
      for (const unsigned right_column : of_word(first, 2)) {
        window = window << 3 | right_column;
        cells |= std::uint64_t{table[window % windows]} << bit++;
      }
      next_row[first / 64] = cells;
    }
  }

 private:
  // One entry for each cell of the word that starts at column `first`.
  std::span<std::uint16_t> of_word(int first, int offset) {
    return std::span(columns_).subspan(first + offset, std::min(64, board_.size().width - first));
  }

  const Board& board_;
  bool torus_;
  std::vector<std::uint16_t> columns_;
};

// For a generation that took open edges for dead ones.
void apply_open_edges(const World& world, Board& next) {
  if (world.edges != Edges::open) return;
  const auto [width, height] = next.size();
  for (int y = 0; y < height; ++y) {
    const int to_next_outer_cell = y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1);
    for (int x = 0; x < width; x += to_next_outer_cell) {
      if (world.board.get(x, y)) next.set(x, y, false);
    }
  }
}

class ReferenceEngine final : public BoardEngine {
 public:
  ReferenceEngine() : BoardEngine(1) {}

  [[nodiscard]] std::string_view name() const override { return "reference"; }

 private:
  int pass(const World& world, Board& next, std::uint64_t /*wanted*/) override {
    if (world.rule != rule_) {
      rule_ = world.rule;
      tables_ = {tabulate(rule_.at(0)), tabulate(rule_.at(1))};
    }
    Columns columns(world.board, world.edges);
    columns.take_in_row(-1);
    columns.take_in_row(0);
    for (int y = 0; y < next.size().height; ++y) {
      columns.take_in_row(y + 1);
      columns.step_row(tables_[world.generation % 2], next.row(y));
    }
    apply_open_edges(world, next);
    return 1;
  }

  Rule rule_;  // of the tables, which are for even and odd generations
  std::array<WindowTable, 2> tables_{tabulate(rule_), tabulate(rule_)};
};

}  // namespace

std::unique_ptr<Engine> make_reference_engine() { return std::make_unique<ReferenceEngine>(); }

}  // namespace life
