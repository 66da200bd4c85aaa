// Moves the view and the cursor at a boundary. The numbers are the steps of
// docs/spec/interaction.md, "The view and the cursor".
#pragma once

#include "core/core_board.hpp"
#include "core/waiting_commands.hpp"
#include "interaction/cursor.hpp"
#include "interaction/follower.hpp"
#include "interaction/pen.hpp"
#include "interaction/show.hpp"
#include "interaction/viewport.hpp"
#include "life/core/schedule.hpp"

namespace life {

// What a boundary has to say about the view, beside its commands and buttons.
struct ViewCues {
  std::optional<Box> to_frame{};
  std::optional<Box> to_follow{};
  bool board_was_resized = false;  // by a clear, a reseed or an aborted load
  bool show_moves_on = false;
};

// Whether the user moves the view or draws, which ends following.
[[nodiscard]] bool takes_view_back(const ButtonState& buttons);

class Steering {
 public:
  Steering(const Geometry& geometry, const BoardLimits& limits);

  // Steps 1 to 4. Says whether `framed` turns on.
  [[nodiscard]] bool place_view(const DueCommands& due, const ButtonState& buttons,
                                const ViewCues& cues, Edges edges, const Show& show);
  // Steps 5 to 9. Gives the way that the cursor took over the cells.
  [[nodiscard]] Path steer(const ButtonState& buttons, Edges edges, const Show& show);

  Viewport viewport;
  Cursor cursor;
  Follower follower;
  Wanderer wanderer;

 private:
  // Says whether the view glided.
  [[nodiscard]] bool follow(Box cells, Edges edges, bool showing);

  int frame_ticks_;
  BoardLimits limits_;
};

}  // namespace life
