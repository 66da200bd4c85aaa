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

Delivery deliver_as_rle(const World& wanted) {
  Delivery delivery;
  std::ostringstream text;
  if (wanted.rule.family() == Family::table) {
    write_rle(text, {wanted.board, Rule{}, wanted.edges, wanted.generation});
    add_rule(delivery, wanted.rule);
  } else {
    write_rle(text, wanted);
  }
  delivery.file = {FileKind::rle, text.str()};
  return delivery;
}

}  // namespace

Delivery plan_delivery(const Start& start, bool xl) {
  const auto& world = std::get<World>(start.world);
  if (start.file) {
    if (auto delivery = deliver_as_it_is(*start.file, world, xl)) return *std::move(delivery);
  }
  return deliver_as_rle(world);
}

}  // namespace life::sim
