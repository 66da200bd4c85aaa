// The keyboard and the mouse, as the core's buttons and pointer.
#pragma once

#include <SDL.h>

#include <functional>
#include <map>
#include <optional>

#include "viewer/input_queue.hpp"

namespace life::sim {

class KeyboardMouse {
 public:
  KeyboardMouse(Size picture, std::function<void(Input)> send)
      : picture_(picture), send_(std::move(send)) {}

  void key(const SDL_KeyboardEvent& event);
  // A pixel is one of the picture's, and may lie outside it.
  void move(Point pixel);
  void click(const SDL_MouseButtonEvent& event, Point pixel);
  void turn_wheel(const SDL_MouseWheelEvent& event);
  // For when the releases will go elsewhere.
  void release_all();

 private:
  [[nodiscard]] Buttons held() const;
  void send_if_changed(Buttons buttons);

  Size picture_;
  std::function<void(Input)> send_;
  // Each keeps the meaning that it had when it was pressed.
  std::map<SDL_Scancode, Button> keys_;
  std::map<Uint8, Button> mouse_buttons_;
  Uint16 modifiers_ = 0;  // as of the latest event; SDL_GetModState() may be ahead of that
  std::optional<Point> pixel_;
  Buttons sent_;
};

}  // namespace life::sim
