// A machine with what the viewer adds to it: undo, the pattern as loaded, and a name for the board.
#pragma once

#include <optional>
#include <string>
#include <utility>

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
};

using Log = std::function<void(std::string_view)>;

// It knows the board only through Machine, so the RTL pays for each snapshot with a save.
class Editor {
 public:
  // Starts `scene`. A machine that cannot load, which is life_classic, has no undo.
  Editor(Machine& machine, Scene scene, bool can_load, EngineSetup engine, Heartbeat heartbeat,
         Log log = {});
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

  // One of engine_types(). If it refuses, by throwing, the old one carries on.
  void use_engine(std::string_view name);
  [[nodiscard]] const std::string& engine_chosen() const { return engine_.name; }
  [[nodiscard]] bool has_software_engine() const { return machine_.software_engine().has_value(); }

  [[nodiscard]] AnyWorld read_board();
  void mark_saved() { facts_.label.has_unsaved_drawing = false; }
  // Keeps a drawing that is not saved in a new file, and logs its name. Throws if that fails.
  void rescue();
  // What rescue() has said since the last call, for the window.
  [[nodiscard]] std::string take_rescue_note() { return std::exchange(rescue_note_, ""); }
  // Says whether it was open.
  bool close_help();
  // For long work outside the machine, which is abandoned if this throws.
  void beat() const { heartbeat_(machine_.status().generation); }

  [[nodiscard]] const BoardFacts& facts() const { return facts_; }
  [[nodiscard]] const Status& status() const { return machine_.status(); }

 private:
  void start(const Start& start, Label label, std::span<const Command> settings);
  [[nodiscard]] Label loaded_label() const;
  void start_loaded();
  void change_to(const WorldInfo& wanted);
  [[nodiscard]] std::future<AnyWorld> snapshot();
  [[nodiscard]] std::future<AnyWorld> snapshot_for_undo();
  void remember(std::string change, bool keeps_view);
  void check_can_load() const;

  Machine& machine_;
  Scene loaded_;
  bool can_load_;
  EngineSetup engine_;
  Heartbeat heartbeat_;
  Log log_;
  std::string rescue_note_;
  Undo undo_;
  BoardFacts facts_;
  Change change_ = Change::none;     // that the next frame may make
  std::future<AnyWorld> unchanged_;  // the board before it
};

}  // namespace life::sim
