// The real window on a virtual screen, driven by keys and mouse. Needs Xvfb, xdotool and setxkbmap.
#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <regex>
#include <sstream>

#include "life_test.hpp"

namespace life::test {

class Window : public LifeTest {
 protected:
  void SetUp() override {
    // Xvfb picks a free display, and prints its number when it is ready.
    ASSERT_TRUE(eventually([&] { return screen_.output_so_far().ends_with('\n'); }))
        << "Xvfb did not start";
    display_ = ":" + std::to_string(std::stoi(screen_.output_so_far()));
  }
  void TearDown() override { viewer_.reset(); }

  void open_untouched(const std::string& options) {
    viewer_ = start(command("view " + options));
    ASSERT_TRUE(title_gets("generation"));
  }

  // Also gives it a known size and the focus.
  void open(const std::string& options) {
    ASSERT_NO_FATAL_FAILURE(open_untouched(options));
    xdotool("search --name life.\\( windowmove 0 0 windowsize --sync 960 700 windowfocus --sync");
    // SDL drops a click that comes with the focus, so wait until it has the focus.
    press("t");
    ASSERT_TRUE(title_gets("dead edges"));
    press("t t");
  }

  // `line` is split at its spaces.
  std::string xdotool(const std::string& line) {
    Words words = command(line);
    words[0] = "xdotool";
    return start(words)->wait().out;
  }

  void use_layout(const std::string& layout) {
    // The server takes the layout from whichever keyboard was used last, so make that xdotool's.
    xdotool("key shift");
    const Outcome outcome = start({"setxkbmap", layout})->wait();
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  // Each is let go at once, since the core repeats a held key. Without the pause between them, SDL
  // would take two presses of a key for the keyboard's own repeating.
  void press(const std::string& keys) {
    std::istringstream in(keys);
    std::string line;
    for (std::string key; in >> key;) line += "key --delay 0 " + key + " sleep 0.01 ";
    xdotool(line);
  }

  void answer(const std::string& text) {
    press("ctrl+o ctrl+u");
    xdotool("type -- " + text);
    press("Return");
  }

  testing::AssertionResult title_gets(const std::string& part) {
    return gets(part, [&] { return xdotool("search --name life.\\( getwindowname"); });
  }
  testing::AssertionResult log_gets(const std::string& part) {
    return gets(part, [&] { return viewer_->errors_so_far(); });
  }

  // A save waits its turn, so this is the board after all the input so far.
  World saved() {
    const std::size_t logged = viewer_->errors_so_far().size();
    press("ctrl+s");
    std::smatch name;
    std::string log;
    EXPECT_TRUE(eventually([&] {
      log = viewer_->errors_so_far().substr(logged);
      return std::regex_search(log, name, std::regex("Saved .*/(.*rle)\n"));
    })) << log
        << xdotool("search --name life.\\( getwindowname");
    return read_world(name.str(1));
  }

  std::unique_ptr<Process> viewer_;

 private:
  static constexpr unsigned longest_run_seconds = 900;  // for the soak

  std::unique_ptr<Process> start(const Words& words) {
    return std::make_unique<Process>(words, path(), [this] {
      ::alarm(longest_run_seconds);
      ::setenv("DISPLAY", display_.c_str(), 1);
      ::setenv("SDL_VIDEODRIVER", "x11", 1);
      // OpenGL without a graphics card is far slower.
      ::setenv("SDL_RENDER_DRIVER", "software", 1);
      ::setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    });
  }

  static testing::AssertionResult gets(const std::string& part,
                                       const std::function<std::string()>& read) {
    std::string text;
    const bool got = eventually([&] { return (text = read()).find(part) != std::string::npos; });
    return testing::AssertionResult(got) << "it is: " << text;
  }

  Process screen_{
      {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x768x24"},
      path(),
      [] { ::alarm(longest_run_seconds); }};
  std::string display_;
};

}  // namespace life::test
