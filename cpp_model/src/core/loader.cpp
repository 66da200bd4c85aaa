#include "life/core/loader.hpp"

#include <algorithm>

#include "bits.hpp"
#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/plaintext.hpp"
#include "files/rle_cells.hpp"
#include "life/core/xl.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

// The board that a core gives each kind of file.
struct Sizing {
  Size usual;
  bool is_xl = false;

  // None if the core cannot run the grid.
  [[nodiscard]] std::optional<Size> for_text(Size grid, Size header) const {
    const Size size = is_xl ? xl_size_for_grid(grid, header, usual) : with_open_sides(grid, usual);
    if (is_xl ? !is_xl_size(size) : size != usual) return std::nullopt;
    return size;
  }
};

LoadOutcome load_text(World& world, const PatternFile& file, const Sizing& sizing) {
  constexpr Spellings spellings = Spellings::of_the_core;
  bool in_header = true;
  try {
    const TextHeader header = read_text_header(file.bytes, spellings);
    const RuleText rule = parse_rule_name(header.rule, "", spellings);
    const std::optional<Grid> grid = parse_grid(header.rule, "");
    const std::optional<Size> size = sizing.for_text(grid ? grid->size : Size{}, header.size);
    if (!size) return {Cause::topology, in_header};
    if (!fits(header.size, *size)) return {Cause::too_large, in_header};

    in_header = false;
    const Layout layout{*size, first_cell_of(header, *size, grid.has_value())};
    const auto cells = [&](CellSink& sink) {
      header.is_plaintext ? send_plaintext_cells(header.cells, spellings, Room(layout), sink)
                          : send_rle_cells(header, rule.states, Room(layout), sink);
    };
    world = {store_on_board(cells, layout.board, layout.corner), rule.rule,
             grid ? grid->edges : Edges::open, header.generation};
    return {};
  } catch (const InputError& error) {
    return {error.cause(), in_header};
  }
}

Board read_centred_mem(const PatternFile& file, Size chosen) {
  const Board cells = read_mem(file.kind, file.bytes, mem_board_size);
  Board board({std::max(chosen.width, xl_default_size.width),
               std::max(chosen.height, xl_default_size.height)});
  const Point corner = centred_corner(mem_board_size, board.size());
  for (int y = 0; y < mem_board_size.height; ++y) {
    add_bits(board.row(corner.y + y), corner.x, cells.row(y), 0, mem_board_size.width);
  }
  return board;
}

LoadOutcome load_mem(World& world, const PatternFile& file, const Sizing& sizing) {
  try {
    world.board = sizing.is_xl ? read_centred_mem(file, sizing.usual)
                               : read_mem(file.kind, file.bytes, sizing.usual);
    world.generation = 0;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), file.bytes.empty()};
  }
}

LoadOutcome load(World& world, const PatternFile& file, const Sizing& sizing) {
  return (file.kind == FileKind::rle ? load_text : load_mem)(world, file, sizing);
}

}  // namespace

LoadOutcome load_into(World& world, const PatternFile& file) {
  return load(world, file, {world.board.size()});
}

LoadOutcome load_into_xl(World& world, const PatternFile& file, Size chosen) {
  return load(world, file, {chosen, /*is_xl=*/true});
}

Size xl_size_for_grid(Size grid, Size pattern, Size chosen) {
  // A save with open edges has no grid, but its header is the whole board.
  const bool is_whole_board =
      grid == Size{} && (pattern == default_board_size || pattern == xl_default_size);
  if (grid == default_board_size || is_whole_board) return xl_default_size;
  return with_open_sides(grid, xl_size_for(pattern, chosen));
}

Size xl_size_for(Size pattern, Size chosen) {
  constexpr int margins = 128;
  const auto side = [](int cells, int least, int step) {
    if (cells == 0) return least;
    const int wanted = std::min(cells, xl_max_side - margins) + margins;
    return std::max((wanted + step - 1) / step * step, least);
  };
  return {side(pattern.width, chosen.width, xl_word_cells), side(pattern.height, chosen.height, 1)};
}

}  // namespace life
