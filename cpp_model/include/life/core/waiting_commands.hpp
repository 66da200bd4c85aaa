// The commands that wait for a boundary: docs/core.md, "Commands".
#pragma once

#include <map>
#include <vector>

#include "life/core/controls.hpp"

namespace life {

// Holds the latest command of each group. It starts as at power-on, with a `clear` waiting.
class WaitingCommands {
 public:
  WaitingCommands();

  void add(Command command);

  void drop_mode_command();
  void drop_board_command();
  // Drops a `reseed` only if the user's reset sent it.
  void drop_reseed_of_reset();

  // All but a `save`, which waits until it can start. Groups are independent, so order is free.
  [[nodiscard]] std::vector<Command> take_all_but_save();
  // Whether a `save` was waiting.
  [[nodiscard]] bool take_save();

 private:
  std::map<Op, Command> by_group_;
  bool reseed_is_from_reset_ = false;
  bool save_ = false;
};

}  // namespace life
