#include "viewer/marks.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "life/core/text_box.hpp"

namespace life::sim {
namespace {

// A tiny torus has more copies in view than anybody could tell apart.
constexpr std::int64_t most_copies_each_way = 16;

// The pixels from `first` to just before `end`, which may lie far outside the picture.
struct Area {
  Point first;
  Point end;
};

std::int64_t rounded_down(std::int64_t number, std::int64_t divisor) {
  return number / divisor - (number % divisor < 0 ? 1 : 0);
}

Area area_of(Box cells, const View& view) {
  const auto [corner, size] = cells;
  const Point end = view.first_pixel_from({corner.x + size.width, corner.y + size.height});
  if (view.zoom.pixel_cells() == 1) return {view.first_pixel_from(corner), end};
  // The pixel that holds the first cell may start before it.
  const Point second = view.first_pixel_from({corner.x + 1, corner.y + 1});
  return {{second.x - 1, second.y - 1}, end};
}

struct Canvas {
  Picture& picture;
  Area room;  // within the picture

  template <typename Paint>
  void paint(Area area, Paint colour_for) const {
    const std::int64_t left = std::clamp(area.first.x, room.first.x, room.end.x);
    const std::int64_t right = std::clamp(area.end.x, left, room.end.x);
    const std::int64_t bottom = std::min(area.end.y, room.end.y);
    for (std::int64_t y = std::max(area.first.y, room.first.y); y < bottom; ++y) {
      const auto row = std::span(picture.pixels).subspan(y * picture.size.width);
      for (Colour& pixel : row.subspan(left, right - left)) pixel = colour_for(pixel);
    }
  }
};

Area room_for(const Marks& marks) {
  if (!marks.torus || !marks.is_framed)
    return {{}, {marks.view.picture.width, marks.view.picture.height}};
  const auto [first, size] = pixels_of_framed(*marks.torus, marks.view);
  return {first, {first.x + size.width, first.y + size.height}};
}

Colour eighth_of(Colour colour) { return colour >> 3 & 0x1F1F1F; }

Colour tinted(Colour pixel, Colour tint, int eighths = 1) {
  return pixel - eighths * eighth_of(pixel) + eighths * eighth_of(tint);
}

// The line lies just outside, so that it hides no cell of the box.
void paint_box(Area area, Colour colour, const Canvas& canvas) {
  canvas.paint(area, [=](Colour pixel) { return tinted(pixel, colour); });
  const auto [first, end] = area;
  const int line = text_layout(canvas.picture.size).dot;
  for (const Area side : {Area{{first.x - line, first.y - line}, {end.x + line, first.y}},
                          Area{{first.x - line, end.y}, {end.x + line, end.y + line}},
                          Area{{first.x - line, first.y}, {first.x, end.y}},
                          Area{{end.x, first.y}, {end.x + line, end.y}}}) {
    canvas.paint(side, [=](Colour) { return colour; });
  }
}

// Goes down the tree only as far as the pixels, so that the work is bounded by the picture.
struct CellPainter {
  const Plane& cells;
  const View& view;
  Colour colour;
  const Canvas& canvas;

  void paint(Plane::Node node, Point corner, int level) const {
    if (node == Plane::no_cells) return;
    const std::int64_t side = std::int64_t{1} << level;
    if (side <= view.zoom.pixel_cells()) return paint_cell(some_cell(node, corner, level));
    const auto [first, end] = area_of({corner, {side, side}}, view);
    const Area& room = canvas.room;
    if (end.x <= room.first.x || first.x >= room.end.x) return;
    if (end.y <= room.first.y || first.y >= room.end.y) return;
    if (level > Plane::leaf_level) {
      for (int i = 0; i < 4; ++i) {
        paint(cells.children(node)[i], corner_of_child(corner, level, i), level - 1);
      }
      return;
    }
    for (std::uint64_t bits = cells.cells(node); bits != 0; bits &= bits - 1) {
      paint_cell(first_cell_of(bits, corner));
    }
  }

  [[nodiscard]] Point some_cell(Plane::Node node, Point corner, int level) const {
    if (level == Plane::leaf_level) return first_cell_of(cells.cells(node), corner);
    const Plane::Children& children = cells.children(node);
    const int i = std::ranges::max_element(children) - children.begin();
    return some_cell(children[i], corner_of_child(corner, level, i), level - 1);
  }

  static Point first_cell_of(std::uint64_t leaf, Point corner) {
    return {corner.x + std::countr_zero(leaf) % 8, corner.y + std::countr_zero(leaf) / 8};
  }

  void paint_cell(Point cell) const {
    // Leaves room for the cells' borders.
    const int inset = view.zoom.cell_pixels() >= 8 ? 1 : 0;
    const auto [first, end] = area_of({cell, {1, 1}}, view);
    canvas.paint({{first.x + inset, first.y + inset}, {end.x - inset, end.y - inset}},
                 [&](Colour) { return colour; });
  }
};

void paint_cells(const Plane& cells, Point middle, const View& view, Colour colour,
                 const Canvas& canvas) {
  const Point root = Plane::corner_of_root(cells.level());
  CellPainter{cells, view, colour, canvas}.paint(
      cells.root(), {middle.x + root.x, middle.y + root.y}, cells.level());
}

// Where the copies of a box start that are in view, along one axis.
std::vector<std::int64_t> starts_of(Box box, const Marks& marks, std::int64_t Point::*axis,
                                    std::int64_t BoxSize::*side) {
  const std::int64_t start = box.corner.*axis;
  if (!marks.torus) return {start};
  const std::int64_t turn = BoxSize(*marks.torus).*side;
  const auto copy_at = [&](std::int64_t cell) { return rounded_down(cell - start, turn); };
  const View& view = marks.view;
  const std::int64_t middle = copy_at(narrowed(view.middle).*axis / places_in_cell);
  const std::int64_t first = copy_at(view.cell_at({}).*axis - box.size.*side) + 1;
  const std::int64_t last = copy_at(view.cell_at({view.picture.width, view.picture.height}).*axis);
  std::vector<std::int64_t> starts;
  for (std::int64_t copy = std::max(first, middle - most_copies_each_way);
       copy <= std::min(last, middle + most_copies_each_way); ++copy) {
    starts.push_back(start + copy * turn);
  }
  return starts;
}

std::vector<Box> copies_of(Box box, const Marks& marks) {
  std::vector<Box> copies;
  for (const std::int64_t y : starts_of(box, marks, &Point::y, &BoxSize::height)) {
    for (const std::int64_t x : starts_of(box, marks, &Point::x, &BoxSize::width)) {
      copies.push_back({{x, y}, box.size});
    }
  }
  return copies;
}

}  // namespace

Box pixels_of_framed(Size torus, const View& view) {
  const int step = static_cast<int>(view.zoom.step());
  const auto side = [&](int cells, int pixels) {
    return std::min(2 * ((cells * places_in_cell / 2 + step - 1) / step), pixels);
  };
  const auto [width, height] = view.picture;
  return box_round({width / 2, height / 2}, {side(torus.width, width), side(torus.height, height)});
}

void paint_marks(const Marks& marks, const ThemeColours& colours, Picture& picture) {
  // The pen is not in use, and its ghost would pass for a cell of the pattern.
  std::ranges::replace(picture.pixels, colours.ghost, colours.dead);
  const Canvas canvas{picture, room_for(marks)};
  if (marks.source) {
    for (const Box box : copies_of(*marks.source, marks)) {
      canvas.paint(area_of(box, marks.view),
                   [&](Colour pixel) { return tinted(pixel, colours.dead, 6); });
    }
  }
  for (const Box box : copies_of(marks.box, marks)) {
    paint_box(area_of(box, marks.view), colours.cursor, canvas);
    if (marks.cells)
      paint_cells(marks.cells->cells, middle_of(box), marks.view, colours.cursor, canvas);
  }
}

}  // namespace life::sim
