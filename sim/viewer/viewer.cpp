#include "viewer/viewer.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <chrono>
#include <stdexcept>
#include <utility>

#include "life/core/theme.hpp"
#include "output/new_file.hpp"
#include "output/png.hpp"
#include "output/text.hpp"
#include "viewer/clipboard.hpp"
#include "viewer/gamepads.hpp"
#include "viewer/keyboard_mouse.hpp"
#include "viewer/keys.hpp"
#include "viewer/overlay.hpp"
#include "viewer/title.hpp"
#include "viewer/window.hpp"

namespace life::sim {
namespace {

using Clock = std::chrono::steady_clock;
using Tone = Overlay::Tone;

constexpr int longest_wait_ms = 30;
// A title that changes with every frame cannot be read, and keeps the desktop busy.
constexpr std::chrono::milliseconds title_interval{200};

// Ends SDL_WaitEventTimeout, from any thread.
void wake_window() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

// Text input is off between keys, or an input method might take a held one for itself. This sees a
// press just before SDL would drop the text that it types.
int keep_text_of_key(void* /*unused*/, SDL_Event* event) {
  if (event->type == SDL_KEYDOWN) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
  return 0;
}

// For the press that was just taken from the queue.
std::string take_typed_text() {
  SDL_Event next;
  const bool typed = SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                     next.type == SDL_TEXTINPUT;
  if (!typed) return "";
  SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
  return next.text.text;
}

std::string taken_from_sdl(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
  return text == nullptr ? "" : text;
}

class Viewer {
 public:
  Viewer(Scene scene, const ViewerSetup& setup)
      : setup_(setup),
        plain_(scene.settings.core.plain),
        window_(picture_size(),
                fmt::format("{} | loading | life ({})", scene.name, setup.machine.engine.name)),
        overlay_(setup.machine.classic),
        player_(setup.machine, std::move(scene), wake_window),
        keyboard_mouse_(picture_size(), [this](Input input) { player_.add(std::move(input)); }),
        gamepads_([this](Input input) {
          quit_was_asked_ = false;
          player_.add(std::move(input));
        }) {
    frame_.picture = black_picture(picture_size());
    frame_.engine = setup.machine.engine.name;
    overlay_.say("Loading", Tone::waiting);
    SDL_AddEventWatch(keep_text_of_key, nullptr);
  }
  ~Viewer() { SDL_DelEventWatch(keep_text_of_key, nullptr); }
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;

  Frame run() {
    while (!quitting_) {
      SDL_Event event;
      for (int got = SDL_WaitEventTimeout(&event, longest_wait_ms); got != 0;
           got = SDL_PollEvent(&event)) {
        handle(event);
      }
      if (!prompt_ && SDL_IsTextInputActive() == SDL_TRUE) SDL_StopTextInput();
      setup_.poll();
      if (player_.take_frame(frame_)) greet_frame();
      if (const std::optional<Work> work = player_.work()) show_progress(*work);
      if (std::exchange(dirty_, false) || overlay_.is_dirty()) draw();
      if (has_frame_ && Clock::now() >= next_title_) {
        window_.set_title(title_of(frame_));
        next_title_ = Clock::now() + title_interval;
      }
    }
    return std::move(frame_);
  }

 private:
  [[nodiscard]] Size picture_size() const {
    return setup_.machine.engine.geometry.raster.picture_size();
  }

  [[nodiscard]] Running running() const {
    const EngineSetup& first = setup_.machine.engine;
    if (!first.is_rtl) return Running::model_alone;
    return frame_.engine == first.name ? Running::rtl : Running::model_for_rtl;
  }

  void draw() {
    const ThemeColours& colours = colours_of(frame_.status.theme);
    const bool cells_are_dark = !plain_ && colours.live < colours.dead;
    window_.draw(overlay_.over(frame_.picture, frame_.status, running(), prompt_, frame_.marks),
                 frame_.status.zoom, cells_are_dark ? Keep::darkest : Keep::brightest);
  }

  void greet_frame() {
    dirty_ = true;
    if (!std::exchange(has_frame_, true)) overlay_.say("", Tone::notice);
    if (frame_.reply) heed(*frame_.reply);
  }

  void show_progress(const Work& work) {
    if (!work.is_long()) return;
    if (work.reached < work.goal) {
      say_meanwhile(fmt::format("Generation {} of {}; Esc stops", with_commas(work.reached),
                                with_commas(work.goal)));
    } else if (!overlay_.is_waiting()) {
      overlay_.say("Working", Tone::waiting);
    }
  }

  void heed(const Reply& reply) {
    using Kind = Reply::Kind;
    if (reply.clipboard && SDL_SetClipboardText(reply.clipboard->c_str()) != 0) {
      heed({fmt::format("the clipboard: {}", SDL_GetError()), Kind::refused});
      return;
    }
    dirty_ = true;
    overlay_.say(reply.message, reply.kind == Kind::refused ? Tone::error : Tone::notice);
    // A held key may be refused many times a second.
    const bool is_new = std::exchange(last_message_, reply.message) != reply.message;
    if ((reply.kind == Kind::refused && is_new) || reply.kind == Kind::wrote_file) {
      setup_.log(reply.message);
    }
    if (reply.answer) refused_answer_ = *reply.answer;
    if (reply.kind == Kind::closed) quit_was_asked_ = false;
    if (reply.kind == Kind::quit) quitting_ = true;
  }

  void handle(const SDL_Event& event) {
    gamepads_.handle(event);
    switch (event.type) {
      case SDL_QUIT:
        ask_to_quit(tasks::quit(), tasks::quit());
        break;
      case SDL_WINDOWEVENT:
        dirty_ = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) release_all();
        break;
      case SDL_KEYDOWN:
        press(event.key);
        break;
      case SDL_KEYUP:
        keyboard_mouse_.key(event.key);
        break;
      case SDL_TEXTINPUT:
        if (prompt_) prompt_->insert(event.text.text);
        dirty_ = true;
        break;
      case SDL_MOUSEMOTION:
        keyboard_mouse_.move(window_.pixel_at(event.motion.x, event.motion.y));
        break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        quit_was_asked_ = false;
        keyboard_mouse_.click(event.button, window_.pixel_at(event.button.x, event.button.y));
        break;
      case SDL_MOUSEWHEEL:
        keyboard_mouse_.turn_wheel(event.wheel);
        break;
      case SDL_DROPFILE:
        begin("Loading",
              tasks::open(std::bind_front(setup_.read_file, taken_from_sdl(event.drop.file))));
        break;
      case SDL_DROPTEXT:
        SDL_free(event.drop.file);  // it comes a line at a time, so it is no pattern
        break;
      default:
        break;
    }
  }

  void press(SDL_KeyboardEvent key) {
    const std::string text = take_typed_text();
    key.keysym = as_meant(key.keysym, text);
    if (prompt_) return type(key, text, *prompt_);
    const std::optional<Action> action = action_of(key.keysym);
    if (key.repeat != 0) {
      if (action == Action::step_back || action == Action::leap_back) step_back(*action, true);
      return;
    }
    if (action != Action::escape) quit_was_asked_ = false;
    if (button_of(key.keysym) == Button::help && overlay_.turn_help_page()) {
      dirty_ = true;
      return;
    }
    keyboard_mouse_.key(key);
    if (action) act(*action);
  }

  void type(const SDL_KeyboardEvent& key, std::string_view text, Prompt& prompt) {
    dirty_ = true;
    const std::optional<Action> action = action_of(key.keysym);
    if (const auto edit = prompt_edit_of(key.keysym)) {
      prompt.edit(*edit);
    } else if (action == Action::paste || action == Action::open_pasted) {
      prompt.insert(taken_from_sdl(SDL_GetClipboardText()));
    } else if (action == Action::escape) {
      prompt_.reset();
    } else if (button_of(key.keysym) == Button::play) {
      if (!prompt.text().empty()) begin("Working", tasks::answer(prompt.text(), setup_.interpret));
      prompt_.reset();
    } else if ((key.keysym.mod & KMOD_CTRL) == 0) {
      prompt.insert(text);
    }
  }

  void act(Action action) {
    switch (action) {
      case Action::undo:
        return begin("Undoing", tasks::travel(History::Direction::undo));
      case Action::redo:
        return begin("Redoing", tasks::travel(History::Direction::redo));
      case Action::return_to_loaded:
        return begin("Loading", tasks::return_to_loaded());
      case Action::return_to_edited:
        return begin("Loading", tasks::return_to_edited());
      case Action::step_back:
      case Action::leap_back:
        return step_back(action, /*is_repeat=*/false);
      case Action::prompt:
        return open_prompt(std::exchange(refused_answer_, ""));
      case Action::select_all:
        return begin("Selecting", tasks::select_all());
      case Action::cut:
      case Action::copy:
        begin("Copying", action == Action::cut ? tasks::cut() : tasks::copy());
        last_copy_ = player_.tasks_added();
        return;
      case Action::paste:
        return begin("Reading the clipboard", tasks::paste(pasted()));
      case Action::open_pasted:
        return begin("Loading", tasks::open_pasted(pasted(), setup_.read_text));
      case Action::save:
        return begin("Saving", tasks::save());
      case Action::save_as:
        return open_prompt(save_word);
      case Action::engine:
        release_all();  // another machine would take what is held for a new press
        return begin("Changing the engine", tasks::next_engine());
      case Action::screenshot:
        return heed(take_screenshot());
      case Action::full_screen:
        return window_.toggle_full_screen();
      case Action::vsync:
        return heed(toggle_vsync());
      case Action::escape:
        ask_to_quit(tasks::escape(), [](Editor&) { return Reply{"", Reply::Kind::closed}; });
    }
  }

  void say_meanwhile(std::string_view message) {
    dirty_ = true;
    overlay_.say(message, Tone::waiting);
  }

  void begin(std::string_view meanwhile, Task task) {
    say_meanwhile(meanwhile);
    player_.add(std::move(task));
  }

  void step_back(Action action, bool is_repeat) {
    player_.add(StepBack{action == Action::leap_back ? generations_in_leap : 1, is_repeat});
  }

  [[nodiscard]] tasks::Pasted pasted() const {
    if (frame_.tasks_done < last_copy_) return std::nullopt;
    return taken_from_sdl(SDL_GetClipboardText());
  }

  // The first request waits its turn, so that a save before it is finished.
  void ask_to_quit(Task task, Task after_stop) {
    if (std::exchange(quit_was_asked_, true)) quitting_ = true;
    say_meanwhile("Finishing; Esc again quits at once");
    player_.interrupt(std::move(task), std::move(after_stop));
  }

  void release_all() {
    keyboard_mouse_.release_all();
    gamepads_.release_all();
  }

  void open_prompt(std::string_view text) {
    dirty_ = true;
    release_all();
    SDL_StartTextInput();
    prompt_.emplace(text);
  }

  [[nodiscard]] Reply take_screenshot() const {
    try {
      const auto file = write_new_file("life", ".png", [&](const std::filesystem::path& path) {
        write_png(path, frame_.picture);
      });
      return {"Saved " + std::filesystem::absolute(file).string(), Reply::Kind::wrote_file};
    } catch (const std::runtime_error& error) {
      return {error.what(), Reply::Kind::refused};
    }
  }

  Reply toggle_vsync() {
    if (!window_.set_vsync(!vsync_)) {
      return {"this display's driver cannot switch vsync", Reply::Kind::refused};
    }
    vsync_ = !vsync_;
    return {vsync_ ? "Vsync on" : "Vsync off"};
  }

  const ViewerSetup& setup_;
  bool plain_;
  Window window_;
  Overlay overlay_;
  Player player_;
  KeyboardMouse keyboard_mouse_;
  Gamepads gamepads_;
  Frame frame_;
  std::optional<Prompt> prompt_;
  std::string refused_answer_;  // which the prompt next opens with
  std::string last_message_;
  std::uint64_t last_copy_ = 0;  // its number among the tasks
  Clock::time_point next_title_;
  bool has_frame_ = false;
  bool dirty_ = true;
  bool vsync_ = false;
  bool quit_was_asked_ = false;
  bool quitting_ = false;
};

}  // namespace

Frame show(const Display& /*display*/, Scene scene, const ViewerSetup& setup) {
  return Viewer(std::move(scene), setup).run();
}

}  // namespace life::sim
