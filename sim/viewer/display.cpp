#include "viewer/display.hpp"

#include <SDL.h>

#include <string_view>

namespace life::sim {

Display::Display() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // SDL's defaults suit a game that has the screen to itself.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // Where this is unset, libwayland prints "error" while SDL is merely looking for a display.
  SDL_setenv("XDG_RUNTIME_DIR", "/nonexistent", /*overwrite=*/0);
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return;
  SDL_StopTextInput();  // or an input method may take a held key for itself

  // With no screen, SDL still succeeds, with a driver that draws into memory.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  visible_ = driver != "offscreen" && driver != "dummy" && driver != "evdev";
}

Display::~Display() { SDL_Quit(); }

}  // namespace life::sim
