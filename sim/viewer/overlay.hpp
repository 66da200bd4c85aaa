// What the viewer draws over the core's picture: a message, the prompt, and its own keys.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "life/core/raster.hpp"
#include "life/core/status.hpp"
#include "viewer/keys.hpp"
#include "viewer/prompt.hpp"

namespace life::sim {

class Overlay {
 public:
  // `waiting` shows only if the wait turns out long, and then until the next message.
  enum class Tone : std::uint8_t { notice, error, waiting };

  explicit Overlay(std::vector<HelpLine> help) : help_(std::move(help)) {}

  // Replaces the message. It goes after a time that suits its tone. An empty one only ends a wait.
  void say(std::string_view message, Tone tone);

  // Whether the passing of time has changed the overlay since it was last drawn.
  [[nodiscard]] bool is_dirty() const { return message_shows() != message_drawn_; }
  // Gives `picture` itself if there is nothing to add, else a copy that lasts until the next call.
  [[nodiscard]] const Picture& over(const Picture& picture, const Status& status,
                                    const std::optional<Prompt>& prompt);

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool message_shows() const;

  std::vector<HelpLine> help_;
  std::string message_;
  Tone tone_ = Tone::notice;
  Clock::time_point message_start_;
  Clock::time_point message_end_;
  bool message_drawn_ = false;
  Picture copy_;
};

}  // namespace life::sim
