#include "viewer/keyboard_mouse.hpp"

#include <algorithm>
#include <cstdlib>

#include "viewer/keys.hpp"

namespace life::sim {
namespace {

constexpr Buttons shifted_buttons =
    arrow_buttons | Buttons{Button::draw, Button::turn, Button::mirror};

std::optional<Button> mouse_button_of(Uint8 button, bool with_alt) {
  if (button == SDL_BUTTON_MIDDLE) return Button::grab;
  if (button == SDL_BUTTON_LEFT) return with_alt ? Button::grab : Button::draw;
  if (button == SDL_BUTTON_RIGHT) return with_alt ? Button::grab : Button::erase;
  return std::nullopt;
}

}  // namespace

void KeyboardMouse::key(const SDL_KeyboardEvent& event) {
  modifiers_ = event.keysym.mod;
  if (event.state == SDL_RELEASED) {
    keys_.erase(event.keysym.scancode);
  } else if (const auto button = button_of(event.keysym); button && event.repeat == 0) {
    keys_[event.keysym.scancode] = *button;  // the core does the repeating
  }
  send_if_changed(held());
}

void KeyboardMouse::move(Point pixel) {
  pixel_ = pixel;
  send_(pixel);
}

void KeyboardMouse::click(const SDL_MouseButtonEvent& event, Point pixel) {
  const bool is_on_picture =
      pixel.x >= 0 && pixel.x < picture_.width && pixel.y >= 0 && pixel.y < picture_.height;
  const std::optional<Button> button = mouse_button_of(event.button, (modifiers_ & KMOD_ALT) != 0);
  if (event.state == SDL_RELEASED) {
    mouse_buttons_.erase(event.button);
  } else if (button && is_on_picture) {
    move(pixel);  // a gamepad may have taken the cursor elsewhere
    mouse_buttons_[event.button] = *button;
  }
  send_if_changed(held());
}

void KeyboardMouse::turn_wheel(const SDL_MouseWheelEvent& event) {
  if (event.y == 0) return;
  if (pixel_) send_(*pixel_);
  const Buttons notch{event.y > 0 ? Button::zoom_in : Button::zoom_out};
  for (int left = std::min(std::abs(event.y), Zoom::codes); left > 0; --left) {
    send_if_changed(held() | notch);
    send_if_changed(held());
  }
}

void KeyboardMouse::release_all() {
  keys_.clear();
  mouse_buttons_.clear();
  modifiers_ = 0;
  send_if_changed({});
}

Buttons KeyboardMouse::held() const {
  Buttons buttons;
  for (const auto& [key, button] : keys_) buttons.set(button);
  for (const auto& [key, button] : mouse_buttons_) buttons.set(button);
  // Shift alone is no press, which would close a question or end the show.
  buttons.set(Button::fast, buttons.has_any(shifted_buttons) && (modifiers_ & KMOD_SHIFT) != 0);
  return buttons;
}

void KeyboardMouse::send_if_changed(Buttons buttons) {
  if (buttons == sent_) return;
  sent_ = buttons;
  send_(buttons);
}

}  // namespace life::sim
