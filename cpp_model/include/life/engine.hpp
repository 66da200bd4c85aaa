// The interface of the software engines.
#pragma once

#include <cstdint>
#include <memory>

#include "life/world.hpp"

namespace life {

class Engine {
 public:
  virtual ~Engine() = default;

  virtual void advance(World& world, std::uint64_t generations) = 0;
};

// One cell at a time, written to be checked by eye. Everything faster is tested against it.
[[nodiscard]] std::unique_ptr<Engine> make_reference_engine();

}  // namespace life
