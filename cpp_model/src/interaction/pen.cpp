#include "interaction/pen.hpp"

#include <algorithm>
#include <cstdlib>

#include "interaction/shape.hpp"
#include "life/core/view.hpp"

namespace life {
namespace {

// How much of a signed distance is covered after `step` of `steps`.
std::int64_t progress(std::int64_t distance, std::int64_t step, std::int64_t steps) {
  const std::int64_t cells = (step * std::abs(distance) + steps / 2) / steps;
  return distance < 0 ? -cells : cells;
}

}  // namespace

Edit Pen::start(const ButtonState& buttons, const Settings& settings, Path path, Zoom zoom) {
  const bool erases = buttons.down.has(Button::erase);
  const Button button = erases ? Button::erase : Button::draw;
  const Tool tool = erases ? Tool::brush : settings.tool;
  const bool pressed = buttons.pressed.has(button);
  const bool wanted = tool == Tool::brush ? buttons.down.has(button) : pressed;
  if (!wanted || buttons.down.has(Button::grab)) return Edit::none;

  alive_ = !erases;
  const Board shape = shape_of_tool(tool, settings);
  if (tool != Tool::brush) {
    visit_box(shape, path.end);
    return Edit::stamp;
  }
  // From further out than any board needs, one drag could cross a billion cells.
  const bool is_dot = pressed || zoom.code < least_bounded_zoom.code;
  visit_stroke(shape, is_dot ? path.end : path.start, path.end);
  return pressed ? Edit::stroke : Edit::more_stroke;
}

void Pen::visit_stroke(const Board& brush, Point start, Point end) {
  visit_box(brush, start);

  const int side = brush.size().width;
  const Point distance{end.x - start.x, end.y - start.y};
  const Point leading{distance.x > 0 ? side - 1 : 0, distance.y > 0 ? side - 1 : 0};
  const std::int64_t steps = std::max(std::abs(distance.x), std::abs(distance.y));
  const Point first = corner_of_shape(brush.size(), start);
  Point before = first;
  for (std::int64_t step = 1; step <= steps; ++step) {
    const Point corner{first.x + progress(distance.x, step, steps),
                       first.y + progress(distance.y, step, steps)};
    if (corner.x != before.x) {
      for (int y = 0; y < side; ++y) visits_.push_back({{corner.x + leading.x, corner.y + y}});
    }
    if (corner.y != before.y) {
      for (int x = 0; x < side; ++x) visits_.push_back({{corner.x + x, corner.y + leading.y}});
    }
    before = corner;
  }
}

void Pen::visit_box(const Board& shape, Point cell) {
  const Point corner = corner_of_shape(shape.size(), cell);
  for (int y = 0; y < shape.size().height; ++y) {
    for (int x = 0; x < shape.size().width; ++x) {
      visits_.push_back({{corner.x + x, corner.y + y}, shape.get(x, y)});
    }
  }
}

std::vector<Point> Pen::work(std::optional<Size> board, Edges edges, std::size_t most_visits) {
  std::vector<Point> written;
  for (std::size_t made = 0; made < most_visits && busy(); ++made, visits_.pop_front()) {
    const Visit& visit = visits_.front();
    const std::optional<Point> cell = cell_on_board(visit.cell, board, edges);
    if (cell && visit.writes) written.push_back(*cell);
  }
  return written;
}

}  // namespace life
