// A board that is ready to be shown.
#pragma once

#include <string>
#include <vector>

#include "machine/machine.hpp"
#include "machine/settings.hpp"

namespace life::sim {

struct Scene {
  std::string name;  // printable
  Start start;
  SceneSettings settings;
  std::vector<std::string> notes{};  // the reader's, for the user
  Comments comments{};
};

}  // namespace life::sim
