#include "viewer/keys.hpp"

#include <map>

namespace life::sim {
namespace {

// A key is known by its unshifted symbol, so '=' stands for '+' and '/' for '?' too.
const std::map<SDL_Keycode, Button> buttons{
    {SDLK_RETURN, Button::play},     {SDLK_KP_ENTER, Button::play},
    {SDLK_SPACE, Button::step},      {SDLK_TAB, Button::fast_forward},
    {SDLK_PLUS, Button::faster},     {SDLK_EQUALS, Button::faster},
    {SDLK_KP_PLUS, Button::faster},  {SDLK_MINUS, Button::slower},
    {SDLK_KP_MINUS, Button::slower}, {SDLK_r, Button::reseed},
    {SDLK_DELETE, Button::clear},    {SDLK_t, Button::edges},
    {SDLK_a, Button::show},          {SDLK_w, Button::brush},
    {SDLK_g, Button::tool},          {SDLK_q, Button::turn},
    {SDLK_m, Button::mirror},        {SDLK_i, Button::zoom_in},
    {SDLK_o, Button::zoom_out},      {SDLK_LEFT, Button::pan_left},
    {SDLK_RIGHT, Button::pan_right}, {SDLK_UP, Button::pan_up},
    {SDLK_DOWN, Button::pan_down},   {SDLK_c, Button::centre},
    {SDLK_b, Button::borders},       {SDLK_d, Button::dark},
    {SDLK_l, Button::light},         {SDLK_p, Button::theme},
    {SDLK_s, Button::status_line},   {SDLK_h, Button::help},
    {SDLK_F1, Button::help},         {SDLK_QUESTION, Button::help},
    {SDLK_SLASH, Button::help},
};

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
