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

// One of `count` choices, where any higher code means the first.
template <typename Choice>
Choice choice(std::uint64_t code, std::size_t count) {
  return static_cast<Choice>(code < count ? code : 0);
}

template <typename Choice>
Choice next_choice(Choice current, std::size_t count) {
  return choice<Choice>(static_cast<std::uint64_t>(current) + 1, count);
}

}  // namespace

void Registers::apply(Command command) {
  const std::uint64_t argument = command.argument;
  const bool on = field(argument, 0, 1) != 0;
  const std::uint64_t code = field(argument, 0, 3);
  // clang-format off
  switch (command.op) {
    case Op::pause:        mode = Mode::paused; break;
    case Op::play:         mode = Mode::playing; break;
    case Op::step:         mode = Mode::step; break;
    case Op::run_to:       mode = Mode::running_to;
                           target_generation = field(argument, 0, 48); break;
    case Op::speed:        speed = speed_from_code(field(argument, 0, 4)); break;
    case Op::speed_ratio:  speed = speed_from_ratio(argument); break;
    case Op::fast_forward: fast_forward = on; break;
    case Op::seed:         soup.seed = field(argument, 0, 32); break;
    case Op::density:      soup.density = static_cast<int>(field(argument, 0, 9)); break;
    case Op::edges:        chosen_edges = edges_from(argument); break;
    case Op::plane_soups:  plane_soups = on; break;
    case Op::plain:        plain = on; break;
    case Op::reset:        reset_pressed = on; break;
    case Op::theme:        theme = choice<Theme>(code, theme_names.size()); break;
    case Op::borders:      borders = on; break;
    case Op::status_line:  status_line = on; break;
    case Op::help:         help = on; break;
    case Op::show:         show = on; break;
    case Op::tool:         tool = choice<Tool>(code, tool_names.size()); break;
    case Op::brush:        brush.code = choice<int>(code, Brush::codes); break;
    case Op::orientation:  orientation = Orientation::from_code(code); break;
    case Op::restoring:    restoring = on; break;
    case Op::rate:         rate = static_cast<int>(field(argument, 0, 16)); break;
    case Op::board:        chosen_size = size_from(argument); break;
    default:               break;
  }
  // clang-format on
}

void Registers::apply(Buttons acting, Speed speed_shown) {
  // Where two buttons change one setting, the one that wins comes last.
  if (acting.has(Button::play)) mode = mode == Mode::paused ? Mode::playing : Mode::paused;
  if (acting.has(Button::step)) mode = Mode::step;
  if (acting.has(Button::slower)) speed = halved(speed_shown);
  if (acting.has(Button::faster)) speed = doubled(speed_shown);
  if (acting.has_any({Button::slower, Button::faster})) rate = 0;
  if (acting.has(Button::theme)) theme = next_choice(theme, theme_names.size());
  if (acting.has(Button::light)) theme = Theme::light;
  if (acting.has(Button::dark)) theme = Theme::dark;

  if (acting.has(Button::tool)) tool = next_choice(tool, tool_names.size());
  if (acting.has(Button::brush)) brush.code = next_choice(brush.code, Brush::codes);
  if (acting.has(Button::turn)) orientation.quarter_turns = (orientation.quarter_turns + 1) % 4;
  orientation.mirrored ^= acting.has(Button::mirror);
  fast_forward ^= acting.has(Button::fast_forward);
  borders ^= acting.has(Button::borders);
  status_line ^= acting.has(Button::status_line);
  help ^= acting.has(Button::help);
  show ^= acting.has(Button::show);
}

void Registers::next_seed() {
  soup.seed = (soup.seed & ~low_24_bits) | ((soup.seed + 1) & low_24_bits);
}

}  // namespace life
