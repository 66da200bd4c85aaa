// Puts a front and a board together. Only this file knows which board it is.
#include "life/core/core_model.hpp"

#include <utility>

#include "core/ddr3_board.hpp"
#include "core/front.hpp"
#include "core/on_chip_board.hpp"
#include "core/software_board.hpp"

namespace life {
namespace {

std::unique_ptr<CoreBoard> hardware_board_for(const Geometry& geometry) {
  if (geometry.xl) return std::make_unique<Ddr3Board>(geometry);
  return std::make_unique<OnChipBoard>(geometry);
}

SoftwareBoard& as_software(CoreBoard& board) { return dynamic_cast<SoftwareBoard&>(board); }

}  // namespace

CoreModel::CoreModel(const Geometry& geometry)
    : board_(hardware_board_for(geometry)), front_(std::make_unique<Front>(geometry, *board_)) {}

CoreModel::CoreModel(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat,
                     const Raster& raster)
    : board_(std::make_unique<SoftwareBoard>(board, std::move(engine), std::move(heartbeat))),
      front_(std::make_unique<Front>(Geometry{.board = board, .raster = raster}, *board_)) {}

CoreModel::CoreModel(CoreModel&&) noexcept = default;
CoreModel& CoreModel::operator=(CoreModel&&) noexcept = default;
CoreModel::~CoreModel() = default;

void CoreModel::send(Command command) { front_->send(command); }

void CoreModel::offer(PatternFile file) { front_->offer(std::move(file)); }

void CoreModel::end_transfer() { front_->end_transfer(); }

void CoreModel::follow(const Progress& progress) {
  dynamic_cast<Ddr3Board&>(*board_).follow(progress);
}

void CoreModel::next_frame() { front_->next_frame(); }

const Picture& CoreModel::picture() const { return front_->picture(); }

const Status& CoreModel::status() const { return front_->status(); }

Interaction CoreModel::interaction() const { return front_->interaction(); }

View CoreModel::shown_view() const { return board_->shown_view(front_->view()); }

PixelSource CoreModel::source_of(int x, int y) const {
  return board_->source_of({x, y}, front_->view());
}

const World& CoreModel::world() const { return board_->world(); }

void CoreModel::check(const WorldInfo& info) { as_software(*board_).check(info); }

void CoreModel::check_room(const Plane& plane) { as_software(*board_).check_room(plane); }

void CoreModel::replace_world(AnyWorld world, bool restoring) {
  as_software(*board_).replace(std::move(world));
  front_->adopt_world(restoring);
}

void CoreModel::change_engine(std::unique_ptr<Engine> engine) {
  as_software(*board_).change_engine(std::move(engine));
}

std::future<AnyWorld> CoreModel::snapshot() { return as_software(*board_).snapshot(); }

void CoreModel::set_frames(Frames frames) { as_software(*board_).set_frames(frames); }

void CoreModel::set_fast_forward_rate(std::uint64_t generations) {
  as_software(*board_).set_fast_forward_rate(generations);
}

void CoreModel::become_idle() { front_->become_idle(); }

bool CoreModel::is_up_to_date() const {
  return as_software(*board_).is_up_to_date() && front_->is_at_rest();
}

std::string_view CoreModel::engine_name() const { return as_software(*board_).engine_name(); }

}  // namespace life
