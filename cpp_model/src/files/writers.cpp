// Writes RLE and Life 1.06: docs/formats.md, "Writing".
#include <fmt/format.h>

#include "files/placement.hpp"
#include "life/files.hpp"

namespace life {
namespace {

// Breaks lines between items, never inside one.
class ItemWriter {
 public:
  explicit ItemWriter(std::ostream& out) : out_(out) {}

  void write(int count, char symbol) {
    if (count == 0) return;
    const std::string item = (count > 1 ? fmt::to_string(count) : "") + symbol;
    if (line_.size() + item.size() > longest_line) end_line();
    line_ += item;
  }

  void end_line() {
    out_ << line_ << '\n';
    line_.clear();
  }

 private:
  static constexpr std::size_t longest_line = 70;

  std::ostream& out_;
  std::string line_;
};

// Calls `visit(x, y, length)` for each run of live cells, in row order.
template <typename Visit>
void for_each_live_run(const Board& board, Visit visit) {
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width;) {
      const int length = board.run_length(x, y);
      if (board.get(x, y)) visit(x, y, length);
      x += length;
    }
  }
}

}  // namespace

void write_rle(std::ostream& out, const World& world) {
  const Size size = world.board.size();
  const Point origin = golly_origin(size);
  const Box box = world.board.live_box();
  const Point corner = box.size.width > 0 ? box.corner : origin;
  out << fmt::format("#CXRLE Pos={},{} Gen={}\n", corner.x - origin.x, corner.y - origin.y,
                     world.generation);
  out << fmt::format("x = {}, y = {}, rule = {}:{}{},{}\n", box.size.width, box.size.height,
                     to_string(world.rule), world.edges == Edges::torus ? 'T' : 'P', size.width,
                     size.height);

  ItemWriter items(out);
  Point pen = corner;
  for_each_live_run(world.board, [&](int x, int y, int length) {
    items.write(y - pen.y, '$');
    items.write(x - (y == pen.y ? pen.x : corner.x), 'b');
    items.write(length, 'o');
    pen = {x + length, y};
  });
  items.write(1, '!');
  items.end_line();
}

void write_life106(std::ostream& out, const Board& board) {
  const Point origin = golly_origin(board.size());
  out << "#Life 1.06\n";
  for_each_live_run(board, [&](int first, int y, int length) {
    for (int x = first; x < first + length; ++x) {
      out << fmt::format("{} {}\n", x - origin.x, y - origin.y);
    }
  });
}

}  // namespace life
