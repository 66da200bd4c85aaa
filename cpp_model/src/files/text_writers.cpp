// Writes RLE, Life 1.06 and plaintext.
#include <fmt/format.h>

#include <array>
#include <charconv>

#include "files/comments.hpp"
#include "files/writers.hpp"

namespace life {
namespace {

constexpr int longest_number = 20;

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

  std::ostream& out_;
  std::array<char, longest_line + longest_number + 1> line_{};
  int length_ = 0;
};

}  // namespace

void put_rle(std::ostream& out, const Sheet& sheet) {
  const auto [corner, size] = sheet.box;
  // Golly reads this line only if it is the first.
  out << fmt::format("#CXRLE Pos={},{} Gen={}\n", corner.x, corner.y, sheet.generation);
  out << sheet.comments;
  out << fmt::format("x = {}, y = {}, rule = {}\n", size.width, size.height, sheet.rule_text());

  ItemWriter items(out);
  Point pen = corner;
  sheet.for_each_run([&](Point first, std::int64_t length) {
    items.write(first.y - pen.y, '$');
    items.write(first.x - (first.y == pen.y ? pen.x : sheet.box.corner.x), 'b');
    items.write(length, 'o');
    pen = {first.x + length, first.y};
  });
  items.write(1, '!');
  items.end_line();
}

void put_life106(std::ostream& out, const Sheet& sheet) {
  out << "#Life 1.06\n";
  put_comments(out, sheet.comments, Format::life106);
  if (sheet.rule != Rule{}) out << sheet.preamble();
  std::array<char, 2 * (longest_number + 1)> line{};
  sheet.for_each_run([&](Point first, std::int64_t length) {
    for (std::int64_t x = first.x; x < first.x + length; ++x) {
      char* end = std::to_chars(line.data(), line.data() + longest_number, x).ptr;
      *end++ = ' ';
      end = std::to_chars(end, end + longest_number, first.y).ptr;
      *end++ = '\n';
      out.write(line.data(), end - line.data());
    }
  });
}

void put_plaintext(std::ostream& out, const Sheet& sheet) {
  // Golly and others know the format by its first character.
  if (sheet.comments.empty() && sheet.rule == Rule{}) out << "!\n";
  put_comments(out, sheet.comments, Format::plaintext);
  if (sheet.rule != Rule{}) out << "!Rule: " << to_string(sheet.rule) << '\n';
  if (sheet.needs_generation()) out << "!CXRLE Gen=" << sheet.generation << '\n';

  std::string row;
  std::int64_t y = sheet.box.corner.y;
  const auto finish_rows_before = [&](std::int64_t next) {
    // Some readers skip an empty line.
    for (; y < next; ++y, row.clear()) out << (row.empty() ? "." : row.c_str()) << '\n';
  };
  sheet.for_each_run([&](Point first, std::int64_t length) {
    finish_rows_before(first.y);
    row.resize(first.x - sheet.box.corner.x, '.');
    row.append(length, 'O');
  });
  finish_rows_before(sheet.box.corner.y + sheet.box.size.height);
}

}  // namespace life
