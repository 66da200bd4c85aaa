#include "life/core/waiting_commands.hpp"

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
  return op;
}

}  // namespace

WaitingCommands::WaitingCommands() { add({Op::clear}); }

void WaitingCommands::add(Command command) {
  if (command.op == Op::save) {
    save_ = true;
    return;
  }
  const Op group = group_of(command.op);
  by_group_[group] = command;
  if (group == board_group) reseed_is_from_reset_ = false;

  if (command.op == Op::reset && (command.argument & 1U) != 0) {
    for (const Op op : {Op::play, Op::fast_forward, Op::view_x, Op::view_y, Op::reseed}) {
      add({op, 0});
    }
    reseed_is_from_reset_ = true;
  }
}

void WaitingCommands::drop_mode_command() { by_group_.erase(mode_group); }

void WaitingCommands::drop_board_command() { by_group_.erase(board_group); }

void WaitingCommands::drop_reseed_of_reset() {
  if (reseed_is_from_reset_) drop_board_command();
}

std::vector<Command> WaitingCommands::take_all_but_save() {
  std::vector<Command> commands;
  commands.reserve(by_group_.size());
  for (const auto& [group, command] : by_group_) commands.push_back(command);
  by_group_.clear();
  return commands;
}

bool WaitingCommands::take_save() { return std::exchange(save_, false); }

}  // namespace life
