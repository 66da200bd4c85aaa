// The model of the core around a software engine, as a Machine.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "life/engine.hpp"
#include "machine/machine.hpp"

namespace life::sim {

struct SoftwareOptions {
  Heartbeat heartbeat;
  // Generations in a frame of fast-forward. With none, as many as keep the frames coming briskly.
  std::optional<std::uint64_t> fast_forward_rate;
};

// Each start() may bring a board of another size.
[[nodiscard]] std::unique_ptr<Machine> make_software_machine(std::unique_ptr<Engine> engine,
                                                             const SoftwareOptions& options);

}  // namespace life::sim
