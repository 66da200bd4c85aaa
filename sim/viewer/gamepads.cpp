#include "viewer/gamepads.hpp"

#include <utility>

namespace life::sim {
namespace {

// Apart, so that a stick near the threshold does not chatter.
constexpr int pressing_tilt = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int releasing_tilt = SDL_JOYSTICK_AXIS_MAX / 3;

const std::map<int, PadButton> pad_buttons{
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_A, PadButton::a},
    {SDL_CONTROLLER_BUTTON_B, PadButton::b},
    {SDL_CONTROLLER_BUTTON_X, PadButton::x},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::l},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::r},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
};

}  // namespace

// SDL announces the controllers that are already there as if they had just been plugged in.
Gamepads::Gamepads(std::function<void(Input)> send) : send_(std::move(send)) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
  pads_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) plug_in(event.cdevice.which);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) pads_.erase(event.cdevice.which);
  if (event.type == SDL_CONTROLLERAXISMOTION) tilt(event.caxis);
  if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    press(event.cbutton);
  }
  send_if_changed();
}

void Gamepads::release_all() {
  for (auto& [id, pad] : pads_) pad.buttons = pad.stick = {};
  send_if_changed();
}

void Gamepads::plug_in(int device) {
  SDL_GameController* const controller = SDL_GameControllerOpen(device);
  if (controller == nullptr) return;
  pads_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller))].controller.reset(
      controller);
}

void Gamepads::press(const SDL_ControllerButtonEvent& event) {
  const auto pad = pads_.find(event.which);
  const auto button = pad_buttons.find(event.button);
  if (pad == pads_.end() || button == pad_buttons.end()) return;
  pad->second.buttons.set(button->second, event.state == SDL_PRESSED);
}

void Gamepads::tilt(const SDL_ControllerAxisEvent& event) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end()) return;
  PadButtons& stick = pad->second.stick;
  const auto lean = [&](PadButton way, int tilt) {
    stick.set(way, tilt > (stick.has(way) ? releasing_tilt : pressing_tilt));
  };
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) {
    lean(PadButton::right, event.value);
    lean(PadButton::left, -event.value);
  } else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
    lean(PadButton::down, event.value);
    lean(PadButton::up, -event.value);
  }
}

void Gamepads::send_if_changed() {
  PadButtons held;
  for (const auto& [id, pad] : pads_) held = held | pad.buttons | pad.stick;
  if (std::exchange(sent_, held) != held) send_(held);
}

}  // namespace life::sim
