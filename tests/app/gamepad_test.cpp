// The whole viewer on SDL's dummy screen, worked by SDL's virtual game controllers.
#include <SDL.h>

#include <cstdlib>
#include <deque>

#include "life_test.hpp"
#include "played.hpp"
#include "viewer/viewer.hpp"

namespace life::test {
namespace {

// One step of a script runs each time round the viewer's loop, until it says that it is done.
class Gamepad : public testing::Test {
 protected:
  void plug_in() {
    once([this] {
      device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    });
    script_.emplace_back([this] { return joystick() != nullptr; });  // the viewer has opened it
  }
  void unplug() {
    once([this] { SDL_JoystickDetachVirtual(device_); });
  }

  void set(SDL_GameControllerButton button, Uint8 state) {
    once([=, this] { SDL_JoystickSetVirtualButton(joystick(), button, state); });
  }
  void tap(SDL_GameControllerButton button) {
    set(button, SDL_PRESSED);
    set(button, SDL_RELEASED);
  }
  void flick(SDL_GameControllerAxis axis) {
    for (const Sint16 tilt : {30'000, 0}) {
      once([=, this] { SDL_JoystickSetVirtualAxis(joystick(), axis, tilt); });
    }
  }

  // Gives the last frame, once everything in the script has acted.
  sim::Frame play() {
    ::setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // that screen gives no focus
    once([] {
      SDL_Event quit{};
      quit.type = SDL_QUIT;
      SDL_PushEvent(&quit);
    });
    const InScratchFolder folder;
    const sim::Display display;
    return sim::show(display, still_scene({Board({64, 64})}),
                     {.machine = {software_machine}, .poll = [this] {
                        if (!script_.empty() && script_.front()()) script_.pop_front();
                      }});
  }

 private:
  void once(const std::function<void()>& action) {
    script_.emplace_back([action] {
      action();
      SDL_JoystickUpdate();
      return true;
    });
  }
  [[nodiscard]] SDL_Joystick* joystick() const {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_));
  }

  std::deque<std::function<bool()>> script_;
  int device_ = -1;
};

TEST_F(Gamepad, DrawsStepsAndZoomsAcrossAReplugging) {
  plug_in();
  tap(SDL_CONTROLLER_BUTTON_A);
  tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  tap(SDL_CONTROLLER_BUTTON_A);
  flick(SDL_CONTROLLER_AXIS_LEFTY);
  tap(SDL_CONTROLLER_BUTTON_A);
  set(SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
  tap(SDL_CONTROLLER_BUTTON_A);  // a step, in which three cells in an L become a block
  unplug();                      // with Y held, which would make R "faster"
  plug_in();
  tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);

  const Status status = play().status;
  EXPECT_EQ(status.generation, 1);
  EXPECT_EQ(status.population, 4);
  EXPECT_EQ(to_string(status.zoom), "2");
}

}  // namespace
}  // namespace life::test
