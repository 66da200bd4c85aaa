#include "files/rle_cells.hpp"

#include <fmt/format.h>

#include "ascii.hpp"

namespace life {
namespace {

enum class Symbol : std::uint8_t { dead, alive, row_end };

class RunReader {
 public:
  RunReader(const TextHeader& header, int states, Room room)
      : header_(header), text_(header.cells), states_(states), room_(room) {}

  void send_cells(CellSink& sink) {
    for (Point pen;; text_.next()) {
      const std::optional<std::int64_t> count = read_count();
      if (text_.at_end()) return check_ending(count.has_value(), pen.y + (pen.x > 0 ? 1 : 0));
      if (text_.peek() == '!') return;

      const Symbol symbol = read_symbol();
      const std::int64_t length = count.value_or(1);
      if (length == 0) text_.refuse(Cause::format, "a count must be 1 or more");
      if (symbol == Symbol::alive) {
        room_.take_run(pen, length, text_);
        sink.take_run(pen, length);
      }
      if (symbol == Symbol::row_end) may_be_rows_ = false;
      pen = symbol == Symbol::row_end ? Point{0, pen.y + length} : Point{pen.x + length, pen.y};
    }
  }

 private:
  void check_ending(bool after_count, std::int64_t rows) const {
    if (after_count) text_.refuse(Cause::format, "the file ends after a count");
    if (rows >= header_.size.height) return;
    text_.refuse(Cause::format,
                 fmt::format("the file is cut short: it has no !, and only {} of its {} rows", rows,
                             header_.size.height));
  }

  void skip_gaps_and_comments() {
    for (bool at_line_start = false;;) {
      if (may_be_rows_ && text_.at_line_end()) {
        text_.refuse(Cause::format,
                     "this line has no count, $ or !, as RLE would; rows of plaintext are . and O, "
                     "and their comments start with !");
      }
      if (text_.at_end()) return;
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
      may_be_rows_ = false;
      count = count.value_or(0) * 10 + (text_.peek() - '0');
      if (*count > max_rle_count) {
        text_.refuse(Cause::too_large, fmt::format("a count must not exceed {}", max_rle_count));
      }
      text_.next();
    }
    return count;
  }

  // It stays at the symbol's last character.
  Symbol read_symbol() {
    const char c = text_.peek();
    if (c == 'b' || c == '.') return Symbol::dead;
    if (c == 'o' || c == 'A' || c == 'x' || c == 'y') return Symbol::alive;
    if (c == '$') return Symbol::row_end;
    constexpr int lettered_states = 'X' - 'A' + 1;
    if (states_ > lettered_states + 1 && text_.rest().starts_with("pA")) {
      text_.next();
      return Symbol::alive;
    }
    if (c >= 'B' && c <= 'X') {
      return is_live_state(c - 'A' + 1, states_, text_) ? Symbol::alive : Symbol::dead;
    }
    text_.refuse_as_not(Cause::format, "a count, b, o, $ or !");
  }

  const TextHeader& header_;
  TextCursor text_;
  int states_;
  Room room_;
  bool may_be_rows_ = !header_.has_header_line;
};

}  // namespace

void send_rle_cells(const TextHeader& header, int states, Room room, CellSink& sink) {
  RunReader(header, states, room).send_cells(sink);
}

bool is_live_state(std::int64_t state, int states, const TextCursor& text) {
  constexpr int boundary_state = 6;
  if (state >= states) {
    text.refuse(Cause::state,
                fmt::format("this is cell state {}, but the rule has only {}", state,
                            states == 2 ? "dead and alive" : fmt::format("0 to {}", states - 1)));
  }
  if (state == boundary_state) {
    text.refuse(Cause::state,
                "cell state 6 kills its neighbours, which no rule of two states can do; in Golly, "
                "replace it or run it there");
  }
  return state % 2 == 1;
}

}  // namespace life
