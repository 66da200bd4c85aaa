#include "rtl/input_log.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>
#include <span>

namespace life::test {
namespace {

constexpr std::size_t lines_kept = 48;
constexpr std::size_t bytes_shown = 400;

// In the order of their codes and bits.
constexpr std::array op_names{
    "pause",   "play",  "step",      "run_to",    "speed",       "fast_forward", "clear",
    "reseed",  "seed",  "density",   "rule",      "edges",       "view_x",       "view_y",
    "plain",   "save",  "reset",     "zoom",      "theme",       "borders",      "status_line",
    "help",    "show",  "tool",      "brush",     "orientation", "buttons",      "pad",
    "pointer", "nudge", "rule_data", "restoring", "far_zoom",    "rate",         "board"};
constexpr std::array button_names{
    "draw",      "erase",     "grab",     "fast",     "cursor_right", "cursor_left", "cursor_down",
    "cursor_up", "pan_right", "pan_left", "pan_down", "pan_up",       "step",        "faster",
    "slower",    "zoom_in",   "zoom_out", "play",     "fast_forward", "clear",       "reseed",
    "edges",     "centre",    "borders",  "dark",     "light",        "theme",       "status_line",
    "help",      "show",      "tool",     "brush",    "turn",         "mirror"};
constexpr std::array pad_names{"right", "left", "down", "up", "A",      "B",
                               "X",     "Y",    "L",    "R",  "Select", "Start"};
static_assert(op_names.size() == static_cast<std::size_t>(Op::board));
static_assert(button_names.size() == button_count && pad_names.size() == pad_button_count);

std::string names_of_bits(std::uint64_t bits, std::span<const char* const> names) {
  std::string text;
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if ((bits >> bit & 1U) != 0) text += fmt::format(" {}", names[bit]);
  }
  return text.empty() ? " none" : text;
}

std::string describe(Command command) {
  const auto [op, argument] = command;
  const auto code = static_cast<std::size_t>(op);
  if (code == 0 || code > op_names.size()) return fmt::format("code {} {:#x}", code, argument);

  const std::string name = op_names.at(code - 1);
  const auto low = static_cast<std::int16_t>(argument);
  const auto high = static_cast<std::int16_t>(argument >> 16);
  if (op == Op::buttons) return name + names_of_bits(argument, button_names);
  if (op == Op::pad) return name + names_of_bits(argument, pad_names);
  if (op == Op::view_x || op == Op::view_y) return fmt::format("{} {}", name, low);
  if (op == Op::pointer || op == Op::nudge) return fmt::format("{} {},{}", name, low, high);
  return fmt::format("{} {:#x}", name, argument);
}

}  // namespace

void InputLog::add(const sim::FrameRecord& frame) {
  const auto add_line = [&](int clock, const std::string& what) {
    lines_.push_back(fmt::format("  frame {} clock {:>5}: {}\n", frame.signal.frame, clock, what));
    if (lines_.size() > lines_kept) lines_.pop_front();
  };
  for (const auto& [command, clock] : frame.sent) {
    if (clock < boundary_clock) add_line(clock, describe(command));
  }
  if (const auto& file = frame.newly_offered) {
    add_line(boundary_clock - 1,
             fmt::format("a file of kind {} is on offer, {} bytes: {}",
                         static_cast<int>(file->kind), file->bytes.size(),
                         testing::PrintToString(file->bytes.substr(0, bytes_shown))));
  }
  if (!frame.commands.empty()) add_line(boundary_clock, "--- boundary ---");
  for (const auto& [command, clock] : frame.sent) {
    if (clock >= boundary_clock) add_line(clock, describe(command));
  }
}

std::string InputLog::text() const {
  std::string text;
  for (const std::string& line : lines_) text += line;
  return text;
}

}  // namespace life::test
