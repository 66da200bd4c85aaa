// Lets one machine go on where another stopped.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "machine/machine.hpp"

namespace life::sim {

// A board, and all that the user has set up round it.
struct Session {
  AnyWorld world;
  Status status;
  View view;
  // No core reports these two.
  Edges soup_edges = Edges::torus;
  std::optional<Point> cursor{};  // a pixel; with none, the cursor is hidden
};

// The model has every speed and zoom, but takes no rate.
void fit_to_model(Session& session, const Raster& raster);
// Gives a sentence for each thing that had to change.
[[nodiscard]] std::vector<std::string> fit_to_core(Session& session, const Geometry& core);

// The machine may be in any state. Its last commands act in its next frame.
void resume(Machine& machine, Session session);

}  // namespace life::sim
