// A machine with what the viewer adds to it: undo, its past, the pattern as loaded, and a label.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machine/handover.hpp"
#include "viewer/hand.hpp"
#include "viewer/input_queue.hpp"
#include "viewer/scene.hpp"
#include "viewer/undo.hpp"

namespace life::sim {

// What the core's status leaves out.
struct BoardFacts {
  Label label;
  WorldInfo world;  // but for its generation
};

// As the user chose it.
struct EngineSetup {
  std::string name{automatic_engine};
  int threads = all_cores;
  bool is_rtl = false;
  Geometry geometry{};  // of a software engine, only the raster counts
};

using Log = std::function<void(std::string_view)>;

class Editor {
 public:
  // Starts `scene`. A machine that cannot load, which is life_classic, has no undo.
  Editor(Machine& machine, Scene scene, bool can_load, EngineSetup engine, Heartbeat heartbeat,
         Log log, ReplayWatcher watcher);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  // Takes a snapshot first if `input` may change the board. Its task is not done here.
  void send(const FrameInput& input);
  void next_frame();

  // These can all be undone. What they refuse, by throwing, changes nothing.
  void open(Scene scene);
  void return_to_loaded();
  void alter(const Overrides& changes);
  void remove_bounds();
  // Names the change that it undid or redid, if there was one.
  std::optional<std::string> travel(History::Direction direction);
  // Then a change keeps no copy of the board, and ends all undoing.
  [[nodiscard]] bool is_too_large_to_undo() const;

  // These two throw if the machine cannot load, or the board is too large to undo.
  void check_can_edit() const;
  [[nodiscard]] AnyWorld board_to_edit();
  // Replaces the cells that board_to_edit() just gave, and says whether they differ. With no name,
  // it is undone together with the change before it.
  bool edit(AnyWorld before, AnyWorld after, std::string change);
  // Pauses on a board of `era`. With `before`, that can be undone.
  void rewind(std::optional<AnyWorld> before, AnyWorld world, std::shared_ptr<Era> era);
  // The user may stop it early.
  [[nodiscard]] AnyWorld replay(const Moment& goal) {
    return timeline_.replay(goal, engine_.threads, watcher_);
  }
  [[nodiscard]] Timeline& timeline() { return timeline_; }
  [[nodiscard]] Hand& hand() { return hand_; }

  // One of engine_types(), or the RTL that it started on. The board, view and settings go along,
  // and it gives a sentence for each that could not. If it refuses, by throwing, the old one
  // carries on.
  std::vector<std::string> use_engine(std::string_view name);
  [[nodiscard]] const std::string& engine_chosen() const { return engine_chosen_; }
  [[nodiscard]] const EngineSetup& first_engine() const { return engine_; }
  // The one that has the board now.
  [[nodiscard]] const Machine& machine() const { return *machine_; }

  [[nodiscard]] AnyWorld read_board();
  // Keeps a drawing that is not saved in a new file, and logs its name. Throws if that fails.
  void rescue();
  // What rescue() has said since the last call, for the window.
  [[nodiscard]] std::string take_rescue_note() { return std::exchange(rescue_note_, ""); }
  // Says whether it was open.
  bool close_help();
  void stop_following();
  void become_idle() { machine_->become_idle(); }
  // For one that does not change the board.
  void command(Command command) { machine_->send(command); }
  // For long work outside the machine, which is abandoned if this throws.
  void beat() const { heartbeat_(machine_->status().generation); }

  [[nodiscard]] const BoardFacts& facts() const { return facts_; }
  [[nodiscard]] Label& label() { return facts_.label; }
  [[nodiscard]] const Status& status() const { return machine_->status(); }
  // That of the latest picture.
  [[nodiscard]] View view();
  // The pixel at which the core has it.
  [[nodiscard]] Point pointer() const;

 private:
  void start(const Start& start, Label label, std::span<const Command> settings);
  void restore(AnyWorld world, Label label, bool keeps_view);
  void keep_first_board(const Start& start);
  void copy_for_timeline(bool may_step);
  // After a frame. `was` is the status before it.
  void track_era(const Status& was, bool drawn);
  [[nodiscard]] Label loaded_label() const;
  void start_loaded();
  void change_to(const WorldInfo& wanted);
  [[nodiscard]] std::future<AnyWorld> snapshot();
  [[nodiscard]] std::future<AnyWorld> snapshot_for_undo();
  [[nodiscard]] AnyWorld board_to_rescue();
  void remember(std::string change, bool keeps_view);
  void check_can_run(const AnyWorld& world);
  void check_can_load() const;
  void hand_to_model(std::unique_ptr<Engine> engine);
  [[nodiscard]] std::vector<std::string> hand_back();

  Machine& first_machine_;
  std::unique_ptr<Machine> model_;  // while it stands in for RTL
  Machine* machine_ = &first_machine_;
  Scene loaded_;
  bool can_load_;
  EngineSetup engine_;
  std::string engine_chosen_ = engine_.name;
  Heartbeat heartbeat_;
  Log log_;
  std::string rescue_note_;
  ReplayWatcher watcher_;
  Undo undo_;
  Timeline timeline_;
  Hand hand_{*this};
  BoardFacts facts_;
  Edges soup_edges_ = loaded_.settings.edges.value_or(Edges::torus);
  std::optional<Point> pointer_ = loaded_.settings.cursor;
  Change change_ = Change::none;     // that the next frame may make
  std::future<AnyWorld> unchanged_;  // the board before it
  bool may_step_ = false;            // in the next frame, though paused
  std::size_t frames_played_ = 0;    // since the timeline had a copy
};

}  // namespace life::sim
