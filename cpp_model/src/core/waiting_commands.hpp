// The commands that wait for a boundary: docs/spec/core.md, "Commands".
#pragma once

#include <map>
#include <optional>

#include "life/core/controls.hpp"

namespace life {

// The latest command of each group, as one boundary finds them.
struct DueCommands {
  // The argument of the group's latest command, if that command is `op`.
  [[nodiscard]] std::optional<std::uint64_t> argument_of(Op op) const;
  [[nodiscard]] bool has(Op op) const { return argument_of(op).has_value(); }

  // Groups are independent, so their order is free.
  std::map<Op, Command> by_group;
  bool reseed_is_from_reset = false;
  bool has_input = false;  // that takes control back from the show
};

// It starts as at power-on, with a `clear` waiting. Commands that add up or carry levels
// (`buttons`, `pad`, `pointer`, `nudge` and `rule_data`) need more than the latest one.
class WaitingCommands {
 public:
  WaitingCommands();

  // Only for a command that the core knows.
  void add(Command command);

  void drop_mode_command();
  void drop_board_command();
  // Drops a `reseed` only if the user's reset sent it.
  void drop_reseed_of_reset();

  // A `save` stays, as it waits until it can start.
  [[nodiscard]] DueCommands take_due();
  // Whether a `save` was waiting.
  [[nodiscard]] bool take_save();

 private:
  void keep(Command command);

  DueCommands due_;
  bool save_ = false;
};

}  // namespace life
