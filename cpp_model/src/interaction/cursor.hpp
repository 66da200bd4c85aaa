// The cursor: docs/spec/interaction.md, "The view and the cursor", step 6.
#pragma once

#include "interaction/button_decoder.hpp"
#include "life/board.hpp"
#include "life/core/settings.hpp"

namespace life {

// The pixels that a held cursor button moves in a tick. Panning goes in multiples of it.
[[nodiscard]] int stride_in(Size picture);

class Cursor {
 public:
  Cursor(Size picture, int frame_ticks);

  // These two wait for move().
  void point_at(Point pixel);
  void nudge(Point pixels);

  // Once at each acting boundary.
  void move(const ButtonState& buttons, Zoom zoom);
  void hide() { shows_ = false; }

  [[nodiscard]] Point pixel() const { return pixel_; }
  [[nodiscard]] bool shows() const { return shows_; }

 private:
  struct Waiting {
    bool any = false;
    bool is_place = false;  // else a distance
    Point pixels;
  };

  [[nodiscard]] int pixels_moved(Button button, const ButtonState& buttons, Zoom zoom) const;

  Size picture_;
  int frame_ticks_;
  Point pixel_;
  bool shows_ = false;
  Waiting waiting_;
  int ticks_held_ = 0;  // in a row with some cursor button down, as far as it matters
};

}  // namespace life
