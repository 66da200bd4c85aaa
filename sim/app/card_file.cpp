#include "app/card_file.hpp"

#include <fmt/core.h>

#include <sstream>

#include "life/core/loader.hpp"
#include "life/error.hpp"

namespace life::app {
namespace {

void check_core_takes(const PatternSummary& summary, Size core) {
  if (summary.rule.family() == Family::table) {
    throw InputError(Cause::rule, "", "the core's loader does not read a MAP table");
  }
  const Size grid = summary.grid.value_or(Grid{}).size;
  if ((grid.width != 0 && grid.width != core.width) ||
      (grid.height != 0 && grid.height != core.height)) {
    throw InputError(Cause::topology, "",
                     fmt::format("its grid is {}, and the core's board is {}", to_string(grid),
                                 to_string(core)));
  }
  if (summary.box.size.width > core.width || summary.box.size.height > core.height) {
    throw InputError(Cause::too_large, "",
                     fmt::format("the pattern is {}, and the core's board is {}",
                                 to_string(summary.box.size), to_string(core)));
  }
}

}  // namespace

CardFile make_card_file(const PatternFile& source, Overrides overrides) {
  const Size core = overrides.board.value_or(default_board_size);
  // Edges can be written only as part of a grid.
  overrides.board = overrides.edges ? std::optional(core) : std::nullopt;
  // It is meant for the pictures among the files.
  overrides.invert = overrides.invert && is_image(format_of(source));
  Pattern pattern = read_for_conversion(source, overrides);
  PatternSummary& summary = pattern.summary;
  if (summary.format == Format::mem && !overrides.edges && core != default_board_size) {
    summary.grid.reset();
  }
  check_core_takes(summary, core);

  // As RLE it would gain a rule, in place of the one that the player has chosen.
  const bool stays_mem = summary.format == Format::mem && core == default_board_size &&
                         !overrides.rule && !overrides.edges;
  std::ostringstream out;
  write_pattern(out, stays_mem ? Format::mem : Format::rle, pattern);
  CardFile card{{FileKind::rle, std::move(out).str()}, summary.notes};
  card.file.kind = kind_of_file(stays_mem ? ".mem" : ".rle", card.file.bytes.size());

  World world{Board(core)};
  if (const Cause fault = load_into(world, card.file).fault; fault != Cause::none) {
    throw InputError(fault, "", "the core's loader would refuse it");
  }
  return card;
}

}  // namespace life::app
