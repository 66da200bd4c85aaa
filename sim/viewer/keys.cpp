#include "viewer/keys.hpp"

#include <map>
#include <stdexcept>
#include <string>

namespace life::sim {
namespace {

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
    {SDLK_z, Action::undo}, {SDLK_y, Action::redo},       {SDLK_o, Action::prompt},
    {SDLK_c, Action::copy}, {SDLK_v, Action::paste},      {SDLK_s, Action::save},
    {SDLK_x, Action::cut},  {SDLK_a, Action::select_all}, {SDLK_r, Action::return_to_edited},
};

// With Shift, any other key means what it does without.
const std::map<SDL_Keycode, Action> shift_actions{
    {SDLK_SPACE, Action::step_back},
    {SDLK_TAB, Action::leap_back},
};

const std::map<SDL_Keycode, Action> control_shift_actions{
    {SDLK_z, Action::redo},
    {SDLK_v, Action::open_pasted},
    {SDLK_o, Action::open_pasted},  // as in Golly
    {SDLK_s, Action::save_as},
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

bool is_letter(SDL_Keycode symbol) { return symbol >= SDLK_a && symbol <= SDLK_z; }

}  // namespace

SDL_Keysym as_meant(SDL_Keysym key, std::string_view typed) {
  // What an American keyboard has in this place. It counts only if the layout has no such key.
  SDL_Keycode by_place = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
  if (SDL_GetScancodeFromKey(by_place) != SDL_SCANCODE_UNKNOWN) by_place = SDLK_UNKNOWN;
  const SDL_Keycode by_text = typed.size() == 1 ? SDL_tolower(typed.front()) : SDLK_UNKNOWN;
  // A missing letter needs its place even if that types a sign, as Q does on a Hebrew layout.
  const SDL_Keycode first = is_letter(by_place) && !is_letter(by_text) ? by_place : by_text;

  for (const SDL_Keycode symbol : {first, key.sym, by_place}) {
    SDL_Keysym meant = key;
    meant.sym = symbol;
    if (button_of(meant) || action_of(meant) || prompt_edit_of(meant)) return meant;
  }
  return key;
}

std::optional<Button> button_of(const SDL_Keysym& key) {
  static const std::map<SDL_Keycode, Button> buttons = read_button_keys();
  return has_control(key) || action_of(key) ? std::nullopt : look_up(buttons, key);
}

std::optional<Action> action_of(const SDL_Keysym& key) {
  const auto shifted = look_up(has_control(key) ? control_shift_actions : shift_actions, key);
  if (shifted && (key.mod & KMOD_SHIFT) != 0) return shifted;
  return look_up(has_control(key) ? control_actions : actions, key);
}

std::optional<Prompt::Edit> prompt_edit_of(const SDL_Keysym& key) {
  if (has_control(key) && key.sym == SDLK_u) return Prompt::Edit::erase_all;
  return look_up(prompt_edits, key);
}

}  // namespace life::sim
