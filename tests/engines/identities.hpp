// Compares what identify() finds, as one line.
#pragma once

#include <fmt/core.h>

#include <string>

#include "life/identify.hpp"

namespace life::test {

// Such as "settles at 1103 with 116, period 2, 6 ships".
inline std::string line_of(const Identity& identity) {
  std::string line = fmt::format("{} at {} with {}", to_string(identity.fate), identity.generation,
                                 identity.population);
  if (identity.fate == Fate::unknown || identity.fate == Fate::dies) return line;
  line += ", period " + identity.period;
  if (identity.dx != "0" || identity.dy != "0") line += " by " + identity.dx + "," + identity.dy;
  if (identity.is_gun) line += ", gun";
  if (identity.ships > 0) line += fmt::format(", {} ships", identity.ships);
  return line;
}

}  // namespace life::test
