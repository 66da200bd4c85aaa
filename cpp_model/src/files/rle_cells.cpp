#include "files/rle_cells.hpp"

#include <fmt/format.h>

#include "ascii.hpp"
#include "files/rle_header.hpp"
#include "quote.hpp"

namespace life {
namespace {

constexpr std::int64_t max_count = (std::int64_t{1} << 32) - 1;

enum class Symbol : std::uint8_t { dead, alive, row_end };

// Live cells in one row, in board coordinates.
struct Run {
  int x = 0;
  int y = 0;
  int length = 0;
};

class RunReader {
 public:
  RunReader(TextCursor text, bool history, const Layout& layout)
      : text_(text), history_(history), layout_(layout), pen_(layout.corner) {}

  // None at the end of the pattern.
  std::optional<Run> next_run() {
    while (true) {
      const std::optional<std::int64_t> count = read_count();
      if (text_.at_end() && count) text_.refuse(Cause::format, "the file ends after a count");
      if (text_.at_end() || text_.peek() == '!') return std::nullopt;

      const Symbol symbol = classify(text_.peek());
      const std::int64_t length = count.value_or(1);
      if (length == 0) text_.refuse(Cause::format, "a count must be 1 or more");
      if (symbol == Symbol::alive) check_on_board(length);
      if (text_.peek() == 'F' && !first_f_) first_f_ = text_;
      text_.next();

      const Point start = pen_;
      pen_ = symbol == Symbol::row_end ? Point{layout_.corner.x, start.y + length}
                                       : Point{start.x + length, start.y};
      if (symbol == Symbol::alive) {
        return Run{static_cast<int>(start.x), static_cast<int>(start.y), static_cast<int>(length)};
      }
    }
  }

  [[nodiscard]] std::optional<TextCursor> first_f() const { return first_f_; }

 private:
  void skip_gaps_and_comments() {
    bool at_line_start = false;
    while (!text_.at_end()) {
      const char c = text_.peek();
      if (c == '#' && at_line_start) {
        text_.skip_to_line_end();
      } else if (is_line_end(c) || is_blank(c)) {
        at_line_start |= is_line_end(text_.next());
      } else {
        return;
      }
    }
  }

  std::optional<std::int64_t> read_count() {
    std::optional<std::int64_t> count;
    for (skip_gaps_and_comments(); is_digit(text_.peek()); skip_gaps_and_comments()) {
      count = count.value_or(0) * 10 + (text_.peek() - '0');
      if (*count > max_count) {
        text_.refuse(Cause::too_large, fmt::format("a count must not exceed {}", max_count));
      }
      text_.next();
    }
    return count;
  }

  [[nodiscard]] Symbol classify(char c) const {
    if (c == 'b' || c == '.') return Symbol::dead;
    if (c == 'o' || c == 'A' || c == 'x' || c == 'y') return Symbol::alive;
    if (c == '$') return Symbol::row_end;
    if (history_ && (c == 'C' || c == 'E')) return Symbol::alive;
    if (history_ && (c == 'B' || c == 'D' || c == 'F')) return Symbol::dead;
    if (c >= 'B' && c <= 'X') {
      text_.refuse(Cause::state, fmt::format("\"{}\" is cell state {}, but the rule has only {}", c,
                                             c - 'A' + 1, history_ ? "0 to 6" : "dead and alive"));
    }
    text_.refuse(Cause::format, fmt::format("expected a count, b, o, $ or !, but found {}",
                                            quote(text_.rest_of_line())));
  }

  void check_on_board(std::int64_t length) const {
    const bool too_wide = pen_.x + length > layout_.board.width;
    if (!too_wide && pen_.y < layout_.board.height) return;
    text_.refuse(Cause::too_large, "a live cell lies beyond " +
                                       (too_wide ? describe_limit("width", layout_.board.width)
                                                 : describe_limit("height", layout_.board.height)));
  }

  TextCursor text_;
  bool history_;
  Layout layout_;
  Point pen_;
  std::optional<TextCursor> first_f_;
};

}  // namespace

std::optional<TextCursor> send_rle_cells(TextCursor cells, bool history, const Layout& layout,
                                         CellSink& sink) {
  RunReader reader(cells, history, layout);
  while (const std::optional<Run> run = reader.next_run()) {
    sink.take_run({run->x - layout.corner.x, run->y - layout.corner.y}, run->length);
  }
  return reader.first_f();
}

Board read_rle_cells(TextCursor cells, bool history, const Layout& layout) {
  RunReader reader(cells, history, layout);
  Board board(layout.board);
  while (const std::optional<Run> run = reader.next_run()) {
    board.set_run(run->x, run->y, run->length);
  }
  return board;
}

}  // namespace life
