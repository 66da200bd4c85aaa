#include "app/card_file.hpp"

#include <fmt/core.h>

#include <sstream>

#include "life/core/loader.hpp"
#include "life/core/xl.hpp"
#include "life/core/xl_board.hpp"
#include "life/error.hpp"

namespace life::app {
namespace {

void check_life_takes(const PatternSummary& summary, Size board) {
  const Size grid = summary.grid.value_or(Grid{}).size;
  if ((grid.width != 0 && grid.width != board.width) ||
      (grid.height != 0 && grid.height != board.height)) {
    throw InputError(Cause::topology, "",
                     fmt::format("its grid is {}, and the core's board is {}", to_string(grid),
                                 to_string(board)));
  }
  if (summary.box.size.width > board.width || summary.box.size.height > board.height) {
    throw InputError(Cause::too_large, "",
                     fmt::format("the pattern is {}, and the core's board is {}",
                                 to_string(summary.box.size), to_string(board)));
  }
}

void check_xl_takes(const PatternSummary& summary) {
  const BoxSize size = summary.box.size;
  if (size.width > xl_max_side || size.height > xl_max_side) {
    throw InputError(
        Cause::too_large, "",
        fmt::format("the pattern is {}, and the XL core's board has at most {} cells a side",
                    to_string(size), xl_max_side));
  }
  const Size board =
      xl_size_for_grid(summary.grid.value_or(Grid{}).size, narrowed(size), xl_default_size);
  if (!is_xl_size(board)) {
    throw InputError(Cause::topology, "",
                     fmt::format("its grid is {}, but {}", to_string(board), xl_size_limits));
  }
}

}  // namespace

std::string name_of(Core core) { return core == Core::life ? "Life" : "LifeXL"; }

CardFile make_card_file(const PatternFile& source, Overrides overrides, Core core) {
  const bool is_xl = core == Core::life_xl;
  const Size board = is_xl ? default_board_size : overrides.board.value_or(default_board_size);
  // It is meant for the pictures among the files.
  overrides.invert = overrides.invert && is_image(format_of(source));
  // Edges can be written only as part of a grid.
  overrides.board.reset();
  if (overrides.edges) overrides.board = is_xl ? xl_board_for(source, overrides) : board;
  Pattern pattern = read_for_conversion(source, overrides);
  PatternSummary& summary = pattern.summary;
  if (summary.format == Format::mem && !overrides.edges && board != default_board_size) {
    summary.grid.reset();
  }
  if (summary.rule.family() == Family::table) {
    throw InputError(Cause::rule, "", "the core's loader does not read a MAP table");
  }
  is_xl ? check_xl_takes(summary) : check_life_takes(summary, board);

  // As RLE it would gain a rule, in place of the one that the player has chosen.
  const bool stays_mem = summary.format == Format::mem && board == default_board_size &&
                         !overrides.rule && !overrides.edges;
  std::ostringstream out;
  write_pattern(out, stays_mem ? Format::mem : Format::rle, pattern);
  CardFile card{{FileKind::rle, std::move(out).str()}, summary.notes};
  card.file.kind = kind_of_file(stays_mem ? ".mem" : ".rle", card.file.bytes.size());

  World world{Board(board)};
  const LoadOutcome outcome =
      is_xl ? load_into_xl(world, card.file, xl_default_size) : load_into(world, card.file);
  if (outcome.fault != Cause::none) {
    throw InputError(outcome.fault, "", "the core's loader would refuse it");
  }
  return card;
}

}  // namespace life::app
