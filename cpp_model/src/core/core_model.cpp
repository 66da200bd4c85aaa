// What goes into the model and what comes out.
#include "life/core/core_model.hpp"

#include <stdexcept>
#include <utility>

#include "core/argument.hpp"
#include "core/machine.hpp"

namespace life {
namespace {

Point pixel_pair(std::uint64_t argument) {
  return {signed_field(argument, 0, 16), signed_field(argument, 16, 16)};
}

const Geometry& checked_xl(const Geometry& geometry) {
  if (!is_xl_size(geometry.board))
    throw std::invalid_argument("XL cannot run a board of that size");
  if (geometry.stages < 1 || geometry.stages > 32)
    throw std::invalid_argument("STAGES must be 1 to 32");
  return geometry;
}

Zoom least_zoom_of(const Geometry& geometry, bool software) {
  if (software) return least_bounded_zoom;
  return geometry.xl ? least_xl_zoom : Zoom{0};
}

}  // namespace

CoreModel::Machine::Machine(const Geometry& geometry, std::unique_ptr<EngineCells> software)
    : schedule_(software || geometry.xl ? std::nullopt : std::optional<Schedule>(geometry)),
      xl_(geometry.xl ? std::make_unique<Xl>(Xl{checked_xl(geometry)}) : nullptr),
      hardware_(software ? nullptr : std::make_unique<HardwareCells>(geometry.board)),
      software_(std::move(software)),
      cells_(software_ ? static_cast<Cells&>(*software_) : *hardware_),
      raster_(geometry.raster),
      panel_(raster_.frame_ticks()),
      guard_(geometry.patience),
      camera_(geometry.raster.picture_size(), geometry.board,
              least_zoom_of(geometry, software_ != nullptr)),
      cursor_(raster_.picture_size(), raster_.frame_ticks()),
      idle_timer_(geometry.patience),
      wanderer_(raster_.frame_ticks()),
      ash_watch_(geometry.patience),
      picture_(black_picture(geometry.raster.picture_size())) {
  setup_.chosen_size = geometry.board;
}

bool CoreModel::Machine::knows(Op op) const {
  if (op == Op::far_zoom) return !schedule_;
  if (op == Op::rate || op == Op::board) return xl_ != nullptr;
  if (op == Op::speed_ratio || op == Op::plane_soups) return software_ != nullptr;
  return op >= Op::pause && op <= Op::restoring;
}

CoreModel::CoreModel(const Geometry& geometry)
    : machine_(std::make_unique<Machine>(geometry, nullptr)) {}

CoreModel::CoreModel(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat)
    : machine_(std::make_unique<Machine>(
          Geometry{.board = board},
          std::make_unique<EngineCells>(board, std::move(engine), std::move(heartbeat)))) {}

CoreModel::CoreModel(CoreModel&&) noexcept = default;
CoreModel& CoreModel::operator=(CoreModel&&) noexcept = default;
CoreModel::~CoreModel() = default;

void CoreModel::send(Command command) {
  Machine& machine = *machine_;
  const auto [op, argument] = command;
  if (!machine.knows(op)) return;
  machine.waiting_.add(command);

  // Nothing reads these parts before the next acting boundary.
  if (op == Op::buttons) machine.panel_.hold(Buttons::from_bits(field(argument, 0, button_count)));
  if (op == Op::pad) {
    machine.panel_.hold(PadButtons::from_bits(field(argument, 0, pad_button_count)));
  }
  if (op == Op::pointer) machine.cursor_.point_at(pixel_pair(argument));
  if (op == Op::nudge) machine.cursor_.nudge(pixel_pair(argument));
  if (op == Op::rule_data) machine.rule_data_.store(argument);
}

void CoreModel::offer(PatternFile file) { machine_->files_.push_back(std::move(file)); }

void CoreModel::end_transfer() { machine_->job_.finished = true; }

void CoreModel::follow(const Progress& progress) { machine_->xl_->progress = progress; }

void CoreModel::next_frame() { machine_->next_frame(); }

const Picture& CoreModel::picture() const { return machine_->picture_; }

const Status& CoreModel::status() const { return machine_->status_; }

Interaction CoreModel::interaction() const {
  const Machine& machine = *machine_;
  return {.view = machine.camera_.view(),
          .home = machine.camera_.home(),
          .cursor = machine.cursor_.pixel(),
          .cursor_shows = machine.cursor_.shows(),
          .question = machine.guard_.question(),
          .drawn_on = machine.origin_ == Machine::Origin::drawn_on,
          .edit = machine.edit_,
          .pen_worked = machine.pen_worked_,
          .pen_busy = machine.pen_.busy(),
          .seed = machine.setup_.soup.seed};
}

View CoreModel::shown_view() const { return machine_->shown_view(); }

PixelSource CoreModel::source_of(int x, int y) const {
  const Machine& machine = *machine_;
  const Point cell = machine.shown_view().cell_at({x, y});
  const LitMap* const lit = machine.shown_lit_map();
  return {machine.band_generations_.at(y / machine.band_rows()),
          lit != nullptr ? cell_on_board(cell, lit->board(), lit->edges())
                         : cell_on_board(cell, machine.cells_.board(), machine.cells_.edges())};
}

const World& CoreModel::world() const { return machine_->cells_.world(); }

void CoreModel::check(const WorldInfo& info) { machine_->software_->check(info); }

void CoreModel::replace_world(AnyWorld world, bool restoring) {
  Machine& machine = *machine_;
  machine.software_->replace(std::move(world));
  if (machine.job_.activity == Activity::loading) machine.files_.pop_front();
  machine.job_ = {};
  machine.pen_.abandon();
  machine.waiting_.drop_board_command();
  machine.world_replaced_ = true;
  machine.fault_ = Cause::none;
  machine.camera_.set_board(machine.cells_.board());
  machine.accept_loaded_board(restoring);
}

void CoreModel::change_engine(std::unique_ptr<Engine> engine) {
  machine_->software_->change_engine(std::move(engine));
}

std::future<AnyWorld> CoreModel::snapshot() { return machine_->software_->snapshot(); }

void CoreModel::set_frames(Frames frames) { machine_->frames_ = frames; }

void CoreModel::set_fast_forward_rate(std::uint64_t generations) {
  machine_->fast_forward_rate_ = generations;
}

bool CoreModel::is_up_to_date() const { return machine_->software_->is_up_to_date(); }

std::string_view CoreModel::engine_name() const { return machine_->software_->sight().engine; }

}  // namespace life
