#include "machine/settings.hpp"

namespace life::sim {

std::vector<Command> to_commands(const Settings& settings) {
  const Settings usual;
  std::vector<Command> commands = view_commands(settings);
  commands.push_back(settings.playing ? play_command() : pause_command());
  const auto add_if_unusual = [&](auto setting, auto command) {
    if (settings.*setting != usual.*setting) commands.push_back(command(settings.*setting));
  };
  add_if_unusual(&Settings::fast_forward, fast_forward_command);
  add_if_unusual(&Settings::speed, speed_command);
  add_if_unusual(&Settings::rate, rate_command);  // after the speed, which ends a rate
  add_if_unusual(&Settings::density, density_command);
  add_if_unusual(&Settings::plain, plain_command);
  add_if_unusual(&Settings::theme, theme_command);
  add_if_unusual(&Settings::borders, borders_command);
  add_if_unusual(&Settings::status_line, status_line_command);
  add_if_unusual(&Settings::help, help_command);
  add_if_unusual(&Settings::show, show_command);
  add_if_unusual(&Settings::tool, tool_command);
  add_if_unusual(&Settings::brush, brush_command);
  add_if_unusual(&Settings::orientation, orientation_command);
  if (settings.edges) commands.push_back(soup_edges_command(*settings.edges));
  if (settings.cursor) commands.push_back(pointer_command(*settings.cursor));
  return commands;
}

Command soup_edges_command(Edges edges) {
  return edges == Edges::none ? Command{Op::plane_soups, 1} : edges_command(edges);
}

std::vector<Command> view_commands(const Settings& settings) {
  std::vector<Command> commands;
  if (settings.zoom) commands.push_back(zoom_command(*settings.zoom));
  if (settings.view) {
    commands.push_back(view_x_command(settings.view->x));
    commands.push_back(view_y_command(settings.view->y));
  }
  return commands;
}

}  // namespace life::sim
