// The commands of `life`, a file each.
#pragma once

#include "app/options.hpp"
#include "viewer/scene.hpp"

namespace life::app {

ExitStatus view(const Options& options);
ExitStatus run(const Options& options);
ExitStatus record(const Options& options);
ExitStatus verify(const Options& options);

// record() for a scene that is already loaded.
ExitStatus record_scene(const sim::Scene& scene, const Options& options);

}  // namespace life::app
