#include "core/engine_cells.hpp"

#include "life/core/fresh_world.hpp"

namespace life {
namespace {

using Bench = EngineThread::Bench;

constexpr std::chrono::milliseconds heartbeat_interval{20};
// What a frame of a sixtieth of a second can spare.
constexpr std::chrono::milliseconds brief_wait{6};

}  // namespace

// A question that throws does no harm to the engine's thread.
template <typename Question>
auto EngineCells::ask(Question question) {
  using Task = std::packaged_task<std::invoke_result_t<Question, Bench&>(Bench&)>;
  const auto task = std::make_shared<Task>(std::move(question));
  auto answer = task->get_future();
  orders_.jobs.emplace_back([task](Bench& bench) { (*task)(bench); });
  thread_.give(std::exchange(orders_, {}));
  return answer;
}

template <typename Value>
Value EngineCells::wait_for(std::future<Value> answer) {
  while (answer.wait_for(heartbeat_interval) != std::future_status::ready) {
    if (heartbeat_) heartbeat_(thread_.generation());
  }
  return answer.get();
}

EngineCells::EngineCells(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat)
    : heartbeat_(std::move(heartbeat)), info_{.board = board}, thread_(std::move(engine)) {
  fill(std::nullopt);
}

std::uint64_t EngineCells::generation() {
  return wait_for(ask([](Bench& bench) { return bench.engine().info().generation; }));
}

Box EngineCells::live_box() {
  return wait_for(ask([](Bench& bench) { return bench.engine().live_box(); }));
}

std::future<AnyWorld> EngineCells::snapshot() {
  return ask([](Bench& bench) { return bench.engine().save(); });
}

const World& EngineCells::world() {
  copy_ = std::get<World>(wait_for(snapshot()));
  return *copy_;
}

void EngineCells::check(const WorldInfo& info) {
  wait_for(ask([info](Bench& bench) { bench.engine().check(info); }));
}

bool EngineCells::can_run(const WorldInfo& info) {
  try {
    check(info);
    return true;
  } catch (const EngineError&) {
    return false;
  }
}

bool EngineCells::set_rule(const Rule& rule) {
  if (rule == info_.rule) return true;
  if (!can_run({info_.board, rule, info_.edges})) return false;
  info_.rule = rule;
  order_rule_and_edges();
  return true;
}

void EngineCells::set_edges(Edges edges) {
  if (info_.board && std::exchange(info_.edges, edges) != edges) order_rule_and_edges();
}

void EngineCells::order_rule_and_edges() {
  orders_.jobs.emplace_back([info = info_](Bench& bench) {
    Engine& engine = bench.engine_to_change();
    AnyWorld world = engine.unload();
    std::visit([&](auto& any) { any.rule = info.rule; }, world);
    if (World* const bounded = std::get_if<World>(&world)) bounded->edges = info.edges;
    engine.load(std::move(world));
  });
}

void EngineCells::fill(std::optional<Soup> soup) {
  if (soup) info_.strip = {};
  order_new_world([info = info_, soup] { return fresh_world(info, soup); });
  is_seeding_ = soup.has_value();
}

void EngineCells::replace(AnyWorld world) {
  stop_playing();
  check(info_of(world));
  info_ = info_of(world);
  order_new_world(
      [held = std::make_shared<AnyWorld>(std::move(world))] { return std::move(*held); });
}

void EngineCells::order_new_world(std::function<AnyWorld()> make) {
  stop_playing();
  orders_.jobs.emplace_back([make = std::move(make)](Bench& bench) { bench.load(make()); });
  ++worlds_ordered_;
  is_seeding_ = false;
  sight_ = std::make_shared<Sight>(Sight{.map = {}, .engine = sight_->engine});
}

LoadOutcome EngineCells::load(const PatternFile& file) {
  if (!info_.board) return {Cause::topology, /*in_header=*/true};
  World loaded = std::get<World>(wait_for(snapshot()));
  const LoadOutcome outcome = load_into(loaded, file);
  if (outcome.fault != Cause::none) return outcome;
  if (!can_run(info_of(loaded))) return {Cause::rule, /*in_header=*/true};
  replace(std::move(loaded));
  return outcome;
}

void EngineCells::change_engine(std::unique_ptr<Engine> engine) {
  stop_playing();
  wait_for(ask([other = std::move(engine)](Bench& bench) mutable {
    bench.change_engine(std::move(other));
  }));
}

void EngineCells::draw(std::vector<Point> cells, bool alive) {
  orders_.jobs.emplace_back([cells = std::move(cells), alive](Bench& bench) {
    bench.engine_to_change().set_cells(cells, alive);
  });
}

void EngineCells::advance(std::uint64_t generations) {
  if (generations == 0) return;
  orders_.jobs.emplace_back([generations](Bench& bench) { bench.advance(generations); });
}

void EngineCells::look(const View& view, bool plain, bool briefly) {
  orders_.wish = {view, plain};
  // An engine that is still at the last frame's work will not finish this one's in time.
  const bool may_finish = thread_.give(std::exchange(orders_, {}));
  EngineThread::Answer answer =
      thread_.await(briefly && may_finish ? brief_wait : std::chrono::milliseconds(0));
  while (!briefly && !answer.idle) {
    if (heartbeat_) heartbeat_(thread_.generation());
    answer = thread_.await(heartbeat_interval);
  }

  is_up_to_date_ = answer.idle;
  if (!answer.sight || answer.sight->worlds_loaded != worlds_ordered_) return;
  sight_ = std::move(answer.sight);
  is_seeding_ = false;
}

}  // namespace life
