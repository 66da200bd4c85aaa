#include "rtl/random_commands.hpp"

#include <algorithm>

#include "life/world.hpp"

namespace life::test {
namespace {

constexpr int last_code = [] {
  Op last{};
  for (const CommandRow& row : command_rows) last = row.only == Only::software ? last : row.op;
  return static_cast<int>(last);
}();

std::uint64_t junk(Dice& dice) { return dice.bits() & max_generation; }

std::uint64_t sparse_junk(Dice& dice) {
  std::uint64_t bits = junk(dice);
  for (int thinnings = dice.between(0, 4); thinnings > 0; --thinnings) bits &= dice.bits();
  return bits;
}

std::uint64_t random_goal(Dice& dice, std::uint64_t generation) {
  const std::uint64_t near = generation + dice.between(-3, 150);
  return (dice.one_in(6) ? near + (std::uint64_t{1} << dice.between(20, 47)) : near) &
         max_generation;
}

// Each would be a known one if the core decoded too few bits.
Op unknown_code(Dice& dice) {
  const int known = dice.between(1, last_code - 1);
  return static_cast<Op>(dice.pick({0, last_code + 1, 32 + std::max(known, last_code - 31),
                                    64 + known, 128 + known, 64 + last_code, 255}));
}

// Counts with all their letters or none matter, since they can make the rule totalistic.
std::uint32_t random_letters(Dice& dice, bool whole_counts) {
  const auto some = static_cast<std::uint32_t>(dice.bits() & 0xFFFF);
  return whole_counts ? dice.pick({0U, 0xE000U, 0xFFFFU}) : dice.pick({0U, 0xFFFFU, some, some});
}

std::vector<Command> random_isotropic_data(Dice& dice, bool strobes) {
  const bool whole_counts = dice.one_in(4);
  std::vector<Command> commands;
  for (int count = 0; count <= 8; ++count) {
    std::uint32_t word = random_letters(dice, whole_counts);
    word |= random_letters(dice, whole_counts) << 16;
    if (strobes && count == 0) word |= 1U;
    if (strobes && count == 8) word &= ~(1U << 16);
    commands.push_back(rule_data_command(count, word));
  }
  return commands;
}

std::vector<Command> random_table_data(Dice& dice, bool strobes) {
  std::vector<Command> commands;
  for (int index = 0; index < 16; ++index) {
    auto word = static_cast<std::uint32_t>(dice.bits());
    if (strobes && index == 0) word |= 1U;
    if (strobes && index == 15) word &= ~(1U << 31);
    commands.push_back(rule_data_command(index, word));
  }
  return commands;
}

// B3/S23 as letters must get the deep passes, and as a table must not.
std::vector<Command> life_in_disguise(Dice& dice) {
  if (dice.one_in(2)) return rule_commands(Rule::from_table(Rule{}.table()));
  std::vector<Command> commands;
  for (int count = 0; count <= 8; ++count) {
    const std::uint32_t word = count == 3 ? 0x1FFF1FFF : count == 2 ? 0x1FFF0000 : 0;
    commands.push_back(rule_data_command(count, word));
  }
  commands.push_back({Op::rule, std::uint64_t{3} << 18});
  return commands;
}

}  // namespace

Point random_pixel(Dice& dice, Size picture) {
  const auto along = [&](int side) {
    return dice.one_in(6) ? dice.pick({-1, 0, side - 1, side}) : dice.between(0, side - 1);
  };
  return {along(picture.width), along(picture.height)};
}

Command random_board_command(Dice& dice) {
  const int words = dice.pick({1, 1, 2, 2, 3, 5, 65});
  const int rows = words > 8 || dice.one_in(4) ? dice.between(1, 5) : dice.between(6, 90);
  Command command = board_command({64 * words, rows});
  command.argument |= junk(dice) & ~std::uint64_t{0x3FFF00FF};
  return command;
}

Command random_rate_command(Dice& dice) {
  return rate_command(dice.pick({0, 192, 65535, dice.between(1, 60), dice.between(1, 2000)}));
}

Command random_command(Dice& dice, const Geometry& geometry, const Status& status) {
  // Half are about stepping, which needs several settings to come together.
  const Op op =
      dice.one_in(2)
          ? static_cast<Op>(dice.between(0, last_code))
          : dice.pick({Op::pause, Op::play, Op::play, Op::play, Op::step, Op::run_to, Op::run_to,
                       Op::speed, Op::speed, Op::speed, Op::reseed, Op::fast_forward,
                       Op::fast_forward, Op::rule, Op::edges, Op::save, Op::view_x, Op::view_y});
  if (op == Op{}) return {unknown_code(dice), junk(dice)};
  if (op == Op::run_to) return {op, random_goal(dice, status.generation)};
  if (op == Op::board) return random_board_command(dice);
  if (dice.one_in(4)) return {op, junk(dice)};

  switch (op) {
    case Op::rule:
      return dice.one_in(2) ? rule_command({}) : Command{op, junk(dice)};
    case Op::edges:
      return edges_command(dice.pick({Edges::torus, Edges::torus, Edges::dead, Edges::open}));
    case Op::density:
      return density_command(dice.between(40, 160));
    case Op::view_x:
    case Op::view_y:
      return {op, dice.between(-40, 40) & max_generation};
    case Op::pointer:
      return pointer_command(random_pixel(dice, geometry.raster.picture_size()));
    case Op::nudge:
      return nudge_command({dice.between(-20, 20), dice.between(-20, 20)});
    case Op::buttons:
    case Op::pad:
    case Op::reset:
    case Op::help:
    case Op::plain:
      return {op, sparse_junk(dice)};
    default:
      return {op, junk(dice)};
  }
}

std::vector<Command> random_rule_commands(Dice& dice) {
  if (dice.one_in(12)) return life_in_disguise(dice);

  const std::uint64_t family = dice.one_in(12) ? dice.between(5, 7) : dice.between(0, 4);
  const bool strobes = dice.one_in(2);
  std::vector<Command> commands;
  if (!dice.one_in(8)) {  // otherwise the data of an earlier rule is used again
    if (family == 3) commands = random_isotropic_data(dice, strobes);
    if (family == 4) commands = random_table_data(dice, strobes);
  }
  for (Command& data : commands) data.argument |= junk(dice) >> 36 << 36;

  std::uint64_t argument = (junk(dice) & ~(std::uint64_t{7} << 18)) | family << 18;
  if (strobes) {
    const int all_neighbours = family == 1 ? 4 : family == 2 ? 6 : 8;
    argument = (argument | 1U) & ~(std::uint64_t{1} << (9 + all_neighbours));
  }
  // The data is read at the boundary, so some of it may follow the command.
  const int size = static_cast<int>(commands.size());
  commands.insert(commands.begin() + (dice.one_in(4) ? dice.between(0, size) : size),
                  {Op::rule, argument});
  return commands;
}

}  // namespace life::test
