// Turns what the user asks for into commands for the core.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "viewer/scene.hpp"

namespace life::sim {

enum class Action : std::uint8_t {
  play_or_pause,
  step,
  faster,
  slower,
  fast_forward,
  reseed,
  clear,
  pan_left,
  pan_right,
  pan_up,
  pan_down,
  centre,
  edges,
  // The rest are the window's own business.
  full_screen,
  help,
  quit,
};

// Whether life_classic has this control.
[[nodiscard]] bool classic_has(Action action);

struct Response {
  std::vector<Command> commands{};
  std::string message{};                  // for the user
  std::optional<std::string> new_name{};  // of the board, once the commands have acted
};

// Keeps the settings as they will be after every command so far. The machine's status cannot
// serve for that, since it may be seconds behind the keyboard.
class Controls {
 public:
  // `soup` has the seed before the next one to use.
  Controls(const Scene& scene, Size picture, Soup soup);

  [[nodiscard]] Response respond(Action action, bool shift);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Soup soup() const { return soup_; }

 private:
  Response play_or_pause();
  Response fast_forward();
  Response change_speed(bool faster);
  Response reseed();
  Response pan(int right, int down);
  Response look_at(Point cell);
  Response switch_edges();

  Settings settings_;
  Size board_;
  Size picture_;
  Edges edges_;
  int top_speed_;
  Soup soup_;
};

// "4 generations a frame" or "1/8 generation a frame".
[[nodiscard]] std::string describe(Speed speed);

}  // namespace life::sim
