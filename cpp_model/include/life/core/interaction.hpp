// What the core knows of its user but has no port for: docs/spec/interaction.md.
#pragma once

#include <cstdint>

#include "life/core/view.hpp"

namespace life {

// A change to the board that starts at a boundary.
enum class Edit : std::uint8_t {
  none,
  clear,
  reseed,       // by a command, a button or the user's reset
  show_reseed,  // by the show, unasked: a soup or a showpiece
  stamp,
  stroke,       // the first since its button was pressed
  more_stroke,  // the later ones of the same drag
};

struct Interaction {
  View view;
  Place home;
  Point cursor;  // a pixel
  bool cursor_shows = false;
  Edit edit = Edit::none;  // what started at this frame's boundary
  bool pen_busy = false;   // it has visits left, so the next boundary will not act; never on XL
};

}  // namespace life
