#include "viewer/editor.hpp"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>
#include <utility>

#include "machine/seeds.hpp"

namespace life::sim {
namespace {

// By way of a file, so that the cells land where they would from one.
World resized(const World& world, Size size) {
  const Size live = world.board.live_box().size;
  if (live.width > size.width || live.height > size.height) {
    throw InputError(Cause::too_large, fmt::format("a {} board", to_string(size)),
                     fmt::format("the live cells need {}", to_string(live)));
  }
  std::ostringstream text;
  write_rle(text, world);
  return read_pattern({FileKind::rle, std::move(text).str()}, {size, world.rule, world.edges})
      .world;
}

}  // namespace

Editor::Editor(Machine& machine, Scene scene, bool can_load, Heartbeat heartbeat)
    : machine_(machine),
      loaded_(std::move(scene)),
      can_load_(can_load),
      heartbeat_(std::move(heartbeat)) {
  start(loaded_.start, {loaded_.name}, to_commands(loaded_.settings));
}

void Editor::send(const FrameInput& input) {
  change_ = can_load_ ? input.change : Change::none;
  if (change_ != Change::none) unchanged_ = read_board();
  for (const Command command : input.commands) machine_.send(command);
}

bool Editor::next_frame() {
  const bool was_seeding = machine_.status().activity == Activity::seeding;
  machine_.next_frame();
  const Status& status = machine_.status();
  const Change change = std::exchange(change_, Change::none);
  const bool reseeded = status.activity == Activity::seeding && !was_seeding;
  const bool cleared = change == Change::clear && status.generation == 0 && status.population == 0;
  const bool drawn = change == Change::stroke;

  std::optional<World> before = std::exchange(unchanged_, std::nullopt);
  if (before && (drawn || reseeded || (cleared && before->board.population() > 0))) {
    const char* const name = drawn ? "the stroke" : cleared ? "the clear" : "the new soup";
    history_.record({std::move(*before), facts_.label, name});
  }
  if (drawn) facts_.label.has_unsaved_drawing = true;
  if (cleared) facts_.label = {"empty board"};
  if (reseeded) {
    seed_ = seed_after(seed_);
    facts_.label = {fmt::format("soup {}", seed_)};
  }
  return change != Change::none && !drawn && !cleared && !reseeded;
}

void Editor::open(Scene scene) {
  check_can_load();
  remember("the load", /*keeps_view=*/false);
  loaded_ = std::move(scene);
  machine_.send(fast_forward_command(false));  // or the pattern would be gone before it was seen
  start_loaded();
}

void Editor::return_to_loaded() {
  if (can_load_) remember("the return", /*keeps_view=*/false);
  start_loaded();
}

void Editor::alter(const Overrides& changes) {
  check_can_load();
  World before = read_board();
  const Rule rule = changes.rule.value_or(before.rule);
  const Edges edges = changes.edges.value_or(before.edges);
  if (changes.board && *changes.board != facts_.size) {
    Start after{resized(before, *changes.board), std::nullopt, std::nullopt};
    after.world.rule = rule;
    after.world.edges = edges;
    history_.record({std::move(before), facts_.label, "the new size", /*keeps_view=*/false});
    start(after, facts_.label, {});
    return;
  }
  history_.record({std::move(before), facts_.label, "the new rule"});
  for (const Command command : rule_commands(rule)) machine_.send(command);
  machine_.send(edges_command(edges));
  facts_.rule = rule;
}

std::optional<std::string> Editor::travel(History::Direction direction) {
  check_can_load();
  if (!history_.can(direction)) return std::nullopt;
  Snapshot reached = history_.travel(direction, read_board(), facts_.label);
  machine_.send(restoring_command(reached.keeps_view));
  start({std::move(reached.world), std::nullopt, std::nullopt}, std::move(reached.label),
        std::vector{restoring_command(false)});
  return reached.change;
}

World Editor::read_board() {
  World world = machine_.save();
  // The pen does not start at the boundary where a job ends.
  while (machine_.status().activity != Activity::none) machine_.next_frame();
  return world;
}

bool Editor::close_help() {
  if (!machine_.status().help) return false;
  machine_.send(help_command(false));
  return true;
}

void Editor::start(const Start& start, Label label, std::span<const Command> settings) {
  machine_.start(start, settings);
  facts_ = {std::move(label), start.world.board.size(), start.world.rule};
  if (start.soup) seed_ = start.soup->seed;
}

void Editor::start_loaded() {
  start(loaded_.start, {loaded_.name}, view_commands(loaded_.settings));
}

void Editor::remember(std::string change, bool keeps_view) {
  history_.record({read_board(), facts_.label, std::move(change), keeps_view});
}

void Editor::check_can_load() const {
  if (!can_load_) throw std::runtime_error("the classic engine runs only soups under B3/S23");
}

}  // namespace life::sim
