// Generated from settings.toml by `make generate`.
// clang-format off
#pragma once

#include <array>

#include "life/core/register_rows.hpp"

namespace life {

enum class Op : std::uint8_t {
  pause = 1,
  play = 2,
  step = 3,
  run_to = 4,
  speed = 5,
  fast_forward = 6,
  clear = 7,
  reseed = 8,
  seed = 9,
  density = 10,
  rule = 11,
  edges = 12,
  view_x = 13,
  view_y = 14,
  plain = 15,
  save = 16,
  reset = 17,
  zoom = 18,
  theme = 19,
  borders = 20,
  status_line = 21,
  help = 22,
  show = 23,
  tool = 24,
  brush = 25,
  orientation = 26,
  buttons = 27,
  pad = 28,
  pointer = 29,
  nudge = 30,
  rule_data = 31,
  restoring = 32,
  far_zoom = 33,
  rate = 34,
  board = 35,
  hold = 36,
  trails = 37,
  follow = 38,
  framed = 39,
  speed_ratio = 128,
  plane_soups = 129,
};

// The values are bit numbers in the `buttons` command.
enum class Button : std::uint8_t {
  draw,
  erase,
  grab,
  fast,
  cursor_right,
  cursor_left,
  cursor_down,
  cursor_up,
  pan_right,
  pan_left,
  pan_down,
  pan_up,
  step,
  faster,
  slower,
  zoom_in,
  zoom_out,
  play,
  fast_forward,
  clear,
  reseed,
  edges,
  centre,
  borders,
  dark,
  light,
  theme,
  status_line,
  help,
  show,
  tool,
  brush,
  turn,
  mirror,
  trails,
  fit,
  follow,
};

// Likewise in the `pad` command.
enum class PadButton : std::uint8_t {
  right,
  left,
  down,
  up,
  a,
  b,
  x,
  y,
  l,
  r,
  select,
  start,
};

inline constexpr auto theme_names = std::to_array<std::string_view>({
  "dark",
  "light",
  "amber",
  "blueprint",
  "neon",
  "contrast",
});

enum class Theme : std::uint8_t {
  dark,
  light,
  amber,
  blueprint,
  neon,
  contrast,
};

[[nodiscard]] constexpr std::string_view to_string(Theme value) {
  return theme_names.at(static_cast<std::size_t>(value));
}

inline constexpr auto tool_names = std::to_array<std::string_view>({
  "brush",
  "glider",
  "spaceship",
  "R-pentomino",
  "acorn",
  "Gosper gun",
});

enum class Tool : std::uint8_t {
  brush,
  glider,
  spaceship,
  r_pentomino,
  acorn,
  gosper_gun,
};

[[nodiscard]] constexpr std::string_view to_string(Tool value) {
  return tool_names.at(static_cast<std::size_t>(value));
}

inline constexpr auto brush_names = std::to_array<std::string_view>({
  "1",
  "2",
  "4",
  "8",
  "16",
});

inline constexpr auto turn_names = std::to_array<std::string_view>({
  "0",
  "90",
  "180",
  "270",
});

// The defaults are those of power-on.
struct Settings {
  bool fast_forward = false;  // Play as fast as possible
  std::uint32_t seed = 1;  // The seed of the next soup
  int density = 128;  // Live cells in 256, for the next soup; 256 and more is full
  bool plain = false;  // Only the cells, white on black
  Theme theme = Theme::dark;  // The colours
  bool borders = true;  // Cell borders from zoom 4 up
  bool status_line = true;  // The status line
  bool help = false;  // The list of controls, over the board
  bool show = false;  // Show soups and famous patterns by turns, when left alone
  Tool tool = Tool::brush;  // What the pen draws
  int brush = 0;  // The brush's side in cells, as a place in brush_names
  int turn = 0;  // Degrees by which the stamp is turned clockwise, as a place in turn_names
  bool mirror = false;  // Mirror the stamp before it is turned
  bool restoring = false;  // A load puts back a drawing, so it leaves the view alone
  int rate = 0;  // Generations a second, which is `FRAME_RATE` frames; 0 leaves it to the speed
  bool hold = false;  // Playing counts as paused, as while a host's menu is open
  bool trails = true;  // Colour cells by their age, and leave a trail where they died
  bool follow = false;  // Keep the live cells in view as they move and grow
  bool framed = false;  // Show a torus only once, round the picture's middle
  bool operator==(const Settings&) const = default;
};

[[nodiscard]] constexpr Command fast_forward_command(bool fast_forward) {
  return {Op::fast_forward, argument_field(fast_forward, 0, 1)};
}

[[nodiscard]] constexpr Command seed_command(std::uint32_t seed) {
  return {Op::seed, argument_field(seed, 0, 32)};
}

[[nodiscard]] constexpr Command density_command(int density) {
  return {Op::density, argument_field(density, 0, 9)};
}

[[nodiscard]] constexpr Command plain_command(bool plain) {
  return {Op::plain, argument_field(plain, 0, 1)};
}

[[nodiscard]] constexpr Command theme_command(Theme theme) {
  return {Op::theme, argument_field(theme, 0, 3)};
}

[[nodiscard]] constexpr Command borders_command(bool borders) {
  return {Op::borders, argument_field(borders, 0, 1)};
}

[[nodiscard]] constexpr Command status_line_command(bool status_line) {
  return {Op::status_line, argument_field(status_line, 0, 1)};
}

[[nodiscard]] constexpr Command help_command(bool help) {
  return {Op::help, argument_field(help, 0, 1)};
}

[[nodiscard]] constexpr Command show_command(bool show) {
  return {Op::show, argument_field(show, 0, 1)};
}

[[nodiscard]] constexpr Command tool_command(Tool tool) {
  return {Op::tool, argument_field(tool, 0, 3)};
}

[[nodiscard]] constexpr Command brush_command(int brush) {
  return {Op::brush, argument_field(brush, 0, 3)};
}

[[nodiscard]] constexpr Command orientation_command(int turn, bool mirror) {
  return {Op::orientation, argument_field(turn, 0, 2) | argument_field(mirror, 2, 1)};
}

[[nodiscard]] constexpr Command restoring_command(bool restoring) {
  return {Op::restoring, argument_field(restoring, 0, 1)};
}

[[nodiscard]] constexpr Command rate_command(int rate) {
  return {Op::rate, argument_field(rate, 0, 16)};
}

[[nodiscard]] constexpr Command hold_command(bool hold) {
  return {Op::hold, argument_field(hold, 0, 1)};
}

[[nodiscard]] constexpr Command trails_command(bool trails) {
  return {Op::trails, argument_field(trails, 0, 1)};
}

[[nodiscard]] constexpr Command follow_command(bool follow) {
  return {Op::follow, argument_field(follow, 0, 1)};
}

[[nodiscard]] constexpr Command framed_command(bool framed) {
  return {Op::framed, argument_field(framed, 0, 1)};
}

inline constexpr auto command_rows = std::to_array<CommandRow>({
  {.op = Op::pause, .name = "pause"},
  {.op = Op::play, .name = "play"},
  {.op = Op::step, .name = "step"},
  {.op = Op::run_to, .name = "run_to"},
  {.op = Op::speed, .name = "speed"},
  {.op = Op::fast_forward, .name = "fast_forward"},
  {.op = Op::clear, .name = "clear"},
  {.op = Op::reseed, .name = "reseed"},
  {.op = Op::seed, .name = "seed"},
  {.op = Op::density, .name = "density"},
  {.op = Op::rule, .name = "rule"},
  {.op = Op::edges, .name = "edges"},
  {.op = Op::view_x, .name = "view_x"},
  {.op = Op::view_y, .name = "view_y"},
  {.op = Op::plain, .name = "plain"},
  {.op = Op::save, .name = "save"},
  {.op = Op::reset, .name = "reset"},
  {.op = Op::zoom, .name = "zoom"},
  {.op = Op::theme, .name = "theme"},
  {.op = Op::borders, .name = "borders"},
  {.op = Op::status_line, .name = "status_line"},
  {.op = Op::help, .name = "help"},
  {.op = Op::show, .name = "show"},
  {.op = Op::tool, .name = "tool"},
  {.op = Op::brush, .name = "brush"},
  {.op = Op::orientation, .name = "orientation"},
  {.op = Op::buttons, .name = "buttons"},
  {.op = Op::pad, .name = "pad"},
  {.op = Op::pointer, .name = "pointer"},
  {.op = Op::nudge, .name = "nudge"},
  {.op = Op::rule_data, .name = "rule_data"},
  {.op = Op::restoring, .name = "restoring"},
  {.op = Op::far_zoom, .name = "far_zoom", .only = Only::xl},
  {.op = Op::rate, .name = "rate", .only = Only::xl},
  {.op = Op::board, .name = "board", .only = Only::xl},
  {.op = Op::hold, .name = "hold"},
  {.op = Op::trails, .name = "trails"},
  {.op = Op::follow, .name = "follow"},
  {.op = Op::framed, .name = "framed"},
  {.op = Op::speed_ratio, .name = "speed_ratio", .only = Only::software},
  {.op = Op::plane_soups, .name = "plane_soups", .only = Only::software},
});

inline constexpr auto setting_rows = std::to_array<SettingRow>({
  {.name = "fast_forward", .op = Op::fast_forward, .bits = 1, .button = Button::fast_forward, .read = read_member<&Settings::fast_forward>, .write = write_member<&Settings::fast_forward>},
  {.name = "seed", .op = Op::seed, .bits = 32, .read = read_member<&Settings::seed>, .write = write_member<&Settings::seed>},
  {.name = "density", .op = Op::density, .bits = 9, .read = read_member<&Settings::density>, .write = write_member<&Settings::density>},
  {.name = "plain", .op = Op::plain, .bits = 1, .option = SettingOption{.name = "--plain", .help = "Only the cells, white on black; zoom 1, from the board's corner", .value_name = "N"}, .read = read_member<&Settings::plain>, .write = write_member<&Settings::plain>},
  {.name = "theme", .op = Op::theme, .bits = 3, .values = theme_names, .button = Button::theme, .option = SettingOption{.name = "--theme", .help = "The colours", .value_name = "T"}, .read = read_member<&Settings::theme>, .write = write_member<&Settings::theme>},
  {.name = "borders", .op = Op::borders, .bits = 1, .button = Button::borders, .option = SettingOption{.name = "--borders", .help = "Cell borders from zoom 4 up", .value_name = "N"}, .read = read_member<&Settings::borders>, .write = write_member<&Settings::borders>},
  {.name = "status_line", .op = Op::status_line, .bits = 1, .button = Button::status_line, .option = SettingOption{.name = "--status-line", .help = "The status line", .value_name = "N"}, .read = read_member<&Settings::status_line>, .write = write_member<&Settings::status_line>},
  {.name = "help", .op = Op::help, .bits = 1, .button = Button::help, .option = SettingOption{.name = "--help-overlay", .help = "The list of controls, over the board", .value_name = "N"}, .read = read_member<&Settings::help>, .write = write_member<&Settings::help>},
  {.name = "show", .op = Op::show, .bits = 1, .button = Button::show, .option = SettingOption{.name = "--show", .help = "Show soups and famous patterns by turns, when left alone", .value_name = "N"}, .read = read_member<&Settings::show>, .write = write_member<&Settings::show>},
  {.name = "tool", .op = Op::tool, .bits = 3, .values = tool_names, .button = Button::tool, .option = SettingOption{.name = "--tool", .help = "What the pen draws", .value_name = "T", .is_for_pen = true}, .read = read_member<&Settings::tool>, .write = write_member<&Settings::tool>},
  {.name = "brush", .op = Op::brush, .bits = 3, .values = brush_names, .button = Button::brush, .option = SettingOption{.name = "--brush", .help = "The brush's side in cells", .value_name = "N", .is_for_pen = true}, .read = read_member<&Settings::brush>, .write = write_member<&Settings::brush>},
  {.name = "turn", .op = Op::orientation, .bits = 2, .values = turn_names, .button = Button::turn, .option = SettingOption{.name = "--turn", .help = "Degrees by which the stamp is turned clockwise", .value_name = "DEGREES", .is_for_pen = true}, .read = read_member<&Settings::turn>, .write = write_member<&Settings::turn>},
  {.name = "mirror", .op = Op::orientation, .low = 2, .bits = 1, .button = Button::mirror, .option = SettingOption{.name = "--mirror", .help = "Mirror the stamp before it is turned", .value_name = "N", .is_for_pen = true}, .read = read_member<&Settings::mirror>, .write = write_member<&Settings::mirror>},
  {.name = "restoring", .op = Op::restoring, .bits = 1, .read = read_member<&Settings::restoring>, .write = write_member<&Settings::restoring>},
  {.name = "rate", .op = Op::rate, .bits = 16, .read = read_member<&Settings::rate>, .write = write_member<&Settings::rate>},
  {.name = "hold", .op = Op::hold, .bits = 1, .read = read_member<&Settings::hold>, .write = write_member<&Settings::hold>},
  {.name = "trails", .op = Op::trails, .bits = 1, .button = Button::trails, .option = SettingOption{.name = "--trails", .help = "Colour cells by their age, and leave a trail where they died", .value_name = "N"}, .read = read_member<&Settings::trails>, .write = write_member<&Settings::trails>},
  {.name = "follow", .op = Op::follow, .bits = 1, .button = Button::follow, .option = SettingOption{.name = "--follow", .help = "Keep the live cells in view as they move and grow", .value_name = "N"}, .read = read_member<&Settings::follow>, .write = write_member<&Settings::follow>},
  {.name = "framed", .op = Op::framed, .bits = 1, .read = read_member<&Settings::framed>, .write = write_member<&Settings::framed>},
});

inline constexpr auto button_rows = std::to_array<ButtonRow>({
  {.button = Button::draw, .name = "draw", .pad = PadButton::a},
  {.button = Button::erase, .name = "erase", .pad = PadButton::b},
  {.button = Button::grab, .name = "grab"},
  {.button = Button::fast, .name = "fast"},
  {.button = Button::cursor_right, .name = "cursor_right", .pad = PadButton::right},
  {.button = Button::cursor_left, .name = "cursor_left", .pad = PadButton::left},
  {.button = Button::cursor_down, .name = "cursor_down", .pad = PadButton::down},
  {.button = Button::cursor_up, .name = "cursor_up", .pad = PadButton::up},
  {.button = Button::pan_right, .name = "pan_right", .pad = PadButton::right, .pad_column = 1},
  {.button = Button::pan_left, .name = "pan_left", .pad = PadButton::left, .pad_column = 1},
  {.button = Button::pan_down, .name = "pan_down", .pad = PadButton::down, .pad_column = 1},
  {.button = Button::pan_up, .name = "pan_up", .pad = PadButton::up, .pad_column = 1},
  {.button = Button::step, .name = "step", .repeats = true, .pad = PadButton::a, .pad_column = 2},
  {.button = Button::faster, .name = "faster", .repeats = true, .pad = PadButton::r, .pad_column = 2},
  {.button = Button::slower, .name = "slower", .repeats = true, .pad = PadButton::l, .pad_column = 2},
  {.button = Button::zoom_in, .name = "zoom_in", .repeats = true, .pad = PadButton::r},
  {.button = Button::zoom_out, .name = "zoom_out", .repeats = true, .pad = PadButton::l},
  {.button = Button::play, .name = "play", .pad = PadButton::start},
  {.button = Button::fast_forward, .name = "fast_forward", .pad = PadButton::b, .pad_column = 2},
  {.button = Button::clear, .name = "clear", .pad = PadButton::b, .pad_column = 3},
  {.button = Button::reseed, .name = "reseed", .pad = PadButton::a, .pad_column = 3},
  {.button = Button::edges, .name = "edges", .pad = PadButton::l, .pad_column = 3},
  {.button = Button::centre, .name = "centre", .pad = PadButton::a, .pad_column = 1},
  {.button = Button::borders, .name = "borders", .pad = PadButton::b, .pad_column = 1},
  {.button = Button::dark, .name = "dark"},
  {.button = Button::light, .name = "light"},
  {.button = Button::theme, .name = "theme", .pad = PadButton::l, .pad_column = 1},
  {.button = Button::status_line, .name = "status_line", .pad = PadButton::r, .pad_column = 1},
  {.button = Button::help, .name = "help", .pad = PadButton::start, .pad_column = 3},
  {.button = Button::show, .name = "show", .pad = PadButton::r, .pad_column = 3},
  {.button = Button::tool, .name = "tool", .pad = PadButton::down, .pad_column = 2},
  {.button = Button::brush, .name = "brush", .pad = PadButton::up, .pad_column = 2},
  {.button = Button::turn, .name = "turn", .pad = PadButton::right, .pad_column = 2},
  {.button = Button::mirror, .name = "mirror", .pad = PadButton::left, .pad_column = 2},
  {.button = Button::trails, .name = "trails", .pad = PadButton::up, .pad_column = 3},
  {.button = Button::fit, .name = "fit", .pad = PadButton::start, .pad_column = 1},
  {.button = Button::follow, .name = "follow", .pad = PadButton::start, .pad_column = 2},
});

inline constexpr auto key_rows = std::to_array<KeyRow>({
  {"Right", Button::pan_right},
  {"Left", Button::pan_left},
  {"Down", Button::pan_down},
  {"Up", Button::pan_up},
  {"Space", Button::step},
  {"+", Button::faster},
  {"=", Button::faster},
  {"Keypad +", Button::faster},
  {"-", Button::slower},
  {"Keypad -", Button::slower},
  {"I", Button::zoom_in},
  {"O", Button::zoom_out},
  {"Enter", Button::play},
  {"Keypad Enter", Button::play},
  {"Tab", Button::fast_forward},
  {"Delete", Button::clear},
  {"R", Button::reseed},
  {"T", Button::edges},
  {"C", Button::centre},
  {"B", Button::borders},
  {"D", Button::dark},
  {"L", Button::light},
  {"P", Button::theme},
  {"S", Button::status_line},
  {"H", Button::help},
  {"F1", Button::help},
  {"?", Button::help},
  {"/", Button::help},
  {"A", Button::show},
  {"G", Button::tool},
  {"W", Button::brush},
  {"Q", Button::turn},
  {"M", Button::mirror},
  {"Y", Button::trails},
  {"Z", Button::fit},
  {"K", Button::follow},
});

inline constexpr auto showpiece_rows = std::to_array<ShowpieceRow>({
  {"Gosper gun", "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},
  {"acorn", "bo$3bo$2o2b3o!"},
  {"copperhead", "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"},
  {"puffer train", "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!"},
  {"pulsar", "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
  {"R-pentomino", "b2o$2o$bo!"},
  {"Simkin gun", "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},
  {"spaceship", "bo2bo$o$o3bo$4o!"},
});

inline constexpr auto pad_names = std::to_array<std::string_view>({
  "Right",
  "Left",
  "Down",
  "Up",
  "A",
  "B",
  "X",
  "Y",
  "L",
  "R",
  "Select",
  "Start",
});

}  // namespace life
