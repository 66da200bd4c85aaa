#include "core/registers.hpp"

#include <algorithm>
#include <numeric>

#include "core/argument.hpp"
#include "life/core/xl.hpp"

namespace life {
namespace {

constexpr std::uint32_t button_speed_limit = 64;
constexpr std::uint32_t low_24_bits = 0xFFFFFF;

Speed in_lowest_terms(std::uint32_t generations, std::uint32_t frames) {
  const std::uint32_t common = std::gcd(generations, frames);
  return {generations / common, frames / common};
}

Speed speed_from_ratio(std::uint64_t argument) {
  return in_lowest_terms(std::max<std::uint32_t>(field(argument, 24, 24), 1),
                         std::max<std::uint32_t>(field(argument, 0, 24), 1));
}

Edges edges_from(std::uint64_t argument) {
  if (field(argument, 1, 1) != 0) return Edges::open;
  return field(argument, 0, 1) != 0 ? Edges::torus : Edges::dead;
}

Size size_from(std::uint64_t argument) {
  return {static_cast<int>(field(argument, 0, 8) + 1) * xl_word_cells,
          static_cast<int>(field(argument, 16, 14) + 1)};
}

// A software engine may already be past the limit, where `faster` must not slow it down.
Speed doubled(Speed speed) {
  if (speed.generations >= button_speed_limit * speed.frames) return speed;
  if (2 * speed.generations >= button_speed_limit * speed.frames) return {button_speed_limit, 1};
  const Speed twice = in_lowest_terms(2 * speed.generations, speed.frames);
  return twice.generations <= low_24_bits ? twice : speed;
}

Speed halved(Speed speed) {
  const Speed inverse = doubled({speed.frames, speed.generations});
  return {inverse.frames, inverse.generations};
}

}  // namespace

void Registers::apply(Command command) {
  const std::uint64_t argument = command.argument;
  const bool on = field(argument, 0, 1) != 0;
  for (const SettingRow& setting : setting_rows) {
    if (setting.op != command.op) continue;
    const std::uint64_t value = field(argument, setting.low, setting.bits);
    setting.write(settings, value < setting.count() ? value : 0);
  }
  // clang-format off
  switch (command.op) {
    case Op::pause:        mode = Mode::paused; break;
    case Op::play:         mode = Mode::playing; break;
    case Op::step:         mode = Mode::step; break;
    case Op::run_to:       mode = Mode::running_to;
                           target_generation = field(argument, 0, 48); break;
    case Op::speed:        speed = speed_from_code(field(argument, 0, 4)); break;
    case Op::speed_ratio:  speed = speed_from_ratio(argument); break;
    case Op::edges:        chosen_edges = edges_from(argument); break;
    case Op::plane_soups:  plane_soups = on; break;
    case Op::reset:        reset_pressed = on; break;
    case Op::board:        chosen_size = size_from(argument); break;
    default:               break;
  }
  // clang-format on
}

void Registers::apply(Buttons acting, Speed speed_shown) {
  for (const SettingRow& setting : setting_rows) {
    if (!setting.button || !acting.has(*setting.button)) continue;
    setting.write(settings, (setting.read(settings) + 1) % setting.count());
  }
  // Where two buttons change one setting, the one that wins comes last.
  if (acting.has(Button::play)) mode = mode == Mode::paused ? Mode::playing : Mode::paused;
  if (acting.has(Button::step)) mode = Mode::step;
  if (acting.has(Button::slower)) speed = halved(speed_shown);
  if (acting.has(Button::faster)) speed = doubled(speed_shown);
  if (acting.has_any({Button::slower, Button::faster})) settings.rate = 0;
  if (acting.has(Button::light)) settings.theme = Theme::light;
  if (acting.has(Button::dark)) settings.theme = Theme::dark;
}

void Registers::next_seed() {
  settings.seed = (settings.seed & ~low_24_bits) | ((settings.seed + 1) & low_24_bits);
}

}  // namespace life
