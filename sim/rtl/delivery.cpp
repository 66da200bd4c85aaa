#include "rtl/delivery.hpp"

#include <optional>
#include <sstream>

#include "life/core/loader.hpp"

namespace life::sim {
namespace {

void add_rule(Delivery& delivery, const Rule& rule) {
  delivery.preparations = rule_commands(rule);
  delivery.corrections.push_back(delivery.preparations.back());
  delivery.preparations.pop_back();
}

std::optional<Delivery> deliver_as_it_is(const PatternFile& file, const World& wanted, bool xl) {
  // Starting from another value of each setting shows which ones the file sets.
  World loaded{Board(wanted.board.size()), wanted.rule == Rule{} ? Rule(0, 0) : Rule{},
               wanted.edges == Edges::torus ? Edges::dead : Edges::torus};
  const LoadOutcome outcome =
      xl ? load_into_xl(loaded, file, wanted.board.size()) : load_into(loaded, file);
  if (outcome.fault != Cause::none || loaded.board != wanted.board) return {};

  Delivery delivery{.preparations = {}, .file = file, .corrections = {}};
  if (loaded.rule != wanted.rule) add_rule(delivery, wanted.rule);
  if (loaded.edges != wanted.edges) delivery.corrections.push_back(edges_command(wanted.edges));
  return delivery;
}

// The loader reads no table, so that comes as a correction.
PatternFile rle_of(World world, Edges edges) {
  if (world.rule.family() == Family::table) world.rule = {};
  world.edges = edges;
  std::ostringstream text;
  write_rle(text, world);
  return {FileKind::rle, std::move(text).str()};
}

}  // namespace

Delivery plan_delivery(const Start& start, bool xl) {
  const auto& world = std::get<World>(start.world);
  if (start.file) {
    if (auto delivery = deliver_as_it_is(*start.file, world, xl)) return *std::move(delivery);
  }
  if (auto delivery = deliver_as_it_is(rle_of(world, world.edges), world, xl)) {
    return *std::move(delivery);
  }
  // Open edges have no grid, without which the XL core may choose a larger board.
  Delivery delivery{{}, rle_of(world, Edges::dead), {edges_command(world.edges)}};
  if (world.rule.family() == Family::table) add_rule(delivery, world.rule);
  return delivery;
}

}  // namespace life::sim
