#include "life/core/loader.hpp"

#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/plaintext.hpp"
#include "files/rle_cells.hpp"
#include "files/rle_header.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

bool runs_on(const Grid& grid, Size board) {
  return (grid.size.width == 0 || grid.size.width == board.width) &&
         (grid.size.height == 0 || grid.size.height == board.height);
}

LoadOutcome load_rle(World& world, const PatternFile& file) {
  const Size size = world.board.size();
  bool in_header = true;
  try {
    const RleHeader header = read_rle_header(file.bytes);
    const RuleText rule = parse_rule_name(header.rule, "", Spellings::of_the_core);
    const std::optional<Grid> grid = parse_grid(header.rule, "");
    if (grid && !runs_on(*grid, size)) return {Cause::topology, in_header};
    check_header_fits(header, size);

    in_header = false;
    world.board = read_rle_cells(header.cells, rule.history, {size, rle_corner(header, size)});
    world.generation = header.generation;
    world.rule = rule.rule;
    if (grid) world.edges = grid->edges;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), in_header};
  }
}

LoadOutcome load_plaintext(World& world, TextCursor rows) {
  const Size size = world.board.size();
  try {
    world = {read_plaintext(rows, {size, plaintext_corner(size)}), Rule{}, world.edges};
    return {};
  } catch (const InputError& error) {
    return {error.cause(), false};
  }
}

LoadOutcome load_mem(World& world, const PatternFile& file) {
  try {
    world.board = read_mem(file.kind, file.bytes, world.board.size());
    world.generation = 0;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), file.bytes.empty()};
  }
}

}  // namespace

LoadOutcome load_into(World& world, const PatternFile& file) {
  if (file.kind != FileKind::rle) return load_mem(world, file);
  const std::optional<TextCursor> rows = find_plaintext(file.bytes);
  return rows ? load_plaintext(world, *rows) : load_rle(world, file);
}

}  // namespace life
