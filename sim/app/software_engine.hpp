// The software engine for a command's first board.
#pragma once

#include <memory>

#include "app/options.hpp"
#include "viewer/scene.hpp"

namespace life::app {

// It holds no world yet. None if the options name RTL. Throws a Refusal if it cannot run the scene.
[[nodiscard]] std::unique_ptr<Engine> software_engine_for(const sim::Scene& scene,
                                                          const Options& options);

}  // namespace life::app
