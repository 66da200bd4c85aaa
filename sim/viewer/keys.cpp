#include "viewer/keys.hpp"

#include <map>
#include <stdexcept>
#include <string>

namespace life::sim {
namespace {

// A key is known by its unshifted symbol, so '=' stands for '+' and '/' for '?' too.
std::map<SDL_Keycode, Button> read_button_keys() {
  std::map<SDL_Keycode, Button> buttons;
  for (const auto& [key, button] : key_rows) {
    const std::string name(key == "Enter" ? "Return" : key);
    const SDL_Keycode code = SDL_GetKeyFromName(name.c_str());
    if (code == SDLK_UNKNOWN) throw std::logic_error("settings.toml: SDL has no key " + name);
    buttons[code] = button;
  }
  return buttons;
}

const std::map<SDL_Keycode, Action> actions{
    {SDLK_HOME, Action::return_to_loaded},
    {SDLK_BACKSPACE, Action::return_to_loaded},
    {SDLK_e, Action::engine},
    {SDLK_F12, Action::screenshot},
    {SDLK_f, Action::full_screen},
    {SDLK_v, Action::vsync},
    {SDLK_ESCAPE, Action::escape},
};

const std::map<SDL_Keycode, Action> control_actions{
    {SDLK_z, Action::undo}, {SDLK_y, Action::redo},  {SDLK_o, Action::prompt},
    {SDLK_c, Action::copy}, {SDLK_v, Action::paste}, {SDLK_s, Action::save},
};

const std::map<SDL_Keycode, Prompt::Edit> prompt_edits{
    {SDLK_LEFT, Prompt::Edit::left},
    {SDLK_RIGHT, Prompt::Edit::right},
    {SDLK_HOME, Prompt::Edit::start},
    {SDLK_END, Prompt::Edit::end},
    {SDLK_BACKSPACE, Prompt::Edit::erase_left},
    {SDLK_DELETE, Prompt::Edit::erase_right},
};

template <typename Meaning>
std::optional<Meaning> look_up(const std::map<SDL_Keycode, Meaning>& table, const SDL_Keysym& key) {
  // Alt-Tab and its like belong to the desktop.
  if ((key.mod & (KMOD_ALT | KMOD_GUI)) != 0) return std::nullopt;
  const auto found = table.find(key.sym);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

bool has_control(const SDL_Keysym& key) { return (key.mod & KMOD_CTRL) != 0; }

}  // namespace

std::optional<Button> button_of(const SDL_Keysym& key) {
  static const std::map<SDL_Keycode, Button> buttons = read_button_keys();
  return has_control(key) ? std::nullopt : look_up(buttons, key);
}

std::optional<Action> action_of(const SDL_Keysym& key) {
  const std::optional<Action> action = look_up(has_control(key) ? control_actions : actions, key);
  return action == Action::undo && (key.mod & KMOD_SHIFT) != 0 ? Action::redo : action;
}

std::optional<Prompt::Edit> prompt_edit_of(const SDL_Keysym& key) {
  if (has_control(key) && key.sym == SDLK_u) return Prompt::Edit::erase_all;
  return look_up(prompt_edits, key);
}

std::vector<HelpLine> help_lines(bool classic) {
  std::vector<HelpLine> lines;
  if (classic) {
    lines = {{"Play or pause", "Enter"}, {"Step", "Space"}, {"New soup", "R"}};
  } else {
    lines = {{"Undo, redo", "Ctrl+Z, Y"},
             {"Path, rule, size", "Ctrl+O"},
             {"Paste", "Ctrl+V"},
             {"Next engine", "E"}};
  }
  lines.insert(lines.end(), {{"Copy as RLE", "Ctrl+C"},
                             {"Save, screenshot", "Ctrl+S F12"},

                             {"Pattern as loaded", "Home"},
                             {"Full screen, vsync", "F  V"},
                             {"Quit", "Esc"}});
  return lines;
}

}  // namespace life::sim
