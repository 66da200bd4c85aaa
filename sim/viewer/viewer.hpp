// The window of `life view`.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "viewer/display.hpp"
#include "viewer/player.hpp"
#include "viewer/tasks.hpp"

namespace life::sim {

struct ViewerSetup {
  MachineSetup machine;

  // These three run on the machine's thread. What they throw is shown in the window.
  std::function<Scene(const std::filesystem::path&, std::string_view engine)> read_file{};
  std::function<Scene(const std::string&, std::string_view engine)> read_text{};
  tasks::Interpreter interpret{};

  // Gets the messages that are worth keeping after the window has closed.
  std::function<void(std::string_view)> log{};
  // Called often. It may throw to close the window.
  std::function<void()> poll{};
};

// Plays `scene` until the user quits, and gives the last frame shown.
Frame show(const Display& display, Scene scene, const ViewerSetup& setup);

}  // namespace life::sim
