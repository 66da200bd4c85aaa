// Golly's run-length encoding: docs/spec/formats.md, "RLE". The model of the core's loader shares
// its parsers, in text_header.cpp and rle_cells.cpp.
#include <fmt/format.h>

#include <algorithm>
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

// Calls put(count, symbol) for each item.
void for_each_item(const PatternView& view, const auto& put) {
  Point pen = view.box.corner;
  view.for_each_run([&](Point first, std::int64_t length) {
    put(first.y - pen.y, '$');
    put(first.x - (first.y == pen.y ? pen.x : view.box.corner.x), 'b');
    put(length, 'o');
    pen = {first.x + length, first.y};
  });
}

void check_gaps(const PatternView& view) {
  constexpr std::int64_t most_extra_items = 1'000'000;
  if (fits(view.box.size, {max_rle_count, max_rle_count})) return;
  std::int64_t extra_items = 0;
  for_each_item(view, [&](std::int64_t count, char) {
    extra_items += count / max_rle_count;
    if (extra_items <= most_extra_items) return;
    throw InputError(
        Cause::too_large, "",
        fmt::format("the pattern is {}, and a count in RLE is at most {}; .mc holds it",
                    to_string(view.box.size), max_rle_count));
  });
}

Losses put_rle(std::ostream& out, const PatternView& view) {
  check_gaps(view);
  const auto [corner, size] = view.box;
  // Golly reads this line only if it is the first.
  out << fmt::format("#CXRLE Pos={},{} Gen={}\n", corner.x, corner.y, view.generation);
  out << view.comments;
  out << fmt::format("x = {}, y = {}, rule = {}\n", size.width, size.height, view.rule_text());

  ItemWriter items(out);
  for_each_item(view, [&](std::int64_t count, char symbol) {
    for (; count > 0; count -= max_rle_count) items.write(std::min(count, max_rle_count), symbol);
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
