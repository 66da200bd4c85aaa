// What goes into the model and what comes out.
#include "life/core/core_model.hpp"

#include <utility>

#include "core/argument.hpp"
#include "core/machine.hpp"

namespace life {
namespace {

Point pixel_pair(std::uint64_t argument) {
  return {signed_field(argument, 0, 16), signed_field(argument, 16, 16)};
}

}  // namespace

CoreModel::Machine::Machine(const Geometry& geometry, const std::optional<Schedule>& schedule,
                            std::unique_ptr<Engine> engine)
    : schedule_(schedule),
      engine_(std::move(engine)),
      world_{Board(geometry.board)},
      guard_(geometry.patience),
      camera_(geometry.raster.picture_size(), geometry.board),
      cursor_(geometry.raster.picture_size()),
      idle_timer_(geometry.patience),
      ash_watch_(geometry.patience),
      picture_(black_picture(geometry.raster.picture_size())) {}

CoreModel::CoreModel(const Geometry& geometry)
    : machine_(std::make_unique<Machine>(geometry, Schedule(geometry), make_reference_engine())) {}

CoreModel::CoreModel(Size board, std::unique_ptr<Engine> engine)
    : machine_(
          std::make_unique<Machine>(Geometry{.board = board}, std::nullopt, std::move(engine))) {}

CoreModel::CoreModel(CoreModel&&) noexcept = default;
CoreModel& CoreModel::operator=(CoreModel&&) noexcept = default;
CoreModel::~CoreModel() = default;

void CoreModel::send(Command command) {
  Machine& machine = *machine_;
  const auto [op, argument] = command;
  // To the hardware this is an unknown code, so it must not replace a waiting `speed`.
  if (op == Op::speed_ratio && machine.schedule_) return;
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

void CoreModel::replace_world(World world, bool restoring) {
  Machine& machine = *machine_;
  if (machine.job_.activity == Activity::loading) machine.files_.pop_front();
  machine.job_ = {};
  machine.pen_.abandon();
  machine.waiting_.drop_board_command();
  const bool resized = world.board.size() != machine.world_.board.size();
  machine.world_ = std::move(world);
  machine.world_replaced_ = true;
  machine.fault_ = Cause::none;
  if (resized) machine.camera_.forget_home(machine.world_.board.size());
  machine.accept_loaded_board(restoring);
}

void CoreModel::set_fast_forward_rate(std::uint64_t generations) {
  machine_->fast_forward_rate_ = generations;
}

void CoreModel::watch_edits(EditWatcher watcher) { machine_->edit_watcher_ = std::move(watcher); }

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
          .pen_busy = machine.pen_.busy()};
}

PixelSource CoreModel::source_of(int x, int y) const {
  const Machine& machine = *machine_;
  return {machine.band_generations_.at(y / machine.band_rows()),
          cell_on_board(machine.camera_.view().cell_at({x, y}), machine.world_.board.size(),
                        machine.world_.edges)};
}

const World& CoreModel::world() const { return machine_->world_; }

}  // namespace life
