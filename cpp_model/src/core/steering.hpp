// Moves the view and the cursor at a boundary. The numbers are the steps of
// docs/spec/interaction.md, "The view and the cursor".
#pragma once

#include "core/waiting_commands.hpp"
#include "interaction/cursor.hpp"
#include "interaction/pen.hpp"
#include "interaction/show.hpp"
#include "interaction/viewport.hpp"
#include "life/core/raster.hpp"

namespace life {

class Steering {
 public:
  // The core reads `view_bits` of a `view_x` or `view_y`.
  Steering(const Raster& raster, Size board, Zoom least_zoom, int view_bits);

  // Steps 2 to 4.
  void place_view(const DueCommands& due, const ButtonState& buttons, bool board_was_resized,
                  bool showing);
  // Steps 5 to 9. Gives the way that the cursor took over the cells.
  [[nodiscard]] Path steer(const ButtonState& buttons, Edges edges, bool showing);

  Viewport viewport;
  Cursor cursor;

 private:
  int frame_ticks_;
  int view_bits_;
  Wanderer wanderer_;
};

}  // namespace life
