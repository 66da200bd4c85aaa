#include "viewer/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <chrono>
#include <exception>
#include <string_view>
#include <utility>

#include "output/text.hpp"
#include "viewer/controls.hpp"
#include "viewer/keys.hpp"
#include "viewer/overlay.hpp"
#include "viewer/window.hpp"

namespace life::sim {
namespace {

using Clock = std::chrono::steady_clock;
using Tone = Overlay::Tone;

constexpr int longest_wait_ms = 30;
// A title that changes with every frame cannot be read, and keeps the desktop busy.
constexpr std::chrono::milliseconds title_interval{200};

std::string pace_of(const Status& status) {
  if (status.activity == Activity::seeding) return "seeding";
  if (status.mode != Mode::playing) return "paused";
  return status.fast_forward ? "fast-forward" : "speed " + to_string(status.speed);
}

std::string title_of(const Frame& frame, std::string_view engine) {
  const Status& status = frame.status;
  const std::string rate =
      frame.rate == 0 ? "-" : fmt::format("{:.{}f}", frame.rate, frame.rate < 10 ? 1 : 0);
  return fmt::format("{} | {}{} | generation {} | population {} | {} | {} fps | life ({})",
                     frame.name, to_string(status.rule),
                     status.edges == Edges::dead ? ", dead edges" : "",
                     with_commas(status.generation), with_commas(status.population),
                     pace_of(status), rate, engine);
}

// Ends SDL_WaitEventTimeout, from any thread.
void wake_window() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

class Viewer {
 public:
  Viewer(Scene scene, const ViewerSetup& setup)
      : setup_(setup),
        window_(setup.picture, fmt::format("{} | loading | life ({})", scene.name, setup.engine)),
        overlay_("engine " + setup.engine, help_lines(setup.classic)),
        controls_(scene, setup.picture,
                  {scene.start.soup ? scene.start.soup->seed : 0, setup.density}),
        player_(setup.make_machine, wake_window) {
    play(std::move(scene), "Press H for help");
  }

  Status run() {
    while (!quitting_) {
      SDL_Event event;
      for (int got = SDL_WaitEventTimeout(&event, longest_wait_ms); got != 0;
           got = SDL_PollEvent(&event)) {
        handle(event);
      }
      setup_.poll();
      if (player_.take_frame(frame_)) greet_frame();
      if (std::exchange(stale_, false) || overlay_.is_stale()) {
        window_.draw(frame_.picture, overlay_);
      }
      if (!frame_.name.empty() && Clock::now() >= next_title_) {
        window_.set_title(title_of(frame_, setup_.engine));
        next_title_ = Clock::now() + title_interval;
      }
    }
    return frame_.status;
  }

 private:
  void play(Scene scene, std::string greeting) {
    overlay_.say("Loading " + scene.name, Tone::lasting);
    greeting_ = std::move(greeting);
    player_.request({std::move(scene.start), to_commands(scene.settings), std::move(scene.name)});
  }

  void greet_frame() {
    stale_ = true;
    if (frame_.is_first) overlay_.say(greeting_, Tone::notice);
  }

  void handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quitting_ = true;
    if (event.type == SDL_WINDOWEVENT) stale_ = true;
    if (event.type == SDL_KEYDOWN) press(event.key);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
      const std::unique_ptr<char, void (*)(void*)> dropped(event.drop.file, SDL_free);
      if (event.type == SDL_DROPFILE) open(dropped.get());
    }
  }

  void press(const SDL_KeyboardEvent& key) {
    const std::optional<Action> action = action_of(key);
    if (!action) return;
    // A held key must not pile up work that goes on after it is let go.
    if (key.repeat != 0 && action == Action::step && player_.has_waiting_requests()) return;
    stale_ = true;

    if (action == Action::full_screen) {
      window_.toggle_full_screen();
    } else if (action == Action::help) {
      overlay_.show_help(!overlay_.help_shown());
    } else if (action == Action::quit) {
      quitting_ = !overlay_.help_shown();
      overlay_.show_help(false);
    } else if (setup_.classic && !classic_has(*action)) {
      overlay_.say("The classic core has no such control", Tone::brief);
    } else {
      Response response = controls_.respond(*action, (key.keysym.mod & KMOD_SHIFT) != 0);
      overlay_.say(response.message, Tone::brief);
      player_.request({std::nullopt, std::move(response.commands), std::move(response.new_name)});
    }
  }

  void open(const std::filesystem::path& file) {
    stale_ = true;
    try {
      Scene scene = setup_.open(file, controls_.settings());
      controls_ = Controls(scene, setup_.picture, controls_.soup());
      std::string greeting =
          fmt::format("{} on a {} board", scene.name, to_string(scene.start.world.board.size()));
      play(std::move(scene), std::move(greeting));
    } catch (const std::exception& refusal) {
      overlay_.say(refusal.what(), Tone::error);
    }
  }

  const ViewerSetup& setup_;
  Window window_;
  Overlay overlay_;
  Controls controls_;
  Player player_;
  Frame frame_;
  std::string greeting_;  // for when the board that is loading shows
  Clock::time_point next_title_;
  bool stale_ = true;
  bool quitting_ = false;
};

}  // namespace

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

Status Display::show(Scene scene, const ViewerSetup& setup) const {
  return Viewer(std::move(scene), setup).run();
}

}  // namespace life::sim
