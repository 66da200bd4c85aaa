#include "files/text_header.hpp"

#include <fmt/format.h>

#include <limits>

#include "ascii.hpp"
#include "files/cell_sink.hpp"
#include "files/other_formats.hpp"

namespace life {
namespace {

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool has_rle_marks(std::string_view text) { return text.find_first_of("$!") != text.npos; }

// Where the cells start in the rest of a header line, if a web page has eaten the line's end.
std::optional<std::size_t> cells_within(std::string_view line) {
  if (!has_rle_marks(line)) return std::nullopt;
  for (std::size_t start = 0; start != line.npos;) {
    const std::size_t end = line.find_first_of(" \t", start);
    const std::string_view word = line.substr(start, end - start);
    const bool is_row =
        has_only(word, "0123456789bo") && (word.ends_with('b') || word.find('o') != word.npos);
    if (has_rle_marks(word) || is_row) return start;
    start = line.find_first_not_of(" \t", end);
  }
  return std::nullopt;
}

class HeaderReader {
 public:
  HeaderReader(std::string_view file, Spellings spellings)
      : spellings_(spellings), text_(without_byte_order_mark(file)) {
    header_.is_plaintext = is_plaintext(file, spellings);
  }

  TextHeader read() {
    header_.is_plaintext ? read_plaintext_comments() : read_rle_lines();
    if (rule_start_) header_.rule_place = rule_start_->place();
    header_.cells = text_;
    return header_;
  }

 private:
  // It stops before the first row's blanks, which may be dead cells.
  void read_plaintext_comments() {
    for (TextCursor line = text_; !text_.at_end(); line = text_) {
      if (take_after_blanks('!')) {
        if (text_.take("CXRLE")) read_position_and_generation();
        if (text_.take("Rule:")) read_rule();
      } else if (!text_.at_line_end()) {
        text_ = line;
        break;
      }
      text_.skip_line();
    }
    header_.position.reset();
  }

  void read_rle_lines() {
    for (text_.skip_blanks_and_line_ends(); at_comment(); text_.skip_blanks_and_line_ends()) {
      if (text_.take("#CXRLE")) read_position_and_generation();
      if (text_.take("#r")) read_rule();
      text_.skip_to_line_end();
    }
    const char first = text_.peek();
    if (to_lower(first) == 'x') {
      read_header_line();
    } else if (text_.at_end()) {
      text_.refuse(Cause::format, "the file ends before any pattern starts");
    } else if (!is_digit(first) && first != 'b' && first != 'o' && first != '$') {
      const std::optional<std::string> other = describe_text_format(text_.rest_of_line());
      if (other) text_.refuse(Cause::format, *other);
      refuse_as_not("an RLE header such as \"x = 3, y = 3\"");
    }
  }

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
    if (!take_after_blanks(',')) refuse_as_not("a comma, as in Pos=-40,17");
    header_.position = Point{x, read_coordinate()};
  }

  std::int64_t read_coordinate() {
    const bool negative = take_after_blanks('-');
    text_.skip_blanks();
    const std::optional<std::int64_t> distance = text_.take_number(max_file_coordinate);
    if (!distance) refuse_as_not("a whole number, as in Pos=-40,17");
    return negative ? -*distance : *distance;
  }

  void read_generation() {
    text_.skip_blanks();
    const std::optional<std::uint64_t> generation = take_generation(text_);
    if (!generation) refuse_as_not("a whole number without a sign, as in Gen=250");
    header_.generation = *generation;
  }

  void read_header_line() {
    header_.has_header_line = true;
    header_.size.width = read_side("x");
    take_after_blanks(',');
    header_.size.height = read_side("y");
    take_after_blanks(',');
    text_.skip_blanks();
    if (text_.at_line_end() || cells_on_this_line() == 0) return;
    read_name("rule");
    read_rule();
    if (const std::size_t cells = cells_on_this_line().value_or(0); cells > 0) {
      header_.rule.resize(cells);
    }
    text_.take(header_.rule);
  }

  [[nodiscard]] std::optional<std::size_t> cells_on_this_line() const {
    return spellings_ == Spellings::all ? cells_within(text_.rest_of_line()) : std::nullopt;
  }

  int read_side(std::string_view name) {
    read_name(name);
    const std::optional<int> side = text_.take_number(std::numeric_limits<int>::max());
    if (!side) refuse_as_not(fmt::format("a whole number after \"{} =\"", name));
    return *side;
  }

  void read_name(std::string_view name) {
    text_.skip_blanks();
    if (!text_.take_in_any_case(name)) refuse_as_not(fmt::format("\"{} =\"", name));
    if (!take_after_blanks('=')) refuse_as_not(fmt::format("\"=\" after \"{}\"", name));
    text_.skip_blanks();
  }

  // Only the last rule counts, so an earlier one is never parsed.
  void read_rule() {
    text_.skip_blanks();
    rule_start_ = text_;
    header_.rule = text_.rest_of_line();
  }

  bool take_after_blanks(char c) {
    text_.skip_blanks();
    return text_.take(c);
  }

  [[noreturn]] void refuse_as_not(std::string_view wanted) const {
    text_.refuse_as_not(Cause::format, wanted);
  }

  Spellings spellings_;
  TextCursor text_;
  std::optional<TextCursor> rule_start_;
  TextHeader header_;
};

}  // namespace

bool is_plaintext(std::string_view file, Spellings spellings) {
  TextCursor text = at_first_word(file);
  if (std::string_view("!.O*").find(text.peek()) != std::string_view::npos) return true;
  // RLE may start so too, but would have a count or a mark somewhere.
  if (text.peek() != 'o' || spellings != Spellings::all) return false;
  for (; text.skip_to_next_word(); text.skip_to_line_end()) {
    if (text.peek() != '!' && !has_only(text.rest_of_line(), ".oO* \t")) return false;
  }
  return true;
}

TextHeader read_text_header(std::string_view file, Spellings spellings) {
  return HeaderReader(file, spellings).read();
}

}  // namespace life
