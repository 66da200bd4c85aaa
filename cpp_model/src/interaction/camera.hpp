// The moves of the view: docs/interaction.md, "The view and the cursor".
#pragma once

#include <cstdint>

#include "interaction/axis.hpp"
#include "life/core/view.hpp"

namespace life {

class Camera {
 public:
  Camera(Size picture, Size board);

  // Shows all live cells as large as they fit, and makes that the home.
  void frame(const Board& board);
  void show_middle(Size board);
  void set_zoom(Zoom zoom) { view_.zoom = zoom; }
  void put_at_first_pixel(const Axis& axis, std::int64_t cell);
  void go_home() { view_.middle = home_; }
  void bring_onto(Size board, Edges edges);
  void pan(const Axis& axis, std::int64_t pixels);
  // By so many doublings, as far as there are zooms. The place at `pixel` stays there.
  void zoom_about(Point pixel, int doublings);
  void forget_home(Size board);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Point home() const { return home_; }

 private:
  View view_;
  Point home_;
};

}  // namespace life
