// The moves of the view: docs/spec/interaction.md, "The view and the cursor".
#pragma once

#include <cstdint>
#include <optional>

#include "interaction/axis.hpp"
#include "life/core/view.hpp"

namespace life {

[[nodiscard]] Place middle_of(Box cells);

class Viewport {
 public:
  // On an unbounded board it goes below `least_zoom`.
  Viewport(Size picture, Size board, Zoom least_zoom);

  // None if unbounded. A board of another size has another home.
  void set_board(std::optional<Size> board);
  // The same, but from one bounded board to another the home stays.
  void resize_board(std::optional<Size> board);
  // Shows the live cells as large as they fit, and makes that the home.
  void frame(Box live);
  void go_to(Place middle) { view_.middle = middle; }
  void go_to_middle() { view_.middle = middle_of_board(); }
  void set_zoom(Zoom zoom);
  void put_at_first_pixel(const Axis& axis, std::int64_t cell);
  void go_home() { view_.middle = home_; }
  void bring_onto_board(Edges edges);
  void pan(const Axis& axis, std::int64_t pixels);
  // By so many doublings, as far as there are zooms. The place at `pixel` stays there.
  void zoom_about(Point pixel, int doublings);
  void forget_home();

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Place home() const { return home_; }
  // The board, or where a soup lies on the plane.
  [[nodiscard]] Box area() const;
  [[nodiscard]] Zoom fitting_zoom(BoxSize cells) const;

 private:
  [[nodiscard]] Place middle_of_board() const;
  [[nodiscard]] Zoom least_zoom() const;

  Zoom least_on_board_;
  std::optional<Size> board_;
  View view_;
  Place home_;
};

}  // namespace life
