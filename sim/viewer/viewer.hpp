// The window of `life view`.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "viewer/player.hpp"
#include "viewer/scene.hpp"

namespace life::sim {

struct ViewerSetup {
  std::string engine;    // its name
  bool classic = false;  // life_classic, which has few controls
  Size picture;
  int density = 0;  // of the soups that the R key makes, in 256ths
  MachineFactory make_machine{};
  // Reads a dropped file, to be played much as `now`. What it throws is shown in the window.
  std::function<Scene(const std::filesystem::path&, const Settings& now)> open{};
  // Called often. It may throw to close the window.
  std::function<void()> poll;
};

// SDL's video, for as long as it lives.
class Display {
 public:
  Display();
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // Whether anybody could see a window.
  [[nodiscard]] bool is_visible() const { return visible_; }

  // Plays `scene` until the user quits, and gives the status of the last frame shown.
  Status show(Scene scene, const ViewerSetup& setup) const;

 private:
  bool visible_ = false;
};

}  // namespace life::sim
