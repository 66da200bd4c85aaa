#include "viewer/editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "machine/boards.hpp"
#include "machine/software_machine.hpp"
#include "output/pattern_file.hpp"

namespace life::sim {
namespace {
std::string name_of_seeded(const Status& status) {
  if (status.showpiece == 0) return fmt::format("soup {}", status.settings.seed);
  return std::string(showpiece_rows.at(status.showpiece - 1).name);
}

}  // namespace

Editor::Editor(Machine& machine, Scene scene, bool can_load, EngineSetup engine,
               Heartbeat heartbeat, Log log, ReplayWatcher watcher)
    : first_machine_(machine),
      loaded_(std::move(scene)),
      can_load_(can_load),
      engine_(std::move(engine)),
      heartbeat_(std::move(heartbeat)),
      log_(std::move(log)),
      watcher_(std::move(watcher)),
      undo_([this] { beat(); }),
      timeline_([this] { return undo_.bytes_left(); }, [this] { beat(); }) {
  start(loaded_.start, loaded_label(), to_commands(loaded_.settings));
}

void Editor::send(const FrameInput& input) {
  change_ = can_load_ ? input.change : Change::none;
  // The core asks first only if it knows of the drawing.
  if (change_ != Change::none && change_ != Change::stroke && !status().drawn_on) rescue();
  if (change_ != Change::none) unchanged_ = snapshot_for_undo();
  may_step_ = input.may_step;
  copy_for_timeline(may_step_ || status().mode != Mode::paused);
  for (const Command command : input.commands) machine_->send(command);
  if (input.pointer) pointer_ = input.pointer;
}

void Editor::next_frame() {
  const Status was = status();
  machine_->next_frame();
  const Change change = std::exchange(change_, Change::none);
  const bool reseeded =
      machine_->status().activity == Activity::seeding && was.activity != Activity::seeding;
  const bool cleared = change == Change::clear && status().question == Question::none;
  const bool drawn = change == Change::stroke;

  std::future<AnyWorld> before = std::exchange(unchanged_, {});
  if (change != Change::none && (drawn || reseeded || cleared)) {
    const char* const name = drawn ? "the stroke" : cleared ? "the clear" : "the new soup";
    undo_.add({std::move(before), facts_.label, name, /*keeps_view=*/true,
               /*needs_live_cells=*/cleared});
  }
  undo_.collect();
  track_era(was, drawn);
  if (status().pen_works) facts_.label.has_unsaved_drawing = true;
  if (cleared) facts_.label = {"empty board"};
  if (reseeded) facts_.label = {name_of_seeded(status())};
  // The core changes these by itself: a new soup leaves the plane, unless that was asked for.
  if (reseeded) facts_.world.strip = {};
  if (facts_.world.edges != status().edges) soup_edges_ = status().edges;
  facts_.world.edges = status().edges;
  if (!facts_.world.board && status().edges != Edges::none) facts_.world.board = default_board_size;
}

void Editor::open(Scene scene) {
  check_can_load();
  check_can_run(scene.start.world);
  rescue();
  remember("the load", /*keeps_view=*/false);
  hand_.let_go();
  loaded_ = std::move(scene);
  machine_->send(fast_forward_command(false));  // or the pattern would be gone before it was seen
  start_loaded();
}

void Editor::return_to_loaded() {
  check_can_run(loaded_.start.world);
  rescue();
  if (can_load_) remember("the return", /*keeps_view=*/false);
  start_loaded();
}

void Editor::alter(const Overrides& changes) {
  WorldInfo wanted = facts_.world;
  if (changes.board && !wanted.board) wanted = {changes.board, wanted.rule, Edges::torus};
  if (changes.board) wanted.board = changes.board;
  wanted.rule = changes.rule.value_or(wanted.rule);
  wanted.edges = changes.edges.value_or(wanted.edges);
  change_to(wanted);
}

void Editor::remove_bounds() {
  change_to({std::nullopt, facts_.world.rule, Edges::none});
  machine_->send(soup_edges_command(Edges::none));
}

void Editor::change_to(const WorldInfo& wanted) {
  check_can_load();
  machine_->check(wanted);
  if (wanted.board != facts_.world.board || wanted.strip != facts_.world.strip) {
    AnyWorld before = read_board();
    const Start after{moved_onto(wanted, before), std::nullopt, std::nullopt};
    Label label = facts_.label;
    label.selection.reset();
    label.era = era_after(label.era, info_of(before).generation);
    History& history = undo_.history();
    if (is_too_large_to_undo()) {
      history.forget();
    } else {
      history.record({std::move(before), facts_.label, "the new size", /*keeps_view=*/false});
    }
    start(after, std::move(label), {});
    return;
  }
  remember("the new rule", /*keeps_view=*/true);
  for (const Command command : rule_commands(wanted.rule)) machine_->send(command);
  if (wanted.edges != facts_.world.edges) {
    soup_edges_ = wanted.edges;
    machine_->send(edges_command(wanted.edges));
  }
  facts_.world = wanted;
  facts_.label.era = era_after(facts_.label.era, status().generation);
}

std::optional<std::string> Editor::travel(History::Direction direction) {
  check_can_load();
  History& history = undo_.history();
  if (!history.can(direction)) return std::nullopt;
  check_can_run(history.next(direction).world);
  Snapshot reached = history.travel(
      direction, is_too_large_to_undo() ? std::nullopt : std::optional(board_to_edit()),
      facts_.label);
  Label& label = reached.label;
  // A later save has taken the place of this drawing in the file.
  if (label.save != 0 && label.save != label.file->saves) label.has_unsaved_drawing = true;
  if (hand_.in_hand() == InHand::pattern) label.selection.reset();
  restore(std::move(reached.world), std::move(label), reached.keeps_view);
  return reached.change;
}

bool Editor::is_too_large_to_undo() const {
  // A copy of its tree is far smaller than what that engine holds already.
  if (machine_->software_engine() == "hashlife") return false;
  // On the plane, scattered cells take several bytes each and crowded ones a part of a byte.
  const std::uint64_t bytes =
      facts_.world.board ? History::bytes_of(*facts_.world.board) : machine_->status().population;
  return bytes > History::Limits{}.bytes;
}

std::vector<std::string> Editor::use_engine(std::string_view name) {
  const std::span<const EngineType> types = engine_types();
  const bool is_software = std::ranges::find(types, name, &EngineType::name) != types.end();
  if (!is_software && name != engine_.name) {
    throw EngineError(
        fmt::format("this window has no {0} engine; start life with --engine {0}", name));
  }
  if (!is_software && !model_) return {};

  std::vector<std::string> changes;
  const Machine* const before = machine_;
  if (!is_software) {
    changes = hand_back();
  } else if (machine_->software_engine() || !can_load_) {
    machine_->change_engine(make_engine(name, engine_.threads));
  } else {
    hand_to_model(make_engine(name, engine_.threads));
  }
  engine_chosen_ = name;
  // A core takes the board for a loaded one, which the show leaves alone.
  if (machine_ != before && status().settings.show) {
    changes.emplace_back("Show mode waits for the next soup");
  }
  return changes;
}

void Editor::hand_to_model(std::unique_ptr<Engine> engine) {
  engine->check(facts_.world);
  const Raster& raster = engine_.geometry.raster;
  auto model = make_software_machine(std::move(engine), Frames::prompt, heartbeat_, raster);
  AnyWorld world = read_board();
  const Status settled = status();  // the save's frames have carried out what was waiting
  machine_->send(pause_command());
  Session handed{std::move(world), settled, machine_->present_view(), soup_edges_, pointer_};
  fit_to_model(handed, raster);
  resume(*model, std::move(handed));
  model_ = std::move(model);
  machine_ = model_.get();
}

std::vector<std::string> Editor::hand_back() {
  try {
    first_machine_.check(facts_.world);
  } catch (const EngineError& refusal) {
    throw EngineError(
        fmt::format("{}, so the model carries on. To go back, first give the size {} at Ctrl+O",
                    refusal.what(), to_string(engine_.geometry.board)));
  }
  Session handed{read_board(), status(), model_->present_view(), soup_edges_, pointer_};
  std::vector<std::string> changes = fit_to_core(handed, engine_.geometry);
  resume(first_machine_, std::move(handed));
  static_cast<void>(undo_.history());  // the model may still owe them boards
  timeline_.settle();
  machine_ = &first_machine_;
  model_.reset();
  return changes;
}

AnyWorld Editor::read_board() {
  return await_world(snapshot(), [this] { beat(); });
}

std::future<AnyWorld> Editor::snapshot() {
  std::future<AnyWorld> world = machine_->snapshot();
  // The pen does not start at the boundary where a job ends.
  while (machine_->status().activity != Activity::none) machine_->next_frame();
  return world;
}

std::future<AnyWorld> Editor::snapshot_for_undo() {
  return is_too_large_to_undo() ? std::future<AnyWorld>() : snapshot();
}

// If the pattern has outgrown the engine, what is left is the board as it was last edited.
AnyWorld Editor::board_to_rescue() {
  try {
    return read_board();
  } catch (const EngineError&) {
    const auto& kept = facts_.label.era->boards;
    if (kept.empty()) throw;
    return kept.begin()->second;
  }
}

void Editor::rescue() {
  if (!facts_.label.has_unsaved_drawing) return;
  const AnyWorld world = board_to_rescue();
  const auto keep_in = [&](const std::filesystem::path& folder) {
    return keep_world(folder / "life-recovered", world, facts_.label.remarks(), [] {});
  };
  std::filesystem::path file;
  try {
    file = keep_in(std::filesystem::current_path());
  } catch (const std::system_error&) {
    file = keep_in(std::filesystem::temp_directory_path());
  }
  facts_.label.has_unsaved_drawing = false;
  rescue_note_ = "Your unsaved drawing is in " + file.string();
  if (log_) log_(rescue_note_);
}

bool Editor::close_help() {
  if (!machine_->status().settings.help) return false;
  machine_->send(help_command(false));
  return true;
}

void Editor::stop_following() {
  if (status().settings.follow) machine_->send(follow_command(false));
}

View Editor::view() {
  const std::optional<View> shown = machine_->shown_view();
  return shown ? *shown : machine_->present_view();
}

Point Editor::pointer() const {
  const auto [width, height] = machine_->picture().size;
  const Point pixel = pointer_.value_or(Point{width / 2, height / 2});
  return {std::clamp<std::int64_t>(pixel.x, 0, width - 1),
          std::clamp<std::int64_t>(pixel.y, 0, height - 1)};
}

void Editor::start(const Start& start, Label label, std::span<const Command> settings) {
  machine_->start(start, settings);
  facts_ = {std::move(label), info_of(start.world)};
  if (start.soup) soup_edges_ = facts_.world.edges;
  keep_first_board(start);
}

void Editor::restore(AnyWorld world, Label label, bool keeps_view) {
  machine_->send(restoring_command(keeps_view));
  start({std::move(world), std::nullopt, std::nullopt}, std::move(label),
        std::vector{restoring_command(false)});
}

Label Editor::loaded_label() const {
  return {loaded_.name, false, std::make_shared<const Comments>(loaded_.comments)};
}

void Editor::start_loaded() {
  std::vector<Command> settings = view_commands(loaded_.settings);
  settings.push_back(follow_command(loaded_.settings.core.follow));
  start(loaded_.start, loaded_label(), settings);
}

void Editor::remember(std::string change, bool keeps_view) {
  undo_.add({snapshot_for_undo(), facts_.label, std::move(change), keeps_view});
}

void Editor::check_can_run(const AnyWorld& world) {
  machine_->check(info_of(world));
  if (const auto* const unbounded = std::get_if<UnboundedWorld>(&world)) {
    machine_->check_room(unbounded->plane);
  }
}

void Editor::check_can_load() const {
  if (!can_load_) throw std::runtime_error("the classic engine runs only soups under B3/S23");
}

}  // namespace life::sim
