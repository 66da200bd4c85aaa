// A board that is ready to be shown.
#pragma once

#include <string>

#include "machine/machine.hpp"
#include "machine/settings.hpp"

namespace life::sim {

struct Scene {
  std::string name;  // printable
  Start start;
  Settings settings;
  int top_speed = 64;  // where the + key stops, in generations a frame
};

}  // namespace life::sim
