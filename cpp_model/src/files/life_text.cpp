// docs/spec/formats.md, "Life 1.05 and 1.06".
#include <fmt/core.h>

#include <array>
#include <charconv>

#include "ascii.hpp"
#include "files/comments.hpp"
#include "files/formats.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

bool is_life_version(std::string_view file, std::string_view version) {
  TextCursor text = at_first_word(file);
  if (!text.take_in_any_case("#life")) return false;
  text.skip_blanks();
  return text.take(version);
}

// These formats date from DOS, whose editors end a file with Ctrl-Z.
TextCursor start_of_dos_text(std::string_view file) {
  if (file.ends_with('\x1A')) file.remove_suffix(1);
  return TextCursor(without_byte_order_mark(file));
}

std::int64_t take_signed_coordinate(TextCursor& text, std::string_view wanted) {
  const TextCursor start = text;
  const bool negative = text.take('-');
  if (!negative) text.take('+');
  const std::optional<std::int64_t> distance = text.take_number(max_file_coordinate);
  if (!distance || !(is_blank(text.peek()) || text.at_line_end())) {
    start.refuse_as_not(Cause::format, wanted);
  }
  if (*distance > max_plane_coordinate) {
    start.refuse(Cause::too_large, fmt::format("a coordinate is at most {}", max_plane_coordinate));
  }
  text.skip_blanks();
  return negative ? -*distance : *distance;
}

// The rest of the line.
Point take_coordinates(TextCursor& text, std::string_view wanted) {
  const std::int64_t x = take_signed_coordinate(text, wanted);
  const std::int64_t y = take_signed_coordinate(text, wanted);
  if (!text.at_line_end()) text.refuse_as_not(Cause::format, "the line to end after x and y");
  return {x, y};
}

void send_life105_row(TextCursor& text, Point cell, CellSink& sink) {
  for (; !text.at_line_end(); text.next(), text.skip_blanks(), ++cell.x) {
    if (text.peek() == '*') {
      sink.take_run(cell, 1);
    } else if (text.peek() != '.') {
      text.refuse_as_not(Cause::format, ". or * in a row of Life 1.05");
    }
  }
}

void send_life105_cells(std::string_view file, CellSink& sink) {
  Point row;
  for (TextCursor text = start_of_dos_text(file); text.skip_to_next_word();) {
    if (text.take("#P")) {
      text.skip_blanks();
      row = text.at_line_end() ? Point{} : take_coordinates(text, "a whole number, as in #P -4 7");
    } else if (text.peek() == '#') {
      text.skip_to_line_end();
    } else {
      send_life105_row(text, row, sink);
      ++row.y;
    }
  }
}

void send_life106_cells(std::string_view file, CellSink& sink) {
  for (TextCursor text = start_of_dos_text(file); text.skip_to_next_word();) {
    if (text.peek() == '#') {
      text.skip_to_line_end();
    } else {
      sink.take_run(take_coordinates(text, "a whole number, as in the Life 1.06 line \"-4 7\""), 1);
    }
  }
}

template <auto send>
FileCells read_life_cells(const ReadRequest& request) {
  return {.source = [=](CellSink& sink) { send(request.file, sink); }, .may_repeat = true};
}

Losses put_life106(std::ostream& out, const PatternView& view) {
  out << "#Life 1.06\n";
  put_comments(out, view.comments, Format::life106);
  if (view.rule != Rule{}) out << view.metadata_lines();
  constexpr std::size_t longest_number = 20;
  std::array<char, 2 * (longest_number + 1)> line{};
  view.for_each_run([&](Point first, std::int64_t length) {
    for (std::int64_t x = first.x; x < first.x + length; ++x) {
      char* end = std::to_chars(line.data(), line.data() + longest_number, x).ptr;
      *end++ = ' ';
      end = std::to_chars(end, end + longest_number, first.y).ptr;
      *end++ = '\n';
      out.write(line.data(), end - line.data());
    }
  });
  return {.grid = view.rule == Rule{}};
}

}  // namespace

constinit const FileFormat life105_format{
    .id = Format::life105,
    .name = "Life 1.05",
    .matches = [](std::string_view file) { return is_life_version(file, "1.05"); },
    .read_metadata = read_metadata,
    .read_cells = read_life_cells<send_life105_cells>,
};

constinit const FileFormat life106_format{
    .id = Format::life106,
    .name = "Life 1.06",
    .matches = [](std::string_view file) { return is_life_version(file, "1.06"); },
    .read_metadata = read_metadata,
    .read_cells = read_life_cells<send_life106_cells>,
    .extensions = {".lif", ".life"},
    .write = put_life106,
};

}  // namespace life
