#include "viewer/keys.hpp"

#include <algorithm>

namespace life::sim {
namespace {

enum class Held : std::uint8_t { once, repeats };

struct Binding {
  Action action;
  std::vector<SDL_Keycode> keys;
  Held held;
  HelpLine help;  // empty if the line above covers it
};

// A key is known by its unshifted symbol, so '=' stands for '+' and '/' for '?' too.
const std::vector<Binding> bindings{
    {Action::play_or_pause, {SDLK_RETURN, SDLK_KP_ENTER}, Held::once, {"Enter", "play or pause"}},
    {Action::step, {SDLK_SPACE}, Held::repeats, {"Space", "step one generation"}},
    {Action::faster,
     {SDLK_PLUS, SDLK_EQUALS, SDLK_KP_PLUS},
     Held::repeats,
     {"+ -", "faster, slower"}},
    {Action::slower, {SDLK_MINUS, SDLK_KP_MINUS}, Held::repeats, {}},
    {Action::fast_forward, {SDLK_TAB}, Held::once, {"Tab", "fast-forward"}},
    {Action::reseed, {SDLK_r}, Held::once, {"R", "a new random soup"}},
    {Action::clear, {SDLK_DELETE}, Held::once, {"Delete", "clear the board"}},
    {Action::pan_left, {SDLK_LEFT}, Held::repeats, {"Arrows", "pan; faster with Shift"}},
    {Action::pan_right, {SDLK_RIGHT}, Held::repeats, {}},
    {Action::pan_up, {SDLK_UP}, Held::repeats, {}},
    {Action::pan_down, {SDLK_DOWN}, Held::repeats, {}},
    {Action::centre, {SDLK_c}, Held::once, {"C", "centre the view"}},
    {Action::edges, {SDLK_t}, Held::once, {"T", "torus or dead edges"}},
    {Action::full_screen, {SDLK_f}, Held::once, {"F", "full screen"}},
    {Action::help,
     {SDLK_h, SDLK_F1, SDLK_QUESTION, SDLK_SLASH},
     Held::once,
     {"H F1 ?", "this help"}},
    {Action::quit, {SDLK_ESCAPE}, Held::once, {"Esc", "close the help, or quit"}},
};

}  // namespace

std::optional<Action> action_of(const SDL_KeyboardEvent& key) {
  // Alt-Tab and its like belong to the desktop.
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0) return std::nullopt;
  for (const Binding& binding : bindings) {
    const bool bound = std::count(binding.keys.begin(), binding.keys.end(), key.keysym.sym) != 0;
    if (bound && (key.repeat == 0 || binding.held == Held::repeats)) return binding.action;
  }
  return std::nullopt;
}

std::vector<HelpLine> help_lines(bool classic) {
  std::vector<HelpLine> lines;
  for (const Binding& binding : bindings) {
    const bool usable = !classic || classic_has(binding.action);
    if (usable && !binding.help.keys.empty()) lines.push_back(binding.help);
  }
  if (!classic) lines.push_back({"Drop a file", "open an RLE or .mem pattern"});
  return lines;
}

}  // namespace life::sim
