#include "engines/abilities.hpp"

#include <fmt/core.h>

#include <string>

#include "life/engine.hpp"

namespace life {
namespace {

[[noreturn]] void refuse(std::string_view cause, std::string_view engine, std::string_view what,
                         const WorldInfo& info) {
  throw EngineError(fmt::format("{}: the {} engine cannot run {}; the {} engine can", cause, engine,
                                what, engine_able_to_run(info)));
}

}  // namespace

std::string_view engine_able_to_run(const WorldInfo& info) {
  if (info.board) return is_b_s(info.rule) ? "simd" : "block";
  if (is_b_s(info.rule) && !has_b0(info.rule)) return "sparse";
  throw EngineError(fmt::format(
      "rule: an unbounded board takes only B/S rules without B0; the {} engine can run {} on a "
      "bounded one",
      engine_able_to_run({.rule = info.rule}), to_string(info.rule.summary())));
}

void require_bounded(std::string_view engine, const WorldInfo& info) {
  if (!info.board) refuse("topology", engine, "an unbounded board", info);
}

void require_b_s(std::string_view engine, const WorldInfo& info) {
  if (!is_b_s(info.rule)) {
    refuse("rule", engine, to_string(info.rule.summary()) + ", which is not a B/S rule", info);
  }
}

void require_no_b0(std::string_view engine, const WorldInfo& info) {
  if (has_b0(info.rule)) refuse("rule", engine, to_string(info.rule) + ", which has B0", info);
}

}  // namespace life
