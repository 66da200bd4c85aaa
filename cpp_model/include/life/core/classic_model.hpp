// The model of life_classic, a frame at a time, written from docs/spec/core.md.
#pragma once

#include <memory>

#include "life/core/raster.hpp"
#include "life/engine.hpp"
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

 private:
  World world_;
  Picture picture_;
  std::unique_ptr<Engine> engine_ = make_reference_engine();
  bool seeded_ = false;
};

}  // namespace life
