// The model of life_classic, a frame at a time, written from docs/core.md.
#pragma once

#include "life/core/raster.hpp"
#include "life/soup.hpp"
#include "life/world.hpp"

namespace life {

struct ClassicInputs {
  bool reseed = false;
  bool pause = false;
  Soup soup{};
};

class ClassicModel {
 public:
  explicit ClassicModel(const Raster& raster);

  void next_frame(const ClassicInputs& inputs);

  [[nodiscard]] const Picture& picture() const;
  [[nodiscard]] const World& world() const;
};

}  // namespace life
