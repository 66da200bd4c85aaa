#include "machine/settings.hpp"

#include <algorithm>

namespace life::sim {

std::vector<Command> to_commands(const SceneSettings& settings) {
  std::vector<Command> commands = view_commands(settings);
  commands.push_back(settings.playing ? play_command() : pause_command());
  if (settings.speed != Speed{}) commands.push_back(speed_command(settings.speed));
  // After the speed, which ends a rate.
  for (const CommandRow& row : command_rows) {
    const Command wanted = settings_command(row.op, settings.core);
    if (wanted != settings_command(row.op, Settings{})) commands.push_back(wanted);
  }
  if (settings.edges) commands.push_back(soup_edges_command(*settings.edges));
  if (settings.cursor) commands.push_back(pointer_command(*settings.cursor));
  return commands;
}

Command soup_edges_command(Edges edges) {
  return edges == Edges::none ? Command{Op::plane_soups, 1} : edges_command(edges);
}

std::vector<Command> view_commands(const SceneSettings& settings) {
  std::vector<Command> commands;
  if (settings.zoom) commands.push_back(zoom_command(*settings.zoom));
  if (settings.view) {
    commands.push_back(view_x_command(settings.view->x));
    commands.push_back(view_y_command(settings.view->y));
  }
  return commands;
}

Point view_of_middle(Size board, Size picture, Zoom zoom) {
  const auto first_cell = [&](int board_side, __int128_t picture_side) -> std::int64_t {
    const __int128_t half = picture_side / 2 * zoom.step() / places_in_cell;
    return board_side / 2 - std::min<__int128_t>(half, INT64_MAX);
  };
  return {first_cell(board.width, picture.width), first_cell(board.height, picture.height)};
}

}  // namespace life::sim
