// What becomes of a pattern: docs/spec/identify.md.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "life/engine.hpp"
#include "life/world.hpp"

namespace life {

enum class Fate : std::uint8_t { dies, still_life, oscillator, spaceship, settles, unknown };

// "dies", "still life" and so on.
[[nodiscard]] std::string_view to_string(Fate fate);

struct Identity {
  Fate fate = Fate::unknown;
  // From which the fate holds; if that is unknown, at which the search ended.
  std::uint64_t generation = 0;
  std::uint64_t population = 0;  // at that generation

  // In decimal, since the period of a collection of oscillators may be far beyond 64 bits.
  std::string period{};
  std::string dx{};
  std::string dy{};

  bool is_gun = false;
  bool is_only_ships = false;
  std::uint64_t ships = 0;  // that fly for ever, unless it is a gun

  std::uint64_t longest_period = 0;  // if the fate is unknown: that was looked for at the end
  bool outgrew_search = false;       // which then ended before its limit
};

struct Search {
  std::uint64_t limit = 100'000;  // of generations, and of a part's period
  int threads = all_cores;
  // Both are called often, and may throw to end the search.
  std::function<void(std::uint64_t)> on_generation = [](auto) {};
  // So many steps of so many, in the search for long periods at the end.
  std::function<void(std::uint64_t, std::uint64_t)> on_last_step = [](auto, auto) {};
};

// Any fate but `unknown` is proved. Throws EngineError if the pattern is too large to search.
[[nodiscard]] Identity identify(const AnyWorld& world, const Search& search = {});

}  // namespace life
