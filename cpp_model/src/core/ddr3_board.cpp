#include "core/ddr3_board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "core/xl_passes.hpp"

namespace life {
namespace {

constexpr std::uint64_t most_carried_over = 4095;

const Geometry& checked_xl(const Geometry& geometry) {
  if (!is_xl_size(geometry.board)) {
    throw std::invalid_argument("XL cannot run a board of that size");
  }
  if (geometry.stages < 1 || geometry.stages > 32) {
    throw std::invalid_argument("STAGES must be 1 to 32");
  }
  return geometry;
}

}  // namespace

Ddr3Board::Ddr3Board(const Geometry& geometry)
    : HardwareBoard(checked_xl(geometry).board), geometry_(geometry) {}

BoardLimits Ddr3Board::limits() const {
  return {.own_commands = Only::xl, .least_zoom = least_xl_zoom};
}

LoadOutcome Ddr3Board::load(const PatternFile& file, Size chosen) {
  const LoadOutcome outcome = load_into_xl(world_to_change(), file, chosen);
  if (!outcome.spares_board()) frame_buffers_.drop_all();
  if (outcome.fault == Cause::none) live_ = world().board.live_box();
  return outcome;
}

void Ddr3Board::resize_for_fresh_world(const Registers& registers, bool /*is_soup*/) {
  if (size() != registers.chosen_size) start_again(Board(registers.chosen_size));
}

void Ddr3Board::finish_seeding(Soup soup) {
  HardwareBoard::finish_seeding(soup);
  frame_buffers_.drop_all();
}

Handover Ddr3Board::begin_frame() {
  if (progress_.pen_busy && !stroke_may_go_on_) {
    break_pass_rule(
        "the pen is busy, but no stroke can be under way: none started, or a pass has "
        "begun or a boundary acted since");
  }
  return {.still_drawing = progress_.pen_busy, .step_ended = stepped_};
}

FrameReport Ddr3Board::run_frame(const FrameOrder& order, Picture& picture) {
  const std::uint64_t backlog = backlog_for(order.demand);
  const std::uint8_t pictures = progress_.pictures_begun - frame_buffers_.begun();
  if (order.in_job && (pictures > 0 || progress_.board_generation != generation())) {
    break_pass_rule(fmt::format(
        "no pass begins during a job, but {} pictures were begun and generation {} became {}",
        pictures, generation(), progress_.board_generation));
  }
  const Passes passes =
      explain_passes(geometry_, world(), backlog, progress_.board_generation, pictures);
  frame_buffers_.show(progress_.picture_shown, order.look.hide_cells);

  const auto begin_picture = [&] { frame_buffers_.begin(world(), revision(), order.view); };
  advance(passes.in_first);
  if (passes.generations > 0) begin_picture();
  advance(passes.generations - passes.in_first);
  if (passes.ends_with_empty) begin_picture();

  demand_ = order.demand;
  carried_over_ = std::min(backlog - passes.generations, most_carried_over);
  stepped_ = order.demand.is_step() && passes.generations > 0;
  stroke_may_go_on_ = order.pen_worked && !passes.any();
  paint(order, picture);
  return report_;
}

std::uint64_t Ddr3Board::backlog_for(Demand demand) {
  if (demand.speed != demand_.speed || demand.rate != demand_.rate) pacer_.restart();
  if (demand.rate != 0) {
    demand.speed = {static_cast<std::uint32_t>(demand.rate),
                    static_cast<std::uint32_t>(geometry_.raster.frame_rate)};
  }
  const std::uint64_t due = pacer_.generations_due(demand, endless_backlog);
  return due + (pacer_.plays_on() ? carried_over_ : 0);
}

void Ddr3Board::paint(const FrameOrder& order, Picture& picture) {
  const std::optional<XlPicture>& shown = frame_buffers_.shown();
  live_ = shown ? shown->live : Box{};
  if (shown) {
    report_.generation = shown->generation;
    report_.population = shown->population;
    CellPainter(shown->lit->view(), order.look).paint(*shown->lit, picture);
  } else {
    Look unlit = order.look;
    unlit.hide_cells = true;
    CellPainter(order.view, unlit).paint_rows(world(), 0, picture.size.height, picture);
  }
}

View Ddr3Board::shown_view(const View& present) const {
  const std::optional<XlPicture>& shown = frame_buffers_.shown();
  return shown ? shown->lit->view() : present;
}

PixelSource Ddr3Board::source_of(Point pixel, const View& present) const {
  const std::optional<XlPicture>& shown = frame_buffers_.shown();
  const Point cell = shown_view(present).cell_at(pixel);
  return {report_.generation, shown ? cell_on_board(cell, shown->lit->board(), shown->lit->edges())
                                    : cell_on_board(cell, size(), edges())};
}

}  // namespace life
