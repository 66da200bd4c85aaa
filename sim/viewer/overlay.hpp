// What the viewer draws over the core's picture: the selection, what is running, a message, the
// prompt, and its own keys.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "life/core/raster.hpp"
#include "life/core/status.hpp"
#include "viewer/help_page.hpp"
#include "viewer/marks.hpp"
#include "viewer/prompt.hpp"

namespace life::sim {

enum class Running : std::uint8_t { rtl, model_for_rtl, model_alone };

class Overlay {
 public:
  // `waiting` shows only if the wait turns out long, and then until the next message.
  enum class Tone : std::uint8_t { notice, error, waiting };

  // life_classic has no help of its own, and cannot be left.
  explicit Overlay(bool classic) : classic_(classic) {}

  // Replaces the message. It goes after a time that suits its tone. An empty one only ends a wait.
  void say(std::string_view message, Tone tone);
  [[nodiscard]] bool is_waiting() const { return tone_ == Tone::waiting && !message_.empty(); }
  // Goes on from the core's help to the window's, and says whether that was showing to go on from.
  bool turn_help_page();

  // Whether the passing of time has changed the overlay since it was last drawn.
  [[nodiscard]] bool is_dirty() const { return message_shows() != message_drawn_; }
  // Gives `picture` itself if there is nothing to add, else a copy that lasts until the next call.
  [[nodiscard]] const Picture& over(const Picture& picture, const Status& status, Running running,
                                    const std::optional<Prompt>& prompt,
                                    const std::optional<Marks>& marks = {});

 private:
  using Clock = std::chrono::steady_clock;

  enum class HelpPage : std::uint8_t { none, core, window };

  [[nodiscard]] bool message_shows() const;
  [[nodiscard]] std::vector<HelpLine> label_keys(Running running, bool briefly) const;

  bool classic_;
  HelpPage page_ = HelpPage::none;  // as last drawn
  std::string message_;
  Tone tone_ = Tone::notice;
  Clock::time_point message_start_;
  Clock::time_point message_end_;
  bool message_drawn_ = false;
  Picture copy_;
};

}  // namespace life::sim
