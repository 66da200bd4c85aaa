#include "core/software_board.hpp"

#include "life/core/fresh_world.hpp"
#include "picture/shade_painter.hpp"

namespace life {
namespace {

using Bench = EngineThread::Bench;

constexpr std::chrono::milliseconds heartbeat_interval{20};
// What a frame of a sixtieth of a second can spare.
constexpr std::chrono::milliseconds brief_wait{6};

Box live_box_on(Bench& bench) { return bench.engine().live_box(); }

bool runs_boards(const Engine& engine) {
  try {
    engine.check({});
    return true;
  } catch (const EngineError&) {
    return false;
  }
}

}  // namespace

// A question that throws does no harm to the engine's thread.
template <typename Question>
auto SoftwareBoard::ask(Question question) {
  using Task = std::packaged_task<std::invoke_result_t<Question, Bench&>(Bench&)>;
  const auto task = std::make_shared<Task>(std::move(question));
  auto answer = task->get_future();
  orders_.jobs.emplace_back([task](Bench& bench) { (*task)(bench); });
  thread_.give(std::exchange(orders_, {}));
  return answer;
}

template <typename Value>
Value SoftwareBoard::wait_for(std::future<Value> answer) {
  while (answer.wait_for(heartbeat_interval) != std::future_status::ready) {
    if (heartbeat_) heartbeat_(thread_.generation());
  }
  return answer.get();
}

SoftwareBoard::SoftwareBoard(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat)
    : heartbeat_(std::move(heartbeat)),
      info_(runs_boards(*engine) ? WorldInfo{board} : WorldInfo{std::nullopt, {}, Edges::none}),
      thread_(std::move(engine)) {
  fill(std::nullopt);
}

// Any board seeds in the two frames that the default core takes. A large soup goes on after its
// job, since a longer one would keep the view from moving.
BoardLimits SoftwareBoard::limits() const {
  return {.own_commands = Only::software,
          .least_zoom = least_bounded_zoom,
          .view_bits = 64,
          .far_zoom_bits = 6,
          .has_ages = true,
          .seeding_frames = 2};
}

std::uint64_t SoftwareBoard::generation() {
  return wait_for(ask([](Bench& bench) { return bench.engine().info().generation; }));
}

Box SoftwareBoard::live_box() { return wait_for(ask(live_box_on)); }

std::optional<Box> SoftwareBoard::cells_to_fit(bool pressed) {
  if (pressed) cells_to_fit_ = ask(live_box_on);
  const bool is_late =
      frames_ == Frames::prompt &&
      cells_to_fit_.wait_for(pressed ? brief_wait : std::chrono::milliseconds(0)) !=
          std::future_status::ready;
  return is_late ? std::nullopt : std::optional(wait_for(std::move(cells_to_fit_)));
}

std::optional<Box> SoftwareBoard::cells_to_follow(std::optional<Box> framed) {
  if (!following_ || framed) following_ = {++followings_, framed};
  std::optional<Box> cells = framed ? framed : subject();
  if (!cells && frames_ == Frames::exact && info_.board) cells = live_box();  // as on the chip
  followed_ = cells.value_or(Box{});
  return cells;
}

std::optional<Box> SoftwareBoard::subject() const {
  if (sight_->following != following_) return std::nullopt;
  return is_playing_ ? sight_->subject.box_in_flight() : sight_->subject.box;
}

std::future<AnyWorld> SoftwareBoard::snapshot() {
  return ask([](Bench& bench) { return bench.engine().save(); });
}

const World& SoftwareBoard::world() {
  copy_ = std::get<World>(wait_for(snapshot()));
  return *copy_;
}

void SoftwareBoard::check(const WorldInfo& info) {
  wait_for(ask([info](Bench& bench) { bench.engine().check(info); }));
}

void SoftwareBoard::check_room(const Plane& plane) {
  wait_for(ask([plane](Bench& bench) { bench.engine().check_room(plane); }));
}

void SoftwareBoard::set_rule(const Rule& rule) {
  if (std::exchange(info_.rule, rule) != rule) order_rule_and_edges();
}

void SoftwareBoard::set_edges(Edges edges) {
  if (info_.board && std::exchange(info_.edges, edges) != edges) order_rule_and_edges();
}

void SoftwareBoard::order_rule_and_edges() {
  orders_.jobs.emplace_back([info = info_](Bench& bench) {
    Engine& engine = bench.engine_to_change();
    AnyWorld world = engine.unload();
    std::visit([&](auto& any) { any.rule = info.rule; }, world);
    if (World* const bounded = std::get_if<World>(&world)) bounded->edges = info.edges;
    engine.load(std::move(world));
  });
}

void SoftwareBoard::fill(std::optional<Soup> soup) {
  if (soup) info_.strip = {};
  order_new_world([info = info_, soup] { return fresh_world(info, soup); });
  report_.still_seeding = soup.has_value();
}

void SoftwareBoard::replace(AnyWorld world) {
  stop_playing();
  check(info_of(world));
  if (const auto* const unbounded = std::get_if<UnboundedWorld>(&world))
    check_room(unbounded->plane);
  info_ = info_of(world);
  order_new_world(
      [held = std::make_shared<AnyWorld>(std::move(world))] { return std::move(*held); });
}

void SoftwareBoard::order_new_world(std::function<AnyWorld()> make) {
  stop_playing();
  orders_.jobs.emplace_back([make = std::move(make)](Bench& bench) { bench.load(make()); });
  ++worlds_ordered_;
  report_.still_seeding = false;
  sight_ = std::make_shared<Sight>(Sight{.map = {}, .engine = sight_->engine});
}

LoadOutcome SoftwareBoard::load(const PatternFile& file, Size /*chosen*/) {
  if (!info_.board) return {Cause::topology, /*in_header=*/true};
  World loaded = std::get<World>(wait_for(snapshot()));
  const LoadOutcome outcome = load_into(loaded, file);
  if (outcome.fault != Cause::none) return outcome;
  replace(std::move(loaded));
  return outcome;
}

void SoftwareBoard::change_engine(std::unique_ptr<Engine> engine) {
  stop_playing();
  wait_for(ask([other = std::move(engine)](Bench& bench) mutable {
    bench.change_engine(std::move(other));
  }));
}

void SoftwareBoard::draw(std::vector<Point> cells, bool alive) {
  orders_.jobs.emplace_back([cells = std::move(cells), alive](Bench& bench) {
    bench.engine_to_change().set_cells(cells, alive);
  });
}

void SoftwareBoard::resize_for_fresh_world(const Registers& registers, bool is_soup) {
  if (!is_soup || info_.board || registers.plane_soups) return;
  if (wait_for(ask([](Bench& bench) { return runs_boards(bench.engine()); }))) {
    replace(World{Board(default_board_size), info_.rule});
  }
}

FrameReport SoftwareBoard::run_frame(const FrameOrder& order, Picture& picture) {
  const std::uint64_t generations = pacer_.generations_due(order.demand, fast_forward_rate_);
  order_generations(order.demand, generations);
  is_playing_ = order.demand.mode == Mode::playing;
  const std::optional<Box> followed = std::exchange(followed_, std::nullopt);
  if (!followed) following_.reset();
  look(order.view, order.look);
  if (followed && followed != subject()) is_up_to_date_ = false;

  report_.step_ended = order.demand.is_step();
  if (!order.look.hide_cells) {
    report_.generation = sight_->generation;
    report_.population = sight_->population;
  }
  paint_shades(sight_->map, order.view, size(), edges(), order.look, picture);
  return report_;
}

PixelSource SoftwareBoard::source_of(Point pixel, const View& present) const {
  return {sight_->generation, cell_on_board(present.cell_at(pixel), size(), edges())};
}

void SoftwareBoard::order_generations(const Demand& demand, std::uint64_t generations) {
  const bool may_leave_some_out = frames_ == Frames::prompt && demand.mode == Mode::playing;
  if (!may_leave_some_out) stop_playing();
  if (generations == 0) return;
  if (may_leave_some_out) {
    orders_.play = demand.fast_forward ? EngineThread::flat_out : generations;
  } else {
    orders_.jobs.emplace_back([generations](Bench& bench) { bench.advance(generations); });
  }
}

void SoftwareBoard::look(const View& view, const Look& look) {
  const bool briefly = frames_ == Frames::prompt;
  const bool ages = view.zoom.pixel_cells() == 1 && !look.hide_cells &&
                    (look.showing || (look.settings.trails && !look.settings.plain));
  orders_.wish = {view, look.settings.plain, ages, following_};
  // An engine that is still at the last frame's work will not finish this one's in time.
  const bool may_finish = thread_.give(std::exchange(orders_, {}));
  EngineThread::Answer answer =
      thread_.await(briefly && may_finish ? brief_wait : std::chrono::milliseconds(0));
  while (!briefly && !answer.idle) {
    if (heartbeat_) heartbeat_(thread_.generation());
    answer = thread_.await(heartbeat_interval);
  }

  is_up_to_date_ = answer.idle;
  report_.action = {};
  if (answer.sight->worlds_loaded != worlds_ordered_) return;
  if (answer.sight != sight_) report_.action = answer.sight->action;
  sight_ = std::move(answer.sight);
  report_.still_seeding = false;
}

}  // namespace life
