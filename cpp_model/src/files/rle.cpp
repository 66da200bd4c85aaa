// Golly's run-length encoding: docs/spec/formats.md, "RLE". The model of the core's loader shares
// its parsers, in text_header.cpp and rle_cells.cpp.
#include <fmt/format.h>

#include <array>
#include <charconv>

#include "files/formats.hpp"
#include "files/rle_cells.hpp"

namespace life {
namespace {

FileCells read_rle_cells(const ReadRequest& request) {
  const TextHeader header = read_text_header(request.file);
  const auto source = [=](CellSink& sink) {
    send_rle_cells(header, request.states, Room(request.room), sink);
  };
  return {.source = source, .header = header};
}

// Breaks lines between items, never inside one.
class ItemWriter {
 public:
  explicit ItemWriter(std::ostream& out) : out_(out) {}

  void write(std::int64_t count, char symbol) {
    if (count == 0) return;
    char* const item = line_.data() + length_;
    char* end = count > 1 ? std::to_chars(item, item + longest_number, count).ptr : item;
    *end++ = symbol;
    if (end - line_.data() > longest_line) {
      end_line();
      end = std::copy(item, end, line_.data());
    }
    length_ = end - line_.data();
  }

  void end_line() { out_.write(line_.data(), length_).put('\n'); }

 private:
  static constexpr int longest_line = 70;
  static constexpr int longest_number = 20;

  std::ostream& out_;
  std::array<char, longest_line + longest_number + 1> line_{};
  int length_ = 0;
};

// Each run of RLE takes two bytes and adds two words at most, beyond those that its length fills.
void check_rle_reads_back(const PatternView& view) {
  if (fits(view.box.size, largest_board_size)) return;
  check_unpacked_size({.extent = {}, .words = survey_cells(view.cells).population / 64});
}

Losses put_rle(std::ostream& out, const PatternView& view) {
  check_rle_reads_back(view);
  const auto [corner, size] = view.box;
  // Golly reads this line only if it is the first.
  out << fmt::format("#CXRLE Pos={},{} Gen={}\n", corner.x, corner.y, view.generation);
  out << view.comments;
  out << fmt::format("x = {}, y = {}, rule = {}\n", size.width, size.height, view.rule_text());

  ItemWriter items(out);
  Point pen = corner;
  view.for_each_run([&](Point first, std::int64_t length) {
    items.write(first.y - pen.y, '$');
    items.write(first.x - (first.y == pen.y ? pen.x : view.box.corner.x), 'b');
    items.write(length, 'o');
    pen = {first.x + length, first.y};
  });
  items.write(1, '!');
  items.end_line();
  return {};
}

}  // namespace

// Nothing marks RLE: it is what text is taken for if it matches no other format.
constinit const FileFormat rle_format{
    .id = Format::rle,
    .name = "RLE",
    .read_metadata = [](std::string_view file) -> Metadata { return read_text_header(file); },
    .read_cells = read_rle_cells,
    .extensions = {".rle"},
    .write = put_rle,
};

}  // namespace life
