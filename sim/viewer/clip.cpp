#include "viewer/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "life/core/view.hpp"
#include "life/error.hpp"
#include "life/plane_edits.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::sim {
namespace {

// Cells along one axis.
struct Stretch {
  std::int64_t first = 0;
  std::int64_t end = 0;

  [[nodiscard]] std::int64_t length() const { return end - first; }
  [[nodiscard]] Stretch within(Stretch other) const {
    const std::int64_t start = std::max(first, other.first);
    return {start, std::max(start, std::min(end, other.end))};
  }
  // Those of the 64 cells from `x` on.
  [[nodiscard]] std::uint64_t mask_at(std::int64_t x) const {
    const Stretch part = within({x, x + 64});
    return part.length() == 0 ? 0 : ~std::uint64_t{0} >> (64 - part.length()) << (part.first - x);
  }
};

// A stretch of the board, which starts `offset` cells after the middle of some box.
struct Piece {
  Stretch cells;
  std::int64_t offset = 0;
};

struct Part {
  Piece x, y;

  [[nodiscard]] Box on_board() const {
    return {{x.cells.first, y.cells.first}, {x.cells.length(), y.cells.length()}};
  }
  [[nodiscard]] Box in_box() const { return {{x.offset, y.offset}, on_board().size}; }
};

Stretch extent_of(const WorldInfo& info, int Size::*side) {
  if (info.board) return {0, *info.board.*side};
  const int strip = info.strip.size.*side;
  if (strip > 0) return {-(strip / 2), strip - strip / 2};
  return {-max_plane_coordinate, max_plane_coordinate + 1};
}

std::vector<Piece> pieces_of(std::int64_t first, std::int64_t length, Stretch extent, bool wraps) {
  if (!wraps) {
    const Stretch cells = extent.within({first, first + length});
    return {{cells, cells.first - first - length / 2}};
  }
  // No cell of the board may count twice, so a longer stretch loses both its ends.
  const std::int64_t side = extent.end;
  const std::int64_t skipped = std::max<std::int64_t>(length - side, 0) / 2;
  const std::int64_t start = ((first + skipped) % side + side) % side;
  const std::int64_t end = start + std::min<std::int64_t>(length, side);
  return {{extent.within({start, end}), skipped - length / 2},
          {extent.within({0, end - side}), skipped - length / 2 + side - start}};
}

std::vector<Part> parts_of(Box box, const WorldInfo& info) {
  const bool wraps = info.edges == Edges::torus;
  const Stretch columns = extent_of(info, &Size::width);
  const Stretch rows = extent_of(info, &Size::height);
  std::vector<Part> parts;
  for (const Piece& x : pieces_of(box.corner.x, box.size.width, columns, wraps)) {
    for (const Piece& y : pieces_of(box.corner.y, box.size.height, rows, wraps)) {
      if (x.cells.length() > 0 && y.cells.length() > 0) parts.push_back({x, y});
    }
  }
  return parts;
}

// The cells within `from`, with its corner at `to`.
Plane carried(const Plane& plane, Box from, Point to) {
  return moved(inside(plane, from), {to.x - from.corner.x, to.y - from.corner.y});
}

// Calls `visit` with each word of the board that has a cell of `part`, and those of its cells.
template <typename AnyBoard, typename Visit>
void for_each_word(AnyBoard& board, const Part& part, Visit visit) {
  for (int y = part.y.cells.first; y < part.y.cells.end; ++y) {
    for (int x = part.x.cells.first / 64 * 64; x < part.x.cells.end; x += 64) {
      auto& word = board.row(y)[x / 64];
      visit(word, CellWord{x, y, word & part.x.cells.mask_at(x)});
    }
  }
}

Clip flipped(const Clip& clip) {
  return {moved(life::flipped(clip.cells), {0, clip.size.height % 2 - 1}), clip.size};
}

Clip transposed(const Clip& clip) {
  return {life::transposed(clip.cells), {clip.size.height, clip.size.width}};
}

}  // namespace

Clip clip_of(const Plane& plane) {
  const auto [x, y] = middle_of(plane.live_box());
  return {moved(plane, {-x, -y}), plane.live_box().size};
}

Clip turned(const Clip& clip, Turn turn) {
  if (turn == Turn::flip) return flipped(clip);
  if (turn == Turn::turn) return transposed(flipped(clip));
  Clip anticlockwise = flipped(transposed(clip));
  return turn == Turn::turn_back ? anticlockwise : transposed(anticlockwise);
}

Point middle_of(Box box) {
  return {box.corner.x + box.size.width / 2, box.corner.y + box.size.height / 2};
}

Box box_round(Point middle, BoxSize size) {
  return {{middle.x - size.width / 2, middle.y - size.height / 2}, size};
}

std::optional<Box> box_between(Point anchor, Point end, const WorldInfo& info) {
  const auto between = [&](std::int64_t from, std::int64_t to, int Size::*side) {
    Stretch room = extent_of(info, side);
    if (info.edges == Edges::torus) room = {from - room.end + 1, from + room.end};
    return room.within({std::min(from, to), std::max(from, to) + 1});
  };
  const Stretch x = between(anchor.x, end.x, &Size::width);
  const Stretch y = between(anchor.y, end.y, &Size::height);
  if (x.length() == 0 || y.length() == 0) return std::nullopt;
  return Box{{x.first, y.first}, {x.length(), y.length()}};
}

bool box_holds(Box box, Point cell, const WorldInfo& info) {
  Point inside{cell.x - box.corner.x, cell.y - box.corner.y};
  if (info.edges == Edges::torus) {
    inside = cell_on_board(inside, info.board, info.edges).value_or(inside);
  }
  return inside.x >= 0 && inside.x < box.size.width && inside.y >= 0 && inside.y < box.size.height;
}

Clip copy_of(const AnyWorld& world, Box box) {
  std::vector<CellWord> words;
  for (const Part& part : parts_of(box, info_of(world))) {
    const World* const bounded = std::get_if<World>(&world);
    if (bounded == nullptr) {  // which does not wrap, so this is the only part
      return {carried(std::get<UnboundedWorld>(world).plane, part.on_board(), part.in_box().corner),
              box.size};
    }
    for_each_word(bounded->board, part, [&](auto, CellWord word) {
      if (word.cells == 0) return;
      words.push_back({word.x + part.x.offset - part.x.cells.first,
                       word.y + part.y.offset - part.y.cells.first, word.cells});
    });
  }
  return {Plane(std::move(words)), box.size};
}

void erase(AnyWorld& world, Box box) {
  for (const Part& part : parts_of(box, info_of(world))) {
    if (World* const bounded = std::get_if<World>(&world)) {
      for_each_word(bounded->board, part, [](auto& word, CellWord gone) { word ^= gone.cells; });
    } else {
      Plane& plane = std::get<UnboundedWorld>(world).plane;
      plane = outside(plane, part.on_board());
    }
  }
}

void put(AnyWorld& world, const Clip& clip, Point corner) {
  const WorldInfo info = info_of(world);
  std::vector<Plane> pieces;
  std::uint64_t lost = clip.cells.population();
  for (const Part& part : parts_of({corner, clip.size}, info)) {
    pieces.push_back(carried(clip.cells, part.in_box(), part.on_board().corner));
    lost -= pieces.back().population();
  }
  if (lost > 0) {
    throw InputError(Cause::too_large, "",
                     fmt::format("{} would not fit on {}, so nothing has changed",
                                 counted(lost, "live cell"), place_name(info)));
  }

  for (const Plane& piece : pieces) {
    if (World* const bounded = std::get_if<World>(&world)) {
      piece.for_each_word(
          [&](const CellWord& word) { bounded->board.row(word.y)[word.x / 64] |= word.cells; });
    } else {
      Plane& plane = std::get<UnboundedWorld>(world).plane;
      plane = united(plane, piece);
    }
  }
}

}  // namespace life::sim
