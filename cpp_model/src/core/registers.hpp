// The settings that commands and buttons change, apart from the rule and the view.
#pragma once

#include <cstdint>

#include "life/core/controls.hpp"
#include "life/soup.hpp"

namespace life {

struct Registers {
  Mode mode = Mode::paused;
  std::uint64_t target_generation = 0;
  Speed speed;
  int rate = 0;
  Size chosen_size;                   // only the XL core has these two
  Edges chosen_edges = Edges::torus;  // a text file brings its own
  bool plane_soups = false;
  bool fast_forward = false;
  bool reset_pressed = false;
  bool restoring = false;
  Soup soup;
  bool plain = false;
  Theme theme = Theme::dark;
  bool borders = true;
  bool status_line = true;
  bool help = false;
  bool show = false;
  Tool tool = Tool::brush;
  Brush brush;
  Orientation orientation;

  // Both pass over what is not a setting of theirs.
  void apply(Command command);
  void apply(Buttons acting, Speed speed_shown);

  // So that each soup is a new one.
  void next_seed();
};

}  // namespace life
