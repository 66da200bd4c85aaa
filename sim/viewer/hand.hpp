// What the user has in hand: a selection, or a pattern to put down.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "viewer/gestures.hpp"
#include "viewer/marks.hpp"
#include "viewer/timeline.hpp"

namespace life::sim {

class Editor;

// The selection's box is in the board's Label, so that undo moves it back with the cells.
// What it refuses, by throwing, leaves the board as it was. A string is a message for the user.
class Hand {
 public:
  explicit Hand(Editor& editor) : editor_(editor) {}

  [[nodiscard]] InHand in_hand() const;
  std::string act(const Gesture& gesture);
  std::string select_all();
  std::string hold(Clip pattern);
  // Drops whatever it has, and says whether there was anything.
  bool let_go();

  // For each frame, so that a drag keeps its place while the view goes round a torus.
  [[nodiscard]] std::optional<Marks> look();

  // The text of the latest copy, which the clipboard gets only some frames later.
  std::string copied;

 private:
  struct Drag {
    Point anchor;  // a cell
    View view;
    std::shared_ptr<const Clip> moving;  // none while it selects
  };

  // A selection's cells, and those that they cover, which show again when it moves on.
  struct Lifted {
    Clip cells;
    Clip covered;
    Box box;
    Moment moment;  // of the board that they are right for
    bool was_nudged = false;
  };

  std::string select(std::optional<Box> box);
  std::string press();
  std::string release();
  std::string erase_selection();
  std::string carry(Point by, std::optional<Turn> turn, bool is_nudge);
  [[nodiscard]] Lifted lift(const AnyWorld& world, Box box) const;
  void end_drag();

  [[nodiscard]] std::optional<Box> selection() const;
  [[nodiscard]] Point cell_at_pointer(bool selects = false);
  [[nodiscard]] Point dragged_by(const Drag& drag);
  [[nodiscard]] std::optional<Box> dragged_box(const Drag& drag);

  Editor& editor_;
  std::shared_ptr<const Clip> pattern_;
  std::optional<Drag> drag_;
  std::optional<Lifted> lifted_;
};

}  // namespace life::sim
