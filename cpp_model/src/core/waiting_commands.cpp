#include "core/waiting_commands.hpp"

#include <utility>

namespace life {
namespace {

// A group goes by the name of its first member.
constexpr Op mode_group = Op::pause;
constexpr Op board_group = Op::clear;

Op group_of(Op op) {
  if (op == Op::play || op == Op::step || op == Op::run_to) return mode_group;
  if (op == Op::reseed) return board_group;
  if (op == Op::speed_ratio) return Op::speed;
  if (op == Op::far_zoom) return Op::zoom;
  return op;
}

bool is_input(Op op) {
  return op != Op::seed && op != Op::show && op != Op::reset && op != Op::buttons &&
         op != Op::pad && op != Op::rule_data && op != Op::hold;
}

}  // namespace

std::optional<std::uint64_t> DueCommands::argument_of(Op op) const {
  const auto found = by_group.find(group_of(op));
  if (found == by_group.end() || found->second.op != op) return std::nullopt;
  return found->second.argument;
}

WaitingCommands::WaitingCommands() { keep({Op::clear}); }

void WaitingCommands::add(Command command) {
  due_.has_input |= is_input(command.op);
  save_ |= command.op == Op::save;
  keep(command);
  if (command.op == Op::speed) keep({Op::rate, 0});
  const bool places_view = command.op == Op::view_x || command.op == Op::view_y;
  if (places_view) keep({Op::framed, 0});
  if (places_view || group_of(command.op) == Op::zoom) keep({Op::follow, 0});
  if (command.op == Op::reset && (command.argument & 1U) != 0) {
    for (const Op op : {Op::play, Op::fast_forward, Op::reseed}) keep({op, 0});
    due_.reseed_is_from_reset = true;
  }
}

void WaitingCommands::keep(Command command) {
  const Op group = group_of(command.op);
  due_.by_group[group] = command;
  if (group == board_group) due_.reseed_is_from_reset = false;
}

void WaitingCommands::drop_mode_command() { due_.by_group.erase(mode_group); }

void WaitingCommands::drop_board_command() {
  due_.by_group.erase(board_group);
  due_.reseed_is_from_reset = false;
}

void WaitingCommands::drop_reseed_of_reset() {
  if (due_.reseed_is_from_reset) drop_board_command();
}

DueCommands WaitingCommands::take_due() { return std::exchange(due_, {}); }

bool WaitingCommands::take_save() { return std::exchange(save_, false); }

}  // namespace life
