// All that commands and buttons change, apart from the rule and the view.
#pragma once

#include <cstdint>

#include "life/core/controls.hpp"
#include "life/soup.hpp"

namespace life {

struct Registers {
  Settings settings;
  Mode mode = Mode::paused;
  std::uint64_t target_generation = 0;
  Speed speed;
  Size chosen_size;                   // only the XL core lets it change
  Edges chosen_edges = Edges::torus;  // a text file brings its own
  bool plane_soups = false;
  bool reset_pressed = false;

  // Both pass over what is not a setting of theirs.
  void apply(Command command);
  void apply(Buttons acting, Speed speed_shown);

  [[nodiscard]] Soup soup() const { return {settings.seed, settings.density}; }
  // So that each soup is a new one.
  void next_seed();
};

}  // namespace life
