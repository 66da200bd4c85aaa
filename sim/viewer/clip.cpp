#include "viewer/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <utility>
#include <vector>

#include "life/core/view.hpp"
#include "life/error.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"
#include "viewer/history.hpp"

namespace life::sim {
namespace {

using Words = std::vector<CellWord>;

// Cells along one axis.
struct Stretch {
  std::int64_t first = 0;
  std::int64_t end = 0;

  [[nodiscard]] int length() const { return static_cast<int>(end - first); }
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

// A stretch of the board, which starts `offset` cells into some box.
struct Piece {
  Stretch cells;
  std::int64_t offset = 0;
};

struct Part {
  Piece x, y;
};

Stretch extent_of(const WorldInfo& info, int Size::*side) {
  if (info.board) return {0, *info.board.*side};
  const int strip = info.strip.size.*side;
  if (strip > 0) return {-(strip / 2), strip - strip / 2};
  return {-max_plane_coordinate, max_plane_coordinate + 1};
}

std::vector<Piece> pieces_of(std::int64_t first, int length, Stretch extent, bool wraps) {
  if (!wraps) {
    const Stretch cells = extent.within({first, first + length});
    return {{cells, cells.first - first}};
  }
  // No cell of the board may count twice, so a longer stretch loses both its ends.
  const std::int64_t side = extent.end;
  const std::int64_t skipped = std::max<std::int64_t>(length - side, 0) / 2;
  const std::int64_t start = ((first + skipped) % side + side) % side;
  const std::int64_t end = start + std::min<std::int64_t>(length, side);
  return {{extent.within({start, end}), skipped},
          {extent.within({0, end - side}), skipped + side - start}};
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

std::uint64_t cells_within(CellWord word, Stretch columns, Stretch rows) {
  return word.y >= rows.first && word.y < rows.end ? word.cells & columns.mask_at(word.x) : 0;
}

void add_moved(Words& words, CellWord word, Point by) {
  if (word.cells == 0) return;
  words.push_back({static_cast<std::int32_t>(word.x + by.x),
                   static_cast<std::int32_t>(word.y + by.y), word.cells});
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
  Words words(clip.cells.words().begin(), clip.cells.words().end());
  for (CellWord& word : words) word.y = clip.size.height - 1 - word.y;
  return {Plane(std::move(words)), clip.size};
}

// Squares of 64 cells a side change places, a row of them at a time.
Clip transposed(const Clip& clip) {
  constexpr std::size_t most_words = History::Limits{}.bytes / sizeof(CellWord);
  Words words;
  std::span<const CellWord> rest = clip.cells.words();
  while (!rest.empty()) {
    const int top = rest.front().y / 64 * 64;
    std::map<int, std::array<std::uint64_t, 64>> squares;
    for (; !rest.empty() && rest.front().y - top < 64; rest = rest.subspan(1)) {
      auto [x, y, cells] = rest.front();
      std::array<std::uint64_t, 64>& columns = squares[x];
      for (; cells != 0; cells &= cells - 1) {
        columns[std::countr_zero(cells)] |= std::uint64_t{1} << (y - top);
      }
      if (words.size() + 64 * squares.size() > most_words) {
        throw InputError(Cause::too_large, "", "there is no room to turn that many cells");
      }
    }
    for (const auto& [x, columns] : squares) {
      for (int bit = 0; bit < 64; ++bit) add_moved(words, {top, x, columns[bit]}, {0, bit});
    }
  }
  return {Plane(std::move(words)), {clip.size.height, clip.size.width}};
}

Plane shifted(const Plane& plane, Point by) {
  Words words;
  for (const CellWord word : plane.words()) add_moved(words, word, by);
  return Plane(std::move(words));
}

}  // namespace

Clip clip_of(const Plane& plane) {
  const auto [corner, size] = plane.live_box();
  return {shifted(plane, {-corner.x, -corner.y}), size};
}

Clip turned(const Clip& clip, Turn turn) {
  if (turn == Turn::flip) return flipped(clip);
  if (turn == Turn::turn) return transposed(flipped(clip));
  Clip anticlockwise = flipped(transposed(clip));
  return turn == Turn::turn_back ? anticlockwise : transposed(anticlockwise);
}

Plane placed(const Clip& clip, Point corner) { return shifted(clip.cells, corner); }

Point middle_of(Box box) {
  return {box.corner.x + box.size.width / 2, box.corner.y + box.size.height / 2};
}

Box box_round(Point middle, Size size) {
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
  Words words;
  for (const Part& part : parts_of(box, info_of(world))) {
    const auto& [x, y] = part;
    const Point by{x.offset - x.cells.first, y.offset - y.cells.first};
    if (const World* const bounded = std::get_if<World>(&world)) {
      for_each_word(bounded->board, part, [&](auto, CellWord word) { add_moved(words, word, by); });
      continue;
    }
    for (const CellWord word : std::get<UnboundedWorld>(world).plane.words()) {
      add_moved(words, {word.x, word.y, cells_within(word, x.cells, y.cells)}, by);
    }
  }
  return {Plane(std::move(words)), box.size};
}

void erase(AnyWorld& world, Box box) {
  for (const Part& part : parts_of(box, info_of(world))) {
    if (World* const bounded = std::get_if<World>(&world)) {
      for_each_word(bounded->board, part, [](auto& word, CellWord gone) { word ^= gone.cells; });
      continue;
    }
    Plane& plane = std::get<UnboundedWorld>(world).plane;
    Words words(plane.words().begin(), plane.words().end());
    for (CellWord& word : words) word.cells ^= cells_within(word, part.x.cells, part.y.cells);
    plane = Plane(std::move(words));
  }
}

void put(AnyWorld& world, const Clip& clip, Point corner) {
  const WorldInfo info = info_of(world);
  Words words;
  std::uint64_t lost = clip.cells.population();
  for (const auto& [x, y] : parts_of({corner, clip.size}, info)) {
    const Stretch columns{x.offset, x.offset + x.cells.length()};
    const Stretch rows{y.offset, y.offset + y.cells.length()};
    for (CellWord word : clip.cells.words()) {
      word.cells = cells_within(word, columns, rows);
      lost -= std::popcount(word.cells);
      add_moved(words, word, {x.cells.first - x.offset, y.cells.first - y.offset});
    }
  }
  if (lost > 0) {
    throw InputError(Cause::too_large, "",
                     fmt::format("{} would not fit on {}, so nothing has changed",
                                 counted(lost, "live cell"), place_name(info)));
  }

  if (World* const bounded = std::get_if<World>(&world)) {
    const Plane aligned(std::move(words));
    for (const auto [x, y, cells] : aligned.words()) bounded->board.row(y)[x / 64] |= cells;
    return;
  }
  Plane& plane = std::get<UnboundedWorld>(world).plane;
  words.insert(words.end(), plane.words().begin(), plane.words().end());
  plane = Plane(std::move(words));
}

}  // namespace life::sim
