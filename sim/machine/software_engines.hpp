// The software engines, as the user chooses them.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "life/engine.hpp"

namespace life::sim {

inline constexpr std::string_view automatic_engine = "auto";

// In the order in which the viewer's key goes through them, the slowest last.
inline constexpr std::array<std::string_view, engine_names.size() + 1> software_engines{
    automatic_engine, "simd", "sparse", "gpu", "block", "reference"};

[[nodiscard]] constexpr bool has_plane(std::string_view engine) {
  return engine == automatic_engine || engine == "sparse";
}

[[nodiscard]] inline std::unique_ptr<Engine> make_software_engine(std::string_view name,
                                                                  int threads) {
  return name == automatic_engine ? make_automatic_engine(threads) : make_engine(name, threads);
}

}  // namespace life::sim
