#include "life/core/xl_board.hpp"

#include <fmt/core.h>

#include "files/content.hpp"
#include "files/text_header.hpp"
#include "life/core/loader.hpp"
#include "life/core/xl.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

Size xl_board_round(Size pattern, std::optional<Grid> grid, const std::string& grid_place) {
  const Size board = xl_size_for_grid(grid.value_or(Grid{}).size, pattern, xl_default_size);
  if (is_xl_size(board)) return board;
  throw InputError(Cause::topology, grid_place,
                   fmt::format("the grid is {}, but {}", to_string(board), xl_size_limits));
}

}  // namespace

Size xl_board_for(const PatternFile& file, const Overrides& overrides) {
  const Content content(file);
  if (content.format() == Format::mem) return xl_default_size;
  if (content.format() == Format::rle) {
    const TextHeader header = read_text_header(content.bytes());
    // As in the loader, a fault in the rule comes before one in its grid.
    if (!overrides.rule) static_cast<void>(parse_rule_name(header.rule, header.rule_place));
    return xl_board_round(header.size, parse_grid(header.rule, header.rule_place),
                          header.rule_place);
  }
  const PatternSummary summary =
      summarise_pattern(file, {std::nullopt, overrides.rule, std::nullopt, overrides.invert});
  return xl_board_round(narrowed(summary.box.size), summary.grid, "");
}

}  // namespace life
