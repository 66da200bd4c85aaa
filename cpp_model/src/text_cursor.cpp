#include "text_cursor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ascii.hpp"
#include "life/board.hpp"
#include "quote.hpp"

namespace life {

std::string_view without_byte_order_mark(std::string_view file) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return file.substr(file.starts_with(mark) ? mark.size() : 0);
}

TextCursor at_first_word(std::string_view file) {
  TextCursor text(without_byte_order_mark(file));
  text.skip_blanks_and_line_ends();
  return text;
}

bool TextCursor::at_line_end() const { return is_line_end(peek()); }

std::string_view TextCursor::rest_of_line() const {
  const std::string_view ahead = rest();
  return {ahead.begin(), std::ranges::find_if(ahead, [](char c) { return is_line_end(c); })};
}

bool TextCursor::take(char c) { return take(std::string_view(&c, 1)); }

bool TextCursor::take(std::string_view word) {
  if (!rest().starts_with(word)) return false;
  offset_ += word.size();
  return true;
}

bool TextCursor::take_in_any_case(std::string_view lower_case_word) {
  std::string ahead(rest().substr(0, lower_case_word.size()));
  std::transform(ahead.begin(), ahead.end(), ahead.begin(), to_lower);
  if (ahead != lower_case_word) return false;
  offset_ += ahead.size();
  return true;
}

std::optional<std::int64_t> TextCursor::take_number(std::int64_t ceiling) {
  if (!is_digit(peek())) return std::nullopt;
  std::int64_t number = 0;
  while (is_digit(peek())) {
    const int digit = next() - '0';
    number = number > ceiling / 10 ? ceiling : std::min(ceiling, number * 10 + digit);
  }
  return number;
}

std::optional<int> TextCursor::take_side() { return take_number(max_board_side + 1); }

void TextCursor::skip_blanks() {
  while (is_blank(peek())) ++offset_;
}

void TextCursor::skip_blanks_and_line_ends() {
  while (!at_end() && (is_blank(peek()) || at_line_end())) ++offset_;
}

bool TextCursor::skip_to_next_word() {
  skip_blanks_and_line_ends();
  return !at_end();
}

void TextCursor::skip_to_line_end() { offset_ += rest_of_line().size(); }

void TextCursor::skip_line() {
  skip_to_line_end();
  take('\r');
  take('\n');
}

std::string TextCursor::place() const {
  std::size_t line = 1;
  std::size_t line_start = 0;
  for (std::size_t i = 0; i < offset_; ++i) {
    if (!is_line_end(text_[i])) continue;
    const bool second_half_of_crlf = i > 0 && text_[i - 1] == '\r' && text_[i] == '\n';
    if (!second_half_of_crlf) ++line;
    line_start = i + 1;
  }
  return fmt::format("line {}, column {}", line, offset_ - line_start + 1);
}

void TextCursor::refuse(Cause cause, const std::string& detail) const {
  throw InputError(cause, place(), detail);
}

void TextCursor::refuse_as_not(Cause cause, std::string_view wanted) const {
  refuse(cause, fmt::format("expected {}, but found {}", wanted,
                            at_line_end() ? "the end of the line" : quote(rest_of_line())));
}

}  // namespace life
