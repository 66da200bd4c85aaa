#include "machine/settings.hpp"

namespace life::sim {

std::vector<Command> to_commands(const Settings& settings) {
  std::vector<Command> commands = view_commands(settings.view);
  commands.push_back({Op::plain, settings.plain});
  commands.push_back(speed_command(settings.speed));
  commands.push_back({Op::fast_forward, settings.fast_forward});
  commands.push_back({settings.playing ? Op::play : Op::pause});
  return commands;
}

std::vector<Command> view_commands(Point view) {
  // Two's complement, so the RTL finds the same number in its 16 bits as the model in all 48.
  constexpr std::uint64_t argument_bits = (std::uint64_t{1} << 48) - 1;
  return {{Op::view_x, static_cast<std::uint64_t>(view.x) & argument_bits},
          {Op::view_y, static_cast<std::uint64_t>(view.y) & argument_bits}};
}

Point view_centred_on(Point cell, Size picture) {
  return {cell.x - picture.width / 2, cell.y - picture.height / 2};
}

Point centre_of(Box box) {
  return {box.corner.x + box.size.width / 2, box.corner.y + box.size.height / 2};
}

}  // namespace life::sim
