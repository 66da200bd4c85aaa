#include "life/core/loader.hpp"

#include <algorithm>

#include "bits.hpp"
#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/plaintext.hpp"
#include "files/rle_cells.hpp"
#include "files/rle_header.hpp"
#include "life/core/xl.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

// The board that a core gives each kind of file.
struct Sizing {
  Size usual;
  bool is_xl = false;

  // None if the core cannot run the grid.
  [[nodiscard]] std::optional<Size> for_rle(Size grid, Size header) const {
    const Size open = is_xl ? xl_size_for(header, usual) : usual;
    const Size size{grid.width == 0 ? open.width : grid.width,
                    grid.height == 0 ? open.height : grid.height};
    if (is_xl ? !is_xl_size(size) : size != usual) return std::nullopt;
    return size;
  }
};

LoadOutcome load_rle(World& world, const PatternFile& file, const Sizing& sizing) {
  bool in_header = true;
  try {
    const RleHeader header = read_rle_header(file.bytes);
    const RuleText rule = parse_rule_name(header.rule, "", Spellings::of_the_core);
    const std::optional<Grid> grid = parse_grid(header.rule, "");
    const std::optional<Size> size = sizing.for_rle(grid ? grid->size : Size{}, header.size);
    if (!size) return {Cause::topology, in_header};
    check_header_fits(header, *size);

    in_header = false;
    world.board = read_rle_cells(header.cells, rule.history, {*size, rle_corner(header, *size)});
    world.generation = header.generation;
    world.rule = rule.rule;
    if (grid) world.edges = grid->edges;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), in_header};
  }
}

LoadOutcome load_plaintext(World& world, TextCursor rows, Size size) {
  try {
    world = {read_plaintext(rows, {size, plaintext_corner(size)}), Rule{}, world.edges};
    return {};
  } catch (const InputError& error) {
    return {error.cause(), false};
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
  if (file.kind != FileKind::rle) return load_mem(world, file, sizing);
  const std::optional<TextCursor> rows = find_plaintext(file.bytes);
  return rows ? load_plaintext(world, *rows, sizing.usual) : load_rle(world, file, sizing);
}

}  // namespace

LoadOutcome load_into(World& world, const PatternFile& file) {
  return load(world, file, {world.board.size()});
}

LoadOutcome load_into_xl(World& world, const PatternFile& file, Size chosen) {
  return load(world, file, {chosen, /*is_xl=*/true});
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
