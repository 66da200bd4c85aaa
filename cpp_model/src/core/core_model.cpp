// The model's interface, and what it does in the course of a frame.
#include "life/core/core_model.hpp"

#include <algorithm>
#include <utility>

namespace life {

CoreModel::CoreModel(const Geometry& geometry)
    : schedule_(geometry),
      engine_(make_reference_engine()),
      world_{Board(geometry.board)},
      picture_(black_picture(geometry.raster.picture_size())) {}

CoreModel::CoreModel(Size board, std::unique_ptr<Engine> engine)
    : engine_(std::move(engine)),
      world_{Board(board)},
      picture_(black_picture(Raster{}.picture_size())) {}

void CoreModel::send(Command command) {
  // To the hardware this is an unknown code, so it must not replace a waiting `speed`.
  if (command.op == Op::speed_ratio && schedule_) return;
  waiting_.add(command);
}

void CoreModel::offer(PatternFile file) { files_.push_back(std::move(file)); }

void CoreModel::end_transfer() { job_.finished = true; }

void CoreModel::replace_world(World world) {
  if (job_.activity == Activity::loading) files_.pop_front();
  job_ = {};
  waiting_.drop_board_command();
  world_ = std::move(world);
  world_replaced_ = true;
  fault_ = Cause::none;
}

void CoreModel::set_fast_forward_rate(std::uint64_t generations) {
  fast_forward_rate_ = generations;
}

void CoreModel::next_frame() {
  const bool may_step = cross_boundary();
  const bool plays_at_speed = may_step && mode_ == Mode::playing && !fast_forward_;
  frames_played_ = plays_at_speed ? frames_played_ + 1 : 0;
  const std::uint64_t generations = may_step ? plan_generations() : 0;

  view_.hide_cells = job_.activity == Activity::seeding || job_.activity == Activity::loading;
  run_frame(generations);
  report_settings();
}

std::uint64_t CoreModel::plan_generations() {
  switch (mode_) {
    case Mode::paused:
      break;
    case Mode::step:
      mode_ = Mode::paused;
      return 1;
    case Mode::playing: {
      if (fast_forward_) return fast_forward_generations(max_generation);
      const auto [generations, frames] = speed_in_use();
      return frames_played_ * generations / frames - (frames_played_ - 1) * generations / frames;
    }
    case Mode::running_to:
      if (world_.generation < target_generation_) {
        return fast_forward_generations(target_generation_ - world_.generation);
      }
      mode_ = Mode::paused;
      break;
  }
  return 0;
}

std::uint64_t CoreModel::fast_forward_generations(std::uint64_t at_most) const {
  return schedule_ ? schedule_->generations_in(schedule_->slots(), world_.rule, at_most)
                   : std::min(at_most, fast_forward_rate_);
}

void CoreModel::run_frame(std::uint64_t generations) {
  std::uint64_t left = generations;
  const auto run_slots = [&](int slots) {
    const std::uint64_t now =
        schedule_ ? schedule_->generations_in(slots, world_.rule, left) : left;
    advance(now);
    left -= now;
  };

  run_slots(schedule_ ? schedule_->blank_slots() : 1);
  if (!view_.hide_cells) {
    status_.generation = world_.generation;
    status_.population = world_.board.population();
  }
  band_generations_.clear();
  const int height = picture_.size.height;
  for (int top = 0; top < height; top += band_rows()) {
    render_rows(world_, view_, top, std::min(top + band_rows(), height), picture_);
    band_generations_.push_back(world_.generation);
    run_slots(1);
  }
  advance(left);
}

void CoreModel::advance(std::uint64_t generations) {
  if (generations == 0) return;
  engine_->advance(world_, generations);
  world_.generation &= max_generation;  // the counter has 48 bits
}

void CoreModel::report_settings() {
  status_.activity = job_.activity;
  status_.mode = mode_;
  status_.speed = speed_in_use();
  status_.fast_forward = fast_forward_;
  status_.rule = world_.rule;
  status_.edges = world_.edges;
  status_.fault = fault_;
}

Speed CoreModel::speed_in_use() const {
  if (!schedule_) return speed_;
  return {std::min<std::uint32_t>(speed_.generations, schedule_->top_speed(world_.rule)),
          speed_.frames};
}

int CoreModel::band_rows() const {
  return schedule_ ? schedule_->slot_lines() : picture_.size.height;
}

const Picture& CoreModel::picture() const { return picture_; }

const Status& CoreModel::status() const { return status_; }

PixelSource CoreModel::source_of(int x, int y) const {
  return {band_generations_.at(y / band_rows()), cell_at_pixel(world_, view_, x, y)};
}

const World& CoreModel::world() const { return world_; }

}  // namespace life
