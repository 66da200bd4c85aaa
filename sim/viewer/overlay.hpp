// What the window draws over the picture: brief messages, and the help.
#pragma once

#include <SDL.h>

#include <chrono>
#include <string>
#include <vector>

#include "viewer/keys.hpp"

namespace life::sim {

class Overlay {
 public:
  enum class Tone : std::uint8_t { brief, notice, error, lasting };

  Overlay(std::string heading, std::vector<HelpLine> help);

  // Replaces the message. It fades after a time that suits its tone.
  void say(std::string_view message, Tone tone);
  void show_help(bool shown) { help_shown_ = shown; }
  [[nodiscard]] bool help_shown() const { return help_shown_; }

  // Whether the passing of time has changed the overlay since it was last drawn.
  [[nodiscard]] bool is_stale() const { return opacity() != drawn_opacity_; }
  void draw(SDL_Renderer* renderer);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] float opacity() const;
  void draw_message(SDL_Renderer* renderer, Size window) const;
  void draw_help(SDL_Renderer* renderer, Size window) const;

  std::string heading_;
  std::vector<HelpLine> help_;
  bool help_shown_ = false;
  std::string message_;
  Tone tone_ = Tone::brief;
  Clock::time_point message_end_;
  float drawn_opacity_ = 0;
};

}  // namespace life::sim
