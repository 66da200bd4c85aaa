#include "files/rle_header.hpp"

#include <fmt/format.h>

#include "ascii.hpp"
#include "files/other_formats.hpp"

namespace life {
namespace {

// Any coordinate this far out is off every board, which is all that placement needs to know.
constexpr std::int64_t far_away = std::int64_t{1} << 32;

class HeaderReader {
 public:
  explicit HeaderReader(std::string_view file)
      : file_(file), text_(without_byte_order_mark(file)) {}

  RleHeader read() {
    for (text_.skip_blanks_and_line_ends(); at_comment(); text_.skip_blanks_and_line_ends()) {
      if (text_.take("#CXRLE")) read_position_and_generation();
      if (text_.take("#r")) read_rule();
      text_.skip_to_line_end();
    }
    const char first = text_.peek();
    if (to_lower(first) == 'x') {
      read_header_line();
    } else if (text_.at_end()) {
      refuse("the file ends before any pattern starts");
    } else if (!is_digit(first) && first != 'b' && first != 'o' && first != '$') {
      refuse(describe_text_format(text_.rest_of_line())
                 .value_or(expectation("an RLE header such as \"x = 3, y = 3\"")));
    }
    if (rule_start_) {
      header_.rule = rule_start_->rest_of_line();
      header_.rule_place = rule_start_->place();
    }
    header_.cells = text_;
    return header_;
  }

 private:
  [[nodiscard]] bool at_comment() const {
    return text_.peek() == '#' && !text_.rest().starts_with("#Life 1.0");
  }

  void read_position_and_generation() {
    while (!text_.at_line_end()) {
      if (text_.take("Pos")) {
        if (take_after_blanks('=')) read_position();
      } else if (text_.take("Gen")) {
        if (take_after_blanks('=')) read_generation();
      } else {
        text_.next();
      }
    }
  }

  void read_position() {
    const std::int64_t x = read_coordinate();
    if (!take_after_blanks(',')) refuse(expectation("a comma, as in Pos=-40,17"));
    header_.position = Point{x, read_coordinate()};
  }

  std::int64_t read_coordinate() {
    const bool negative = take_after_blanks('-');
    text_.skip_blanks();
    const std::optional<std::int64_t> distance = text_.take_number(far_away);
    if (!distance) refuse(expectation("a whole number, as in Pos=-40,17"));
    return negative ? -*distance : *distance;
  }

  void read_generation() {
    text_.skip_blanks();
    const std::optional<std::uint64_t> generation = take_generation(text_);
    if (!generation) refuse(expectation("a whole number without a sign, as in Gen=250"));
    header_.generation = *generation;
  }

  void read_header_line() {
    header_.size_place = text_.place();
    header_.size.width = read_side("x");
    take_after_blanks(',');
    header_.size.height = read_side("y");
    take_after_blanks(',');
    text_.skip_blanks();
    if (text_.at_line_end()) return;
    read_name("rule");
    read_rule();
    text_.skip_to_line_end();
  }

  int read_side(std::string_view name) {
    read_name(name);
    const std::optional<int> side = text_.take_side();
    if (!side) refuse(expectation(fmt::format("a whole number after \"{} =\"", name)));
    return *side;
  }

  void read_name(std::string_view name) {
    text_.skip_blanks();
    if (!text_.take_in_any_case(name)) refuse(expectation(fmt::format("\"{} =\"", name)));
    if (!take_after_blanks('=')) refuse(expectation(fmt::format("\"=\" after \"{}\"", name)));
    text_.skip_blanks();
  }

  // Only the last rule counts, so an earlier one is never parsed.
  void read_rule() {
    text_.skip_blanks();
    rule_start_ = text_;
  }

  bool take_after_blanks(char c) {
    text_.skip_blanks();
    return text_.take(c);
  }

  [[nodiscard]] std::string expectation(std::string_view wanted) const {
    return text_.expectation(wanted);
  }

  [[noreturn]] void refuse(const std::string& detail) const {
    if (const auto other = describe_binary_format(file_)) {
      throw InputError(Cause::format, "", *other);
    }
    text_.refuse(Cause::format, detail);
  }

  std::string_view file_;
  TextCursor text_;
  std::optional<TextCursor> rule_start_;
  RleHeader header_;
};

}  // namespace

RleHeader read_rle_header(std::string_view file) { return HeaderReader(file).read(); }

void check_header_fits(const RleHeader& header, Size room) {
  const bool too_wide = header.size.width > room.width;
  if (!too_wide && header.size.height <= room.height) return;
  throw InputError(Cause::too_large, header.size_place,
                   too_wide
                       ? "the header's x is more than " + describe_limit("width", room.width)
                       : "the header's y is more than " + describe_limit("height", room.height));
}

std::string describe_limit(std::string_view dimension, int cells) {
  if (cells > max_board_side) return fmt::format("the {} of an unbounded board", dimension);
  return fmt::format("the {} {} of {} cells",
                     cells == max_board_side ? "largest board's" : "board's", dimension, cells);
}

}  // namespace life
