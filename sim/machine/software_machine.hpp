// The model of the core around a software engine, as a Machine.
#pragma once

#include <memory>

#include "life/core/core_model.hpp"
#include "machine/machine.hpp"

namespace life::sim {

// Each start() may bring another board, and waits for it whatever `frames` says.
[[nodiscard]] std::unique_ptr<Machine> make_software_machine(std::unique_ptr<Engine> engine,
                                                             Frames frames, Heartbeat heartbeat,
                                                             const Raster& raster = {});

}  // namespace life::sim
