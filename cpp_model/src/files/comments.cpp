#include "files/comments.hpp"

#include <algorithm>

#include "files/formats.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

constexpr std::string_view name_label = "Name:";
constexpr std::string_view author_label = "Author:";

bool is_control(unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; }

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
}

void add_line(Comments& comments, char kind, TextCursor text) {
  text.take(' ');
  std::string line(text.rest_of_line());
  if (line.empty() && (kind != 'C' || comments.empty())) return;
  // Written out again, a control character could steer a terminal, or hide the file's format.
  std::ranges::replace_if(line, is_control, ' ');
  comments += std::string{'#', kind} + (line.empty() ? "" : " ") + line + '\n';
}

void read_plaintext_line(Comments& comments, TextCursor text) {
  if (!text.take('!') || starts_with_any(text.rest(), {"Rule:", "CXRLE"})) return;
  const char kind = text.take(name_label) ? 'N' : text.take(author_label) ? 'O' : 'C';
  add_line(comments, kind, text);
}

void read_hash_line(Comments& comments, TextCursor text) {
  if (starts_with_any(text.rest(), {"#CXRLE", "#r", "#R ", "#G ", "#P ", "#FRAME"})) return;
  if (text.take_in_any_case("#life 1.0") || text.rest_of_line() == "#P") return;
  const char kind = text.take("#N") ? 'N' : text.take("#O") ? 'O' : 'C';
  if (kind == 'C' && !text.take("#C") && !text.take("#c") && !text.take("#D")) text.take('#');
  add_line(comments, kind, text);
}

// A shorter save leaves the end of a longer one behind it, and that is no remark.
void read_text_after_cells(Comments& comments, TextCursor text) {
  for (; text.skip_to_next_word(); text.skip_to_line_end()) {
    const std::string_view line = text.rest_of_line();
    if (std::ranges::any_of(line, is_control)) return;
    if (line.starts_with('#')) {
      read_hash_line(comments, text);
    } else if (line.find_first_not_of("0123456789bo$! ") != line.npos) {
      add_line(comments, 'C', text);
    }
  }
}

}  // namespace

Comments read_comments(std::string_view file, Format format) {
  Comments comments;
  if (file_format(format).encoding != Encoding::text) return comments;
  for (TextCursor text(without_byte_order_mark(file)); text.skip_to_next_word();
       text.skip_to_line_end()) {
    if (format == Format::plaintext) {
      read_plaintext_line(comments, text);
    } else if (text.peek() == '#') {
      read_hash_line(comments, text);
    } else if (const std::size_t end = text.rest_of_line().find('!');
               format == Format::rle && end != std::string_view::npos) {
      read_text_after_cells(comments, TextCursor(text.rest().substr(end + 1)));
      break;
    }
  }
  return comments;
}

void put_comments(std::ostream& out, std::string_view comments, Format format) {
  for (TextCursor text(comments); text.take('#'); text.skip_line()) {
    const char kind = text.next();
    text.take(' ');
    const std::string_view line = text.rest_of_line();
    if (format == Format::life106) {
      out << "#D ";
    } else if (kind != 'C') {
      out << '!' << (kind == 'N' ? name_label : author_label) << ' ';
    } else {
      // A blank keeps a remark from being read as more than that.
      out << (starts_with_any(line, {"Rule:", "CXRLE", name_label, author_label, " "}) ? "! "
                                                                                       : "!");
    }
    out << line << '\n';
  }
}

}  // namespace life
