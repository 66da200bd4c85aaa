// What goes into the core: docs/spec/core.md, "Commands".
#pragma once

#include <cstdint>
#include <vector>

#include "life/board.hpp"
#include "life/core/buttons.hpp"
#include "life/core/settings.hpp"
#include "life/core/status.hpp"
#include "life/rule.hpp"

namespace life {

// A command on an earlier clock of a frame than this acts in that frame.
inline constexpr int boundary_clock = 32;

// Null if no core knows the command.
[[nodiscard]] const CommandRow* find_command(Op op);

// The command `op`, with the values that `settings` has for it. register_map.hpp also has a
// function for each such command, as theme_command().
[[nodiscard]] Command settings_command(Op op, const Settings& settings);

[[nodiscard]] Command pause_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command step_command();
[[nodiscard]] Command run_to_command(std::uint64_t generation);
// Op::speed for a power of two from 1/64 to 64, else Op::speed_ratio.
[[nodiscard]] Command speed_command(Speed speed);
[[nodiscard]] Command clear_command();
[[nodiscard]] Command reseed_command();
// Not enough by itself for an isotropic rule or a table: see rule_commands().
[[nodiscard]] Command rule_command(const Rule& rule);
[[nodiscard]] Command edges_command(Edges edges);
// The hardware reads 16 bits of the cell's number, and a model with a software engine 64.
[[nodiscard]] Command view_x_command(std::int64_t column);
[[nodiscard]] Command view_y_command(std::int64_t row);
[[nodiscard]] Command save_command();
[[nodiscard]] Command reset_command(bool pressed);
// Op::zoom from 1/2 up, else Op::far_zoom.
[[nodiscard]] Command zoom_command(Zoom zoom);
[[nodiscard]] Command buttons_command(Buttons held);
[[nodiscard]] Command pad_command(PadButtons held);
// Both hold each number within 16 signed bits.
[[nodiscard]] Command pointer_command(Point pixel);
[[nodiscard]] Command nudge_command(Point pixels);
[[nodiscard]] Command rule_data_command(int index, std::uint32_t word);
// The size must be one that the XL core can run.
[[nodiscard]] Command board_command(Size chosen);

// Hands any rule to the core: up to 16 `rule_data` commands, then the `rule` command.
[[nodiscard]] std::vector<Command> rule_commands(const Rule& rule);

}  // namespace life
