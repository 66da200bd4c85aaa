#include "rtl/input_log.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <span>

namespace life::test {
namespace {

constexpr std::size_t lines_kept = 48;
constexpr std::size_t bytes_shown = 400;

std::string names_of_bits(std::uint64_t bits, std::span<const std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) {
    if ((bits & 1U) != 0) text += fmt::format(" {}", name);
    bits >>= 1;
  }
  return text.empty() ? " none" : text;
}

std::string describe(Command command) {
  const auto [op, argument] = command;
  const CommandRow* const row = find_command(op);
  if (row == nullptr || row->only == Only::software) {
    return fmt::format("code {} {:#x}", static_cast<int>(op), argument);
  }

  const std::string name(row->name);
  std::array<std::string_view, button_count> button_names;
  std::ranges::transform(button_rows, button_names.begin(), &ButtonRow::name);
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
