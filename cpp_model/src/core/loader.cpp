#include "life/core/loader.hpp"

#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/rle_cells.hpp"
#include "files/rle_header.hpp"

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
    const RuleText rule = parse_rule(header.rule);
    if (rule.grid && !runs_on(*rule.grid, size)) return {Cause::topology, in_header};
    check_header_fits(header, size);

    in_header = false;
    world.board = read_rle_cells(header.cells, rule.history, {size, rle_corner(header, size)});
    world.generation = header.generation;
    world.rule = rule.rule;
    if (rule.grid) world.edges = rule.grid->edges;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), in_header};
  }
}

LoadOutcome load_mem(World& world, const PatternFile& file) {
  try {
    world.board = read_mem(file, world.board.size());
    world.generation = 0;
    return {};
  } catch (const InputError& error) {
    return {error.cause(), file.bytes.empty()};
  }
}

}  // namespace

LoadOutcome load_into(World& world, const PatternFile& file) {
  return file.kind == FileKind::rle ? load_rle(world, file) : load_mem(world, file);
}

}  // namespace life
