// Checks the passes that the XL core reports against its backlog: docs/spec/xl-core.md, "Passes".
#pragma once

#include <cstdint>
#include <string>

#include "life/core/schedule.hpp"
#include "life/core/xl.hpp"
#include "life/world.hpp"

namespace life {

// Those that one frame begins.
struct Passes {
  std::uint64_t generations = 0;
  int in_first = 0;              // of those generations
  bool ends_with_empty = false;  // a pass of no generations

  [[nodiscard]] bool any() const { return generations > 0 || ends_with_empty; }
};

// The passes that take `world` to the reported generation and make so many pictures.
// Throws ProgressError if a frame with this backlog cannot have begun them.
[[nodiscard]] Passes explain_passes(const Geometry& geometry, const World& world,
                                    std::uint64_t backlog, std::uint64_t reported_generation,
                                    int pictures);

[[noreturn]] void break_pass_rule(const std::string& detail);

}  // namespace life
