#include "files/plaintext.hpp"

#include "ascii.hpp"
#include "files/comments.hpp"
#include "files/formats.hpp"

namespace life {
namespace {

constexpr std::int64_t largest_count = std::int64_t{1} << 32;

bool has_dots(TextCursor text) {
  for (; text.skip_to_next_word(); text.skip_to_line_end()) {
    if (text.peek() != '!' && text.rest_of_line().find('.') != std::string_view::npos) return true;
  }
  return false;
}

// Files of dblife may start with a line such as "2k3h@!", which moves its cursor.
void skip_cursor_moves(TextCursor& text) {
  const std::string_view line = text.rest_of_line();
  const std::size_t end = line.find_first_not_of("0123456789hjkl");
  if (end != line.npos && line.substr(end).starts_with("@!")) text.skip_line();
}

class RowReader {
 public:
  RowReader(TextCursor text, Spellings spellings, Room room, CellSink& sink)
      : text_(text),
        for_core_(spellings != Spellings::all),
        has_dots_(has_dots(text)),
        room_(room),
        sink_(sink) {}

  void read() {
    if (!for_core_) skip_cursor_moves(text_);
    for (; !text_.at_end(); text_.skip_line()) {
      TextCursor word = text_;
      word.skip_blanks();
      if (word.peek() != '!') read_row();
    }
    // The core has skipped the blanks by the time it knows that they were cells.
    if (for_core_ && has_gaps_ && !has_dots_) text_.refuse(Cause::format, "the rows have no dots");
  }

 private:
  void read_row() {
    for (pen_.x = 0; read_gap(); text_.next()) {
      const std::int64_t length = for_core_ ? 1 : text_.take_number(largest_count).value_or(1);
      const char c = text_.peek();
      const bool alive = c == 'O' || c == 'o' || c == '*';
      if (!alive && c != '.') text_.refuse_as_not(Cause::format, ". or O in a row of plaintext");
      if (length == 0) text_.refuse(Cause::format, "a count must be 1 or more");
      if (alive) {
        room_.take_run(pen_, length, text_);
        sink_.take_run(pen_, length);
      }
      pen_.x += length;
    }
    ++pen_.y;
  }

  // Says whether a cell follows.
  bool read_gap() {
    if (!is_blank(text_.peek())) return !text_.at_line_end();
    const TextCursor start = text_;
    text_.skip_blanks();
    if (text_.at_line_end()) return false;
    has_gaps_ = true;
    if (has_dots_ || for_core_) return true;
    const std::string_view gap = start.rest().substr(0, start.rest().size() - text_.rest().size());
    if (gap.find('\t') != gap.npos) {
      start.refuse(Cause::format, "a tab has no width in cells; write . for each dead one");
    }
    pen_.x += std::ssize(gap);
    return true;
  }

  TextCursor text_;
  bool for_core_;
  bool has_dots_;  // or else the blanks are the dead cells
  bool has_gaps_ = false;
  Point pen_;
  Room room_;
  CellSink& sink_;
};

FileCells read_plaintext_cells(const ReadRequest& request) {
  const TextHeader header = read_text_header(request.file);
  const auto source = [=](CellSink& sink) {
    send_plaintext_cells(header.cells, Spellings::all, Room(request.room), sink);
  };
  return {.source = source, .header = header};
}

Losses put_plaintext(std::ostream& out, const PatternView& view) {
  // Golly and others know the format by its first character.
  if (view.comments.empty() && view.rule == Rule{}) out << "!\n";
  put_comments(out, view.comments, Format::plaintext);
  if (view.rule != Rule{}) out << "!Rule: " << to_string(view.rule) << '\n';
  if (view.needs_generation()) out << "!CXRLE Gen=" << view.generation << '\n';

  std::string row;
  std::int64_t y = view.box.corner.y;
  const auto finish_rows_before = [&](std::int64_t next) {
    // Some readers skip an empty line.
    for (; y < next; ++y, row.clear()) out << (row.empty() ? "." : row.c_str()) << '\n';
  };
  view.for_each_run([&](Point first, std::int64_t length) {
    finish_rows_before(first.y);
    row.resize(first.x - view.box.corner.x, '.');
    row.append(length, 'O');
  });
  finish_rows_before(view.box.corner.y + view.box.size.height);
  return {.grid = true};
}

}  // namespace

constinit const FileFormat plaintext_format{
    .id = Format::plaintext,
    .name = "plaintext",
    .matches = [](std::string_view file) { return is_plaintext(file); },
    .read_metadata = [](std::string_view file) -> Metadata { return read_text_header(file); },
    .read_cells = read_plaintext_cells,
    .extensions = {".cells"},
    .largest_pattern = largest_board_size,
    .write = put_plaintext,
};

void send_plaintext_cells(TextCursor rows, Spellings spellings, Room room, CellSink& sink) {
  RowReader(rows, spellings, room, sink).read();
}

}  // namespace life
