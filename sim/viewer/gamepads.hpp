// Every game controller that is plugged in, now or later, as the core's one pad.
#pragma once

#include <SDL.h>

#include <functional>
#include <map>
#include <memory>

#include "viewer/input_queue.hpp"

namespace life::sim {

// Where SDL cannot reach controllers, there are none.
class Gamepads {
 public:
  explicit Gamepads(std::function<void(Input)> send);
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  // Ignores events of other devices.
  void handle(const SDL_Event& event);
  void release_all();

 private:
  struct Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{
        nullptr, SDL_GameControllerClose};
    PadButtons buttons;
    PadButtons stick;  // the left one, which stands for the D-pad
  };

  void plug_in(int device);
  void press(const SDL_ControllerButtonEvent& event);
  void tilt(const SDL_ControllerAxisEvent& event);
  void send_if_changed();

  std::function<void(Input)> send_;
  std::map<SDL_JoystickID, Pad> pads_;
  PadButtons sent_;
};

}  // namespace life::sim
