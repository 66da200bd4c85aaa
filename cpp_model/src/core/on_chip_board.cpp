#include "core/on_chip_board.hpp"

#include <algorithm>

namespace life {

BoardLimits OnChipBoard::limits() const {
  return {.has_ages = has_ages_,
          .pen_visits = static_cast<std::size_t>(schedule_.pen_cells()),
          .seeding_frames = schedule_.seeding_frames()};
}

void OnChipBoard::clear() {
  HardwareBoard::clear();
  ages_.forget();
}

LoadOutcome OnChipBoard::load(const PatternFile& file, Size /*chosen*/) {
  return load_into(world_to_change(), file);
}

FrameReport OnChipBoard::run_frame(const FrameOrder& order, Picture& picture) {
  const int pen_slots = order.pen_worked ? schedule_.pen_slots() : 0;
  std::uint64_t left = schedule_.generations_in(
      schedule_.slots() - pen_slots, rule(), pacer_.generations_due(order.demand, endless_backlog));
  report_.step_ended = order.demand.is_step();
  const auto run_slots = [&](int slots) {
    const std::uint64_t now = schedule_.generations_in(slots, rule(), left);
    advance(now);
    left -= now;
  };

  run_slots(schedule_.vblank_slots() - pen_slots);
  const bool ages = has_ages_ && order.view.zoom.code >= least_zoom_with_ages.code &&
                    !order.look.hide_cells && (order.look.settings.trails || order.look.showing);
  ages ? ages_.begin_frame(cells_in(order.view), generation() != report_.generation)
       : ages_.forget();
  if (!order.look.hide_cells) {
    report_.generation = generation();
    report_.population = world().board.population();
  }
  CellPainter painter(order.view, order.look, ages ? &ages_ : nullptr);
  band_generations_.clear();
  const int height = picture.size.height;
  for (int top = 0; top < height; top += schedule_.slot_lines()) {
    painter.paint_rows(world(), top, std::min(top + schedule_.slot_lines(), height), picture);
    band_generations_.push_back(generation());
    run_slots(1);
  }
  advance(left);
  report_.action = ages_.action(order.view);
  return report_;
}

PixelSource OnChipBoard::source_of(Point pixel, const View& present) const {
  return {band_generations_.at(pixel.y / schedule_.slot_lines()),
          cell_on_board(present.cell_at(pixel), size(), edges())};
}

}  // namespace life
