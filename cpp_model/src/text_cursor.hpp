// A reading position in text, which can say where it is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/error.hpp"

namespace life {

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view file);

class TextCursor {
 public:
  explicit TextCursor(std::string_view text) : text_(text) {}

  [[nodiscard]] bool at_end() const { return offset_ == text_.size(); }
  [[nodiscard]] bool at_line_end() const;
  // The end of the text reads as a line end, so that the last line needs no special case.
  [[nodiscard]] char peek() const { return at_end() ? '\n' : text_[offset_]; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }
  [[nodiscard]] std::string_view rest_of_line() const;

  // Must not be at the end.
  char next() { return text_[offset_++]; }

  // Each of these moves past what it names if that comes next, and otherwise stays.
  bool take(char c);
  bool take(std::string_view word);
  bool take_in_any_case(std::string_view lower_case_word);
  // A number above `ceiling` reads as `ceiling`, so that no run of digits can overflow.
  std::optional<std::int64_t> take_number(std::int64_t ceiling);
  // A width or height. One that no board can have reads as max_board_side + 1.
  std::optional<int> take_side();

  void skip_blanks();
  void skip_blanks_and_line_ends();
  // The same, and whether any text is left.
  bool skip_to_next_word();
  void skip_to_line_end();
  // The same, and past the line's end.
  void skip_line();

  // "line 3, column 7". It counts from the start of the text, so it is for messages only.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void refuse(Cause cause, const std::string& detail) const;
  // "expected `wanted`, but found" and what comes next.
  [[noreturn]] void refuse_as_not(Cause cause, std::string_view wanted) const;

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
};

// Past any byte order mark, blanks and empty lines.
[[nodiscard]] TextCursor at_first_word(std::string_view file);

}  // namespace life
