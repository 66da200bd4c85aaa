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
  return "sparse";
}

void require_bounded(std::string_view engine, const WorldInfo& info) {
  if (!info.board) refuse("topology", engine, "an unbounded board", info);
}

void require_b_s(std::string_view engine, const WorldInfo& info) {
  if (!is_b_s(info.rule)) {
    refuse("rule", engine, to_string(info.rule.summary()) + ", which is not a B/S rule", info);
  }
}

}  // namespace life
