// What goes into the core: docs/core.md, "Commands".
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

enum class Op : std::uint8_t {
  pause = 1,
  play,
  step,
  run_to,
  speed,
  fast_forward,
  clear,
  reseed,
  seed,
  density,
  rule,
  edges,
  view_x,
  view_y,
  plain,
  save,
  reset,
  zoom,
  theme,
  borders,
  status_line,
  help,
  show,
  tool,
  brush,
  orientation,
  buttons,
  pad,
  pointer,
  nudge,
  rule_data,
  restoring,
  // The XL core knows these, and a model with a software engine the first.
  far_zoom,  // bits 4:0 are the halvings below zoom 1/2
  rate,
  board,
  // Only a model with a software engine knows these.
  speed_ratio = 128,  // bits 47:24 over bits 23:0
  plane_soups,        // bit 0: a soup stays on the plane, and does not go back to the default board
};

struct Command {
  Op op = Op::pause;
  std::uint64_t argument = 0;
  bool operator==(const Command&) const = default;
};

[[nodiscard]] Command pause_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command step_command();
[[nodiscard]] Command run_to_command(std::uint64_t generation);
// Op::speed for a power of two from 1/64 to 64, else Op::speed_ratio.
[[nodiscard]] Command speed_command(Speed speed);
[[nodiscard]] Command fast_forward_command(bool on);
[[nodiscard]] Command clear_command();
[[nodiscard]] Command reseed_command();
[[nodiscard]] Command seed_command(std::uint32_t seed);
[[nodiscard]] Command density_command(int live_cells_in_256);
// Not enough by itself for an isotropic rule or a table: see rule_commands().
[[nodiscard]] Command rule_command(const Rule& rule);
[[nodiscard]] Command edges_command(Edges edges);
// The hardware reads 16 bits of the cell's number, and a model with a software engine 48.
[[nodiscard]] Command view_x_command(std::int64_t column);
[[nodiscard]] Command view_y_command(std::int64_t row);
[[nodiscard]] Command plain_command(bool on);
[[nodiscard]] Command save_command();
[[nodiscard]] Command reset_command(bool pressed);
// Op::zoom from 1/2 up, else Op::far_zoom.
[[nodiscard]] Command zoom_command(Zoom zoom);
[[nodiscard]] Command theme_command(Theme theme);
[[nodiscard]] Command borders_command(bool on);
[[nodiscard]] Command status_line_command(bool on);
[[nodiscard]] Command help_command(bool on);
[[nodiscard]] Command show_command(bool on);
[[nodiscard]] Command tool_command(Tool tool);
[[nodiscard]] Command brush_command(Brush brush);
[[nodiscard]] Command orientation_command(Orientation orientation);
[[nodiscard]] Command buttons_command(Buttons held);
[[nodiscard]] Command pad_command(PadButtons held);
// Both hold each number within 16 signed bits.
[[nodiscard]] Command pointer_command(Point pixel);
[[nodiscard]] Command nudge_command(Point pixels);
[[nodiscard]] Command rule_data_command(int index, std::uint32_t word);
[[nodiscard]] Command restoring_command(bool on);
// Generations a second, up to max_rate. 0 leaves it to the speed.
[[nodiscard]] Command rate_command(int rate);
// The size must be one that the XL core can run.
[[nodiscard]] Command board_command(Size chosen);

// Hands any rule to the core: up to 16 `rule_data` commands, then the `rule` command.
[[nodiscard]] std::vector<Command> rule_commands(const Rule& rule);

}  // namespace life
