#include "life/core/controls.hpp"

#include <algorithm>

#include "life/core/xl.hpp"

namespace life {
namespace {

constexpr unsigned code_of_speed_64 = 12;
constexpr std::uint64_t argument_bits = (std::uint64_t{1} << 48) - 1;

template <typename Value>
Command make(Op op, Value value) {
  return {op, static_cast<std::uint64_t>(value) & argument_bits};
}

Command make_pair(Op op, Point point) {
  const auto half = [](std::int64_t value) -> std::uint64_t {
    return static_cast<std::uint16_t>(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
  };
  return {op, half(point.y) << 16 | half(point.x)};
}

}  // namespace

const CommandRow* find_command(Op op) {
  const auto found = std::ranges::find(command_rows, op, &CommandRow::op);
  return found == command_rows.end() ? nullptr : &*found;
}

Command settings_command(Op op, const Settings& settings) {
  Command command{op};
  for (const SettingRow& row : setting_rows) {
    if (row.op == op) command.argument |= argument_field(row.read(settings), row.low, row.bits);
  }
  return command;
}

Command pause_command() { return {Op::pause}; }
Command play_command() { return {Op::play}; }
Command step_command() { return {Op::step}; }
Command run_to_command(std::uint64_t generation) { return make(Op::run_to, generation); }
Command clear_command() { return {Op::clear}; }
Command reseed_command() { return {Op::reseed}; }
Command edges_command(Edges edges) { return make(Op::edges, edges); }
Command view_x_command(std::int64_t column) {
  return {Op::view_x, static_cast<std::uint64_t>(column)};
}
Command view_y_command(std::int64_t row) { return {Op::view_y, static_cast<std::uint64_t>(row)}; }
Command save_command() { return {Op::save}; }
Command reset_command(bool pressed) { return make(Op::reset, pressed); }
Command zoom_command(Zoom zoom) {
  return zoom.is_in_hardware() ? make(Op::zoom, zoom.code) : make(Op::far_zoom, -zoom.code);
}
Command buttons_command(Buttons held) { return make(Op::buttons, held.bits()); }
Command pad_command(PadButtons held) { return make(Op::pad, held.bits()); }
Command pointer_command(Point pixel) { return make_pair(Op::pointer, pixel); }
Command nudge_command(Point pixels) { return make_pair(Op::nudge, pixels); }
Command rule_data_command(int index, std::uint32_t word) {
  return make(Op::rule_data, static_cast<std::uint64_t>(index) << 32 | word);
}
Command board_command(Size chosen) {
  return make(Op::board, (chosen.height - 1) << 16 | (chosen.width / xl_word_cells - 1));
}

Command speed_command(Speed speed) {
  for (unsigned code = 0; code <= code_of_speed_64; ++code) {
    if (speed_from_code(code) == speed) return {Op::speed, code};
  }
  return {Op::speed_ratio, std::uint64_t{speed.generations} << 24 | speed.frames};
}

Command rule_command(const Rule& rule) {
  return make(Op::rule,
              static_cast<int>(rule.family()) << 18 | rule.survival() << 9 | rule.birth());
}

std::vector<Command> rule_commands(const Rule& rule) {
  std::vector<Command> commands;
  if (rule.family() == Family::isotropic) {
    const RuleSummary& summary = rule.summary();
    for (int count = 0; count < std::ssize(summary.birth_letters); ++count) {
      commands.push_back(rule_data_command(
          count, summary.survival_letters[count] << 16 | summary.birth_letters[count]));
    }
  } else if (rule.family() == Family::table) {
    for (int word = 0; 32 * word < static_cast<int>(rule.table().size()); ++word) {
      const RuleTable entries = rule.table() >> 32 * word & RuleTable(UINT32_MAX);
      commands.push_back(rule_data_command(word, entries.to_ulong()));
    }
  }
  commands.push_back(rule_command(rule));
  return commands;
}

}  // namespace life
