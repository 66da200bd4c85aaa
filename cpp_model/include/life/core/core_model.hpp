// The model of life_core, a frame at a time, written from docs/core.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "life/core/controls.hpp"
#include "life/core/raster.hpp"
#include "life/core/schedule.hpp"
#include "life/engine.hpp"
#include "life/files.hpp"

namespace life {

// What one pixel of the current frame stands for.
struct PixelSource {
  std::uint64_t generation = 0;
  std::optional<Point> cell;  // none outside the board
};

// Inputs given between two calls of next_frame() reach the core before that frame's boundary.
class CoreModel {
 public:
  // The hardware with these parameters, at power-on.
  explicit CoreModel(const Geometry& geometry);
  // The same machine at 1080p around a software engine, with a board of any size. It has no top
  // speed and no bands, takes Op::speed_ratio, and reads all 48 bits of a view as a signed number.
  CoreModel(Size board, std::unique_ptr<Engine> engine);

  void send(Command command);
  // Holds load_valid_i high until the load of this file starts.
  void offer(PatternFile file);
  // The load or save under way ends at the next boundary.
  void end_transfer();

  // For a software engine: a load of any size that is over at once. The next frame is still and
  // shows `world`; a job under way, or a waiting clear or reseed, is dropped.
  void replace_world(World world);
  // For a software engine: the generations in a frame of fast-forward.
  void set_fast_forward_rate(std::uint64_t generations);

  void next_frame();

  // transmit() turns this into the pins of every clock.
  [[nodiscard]] const Picture& picture() const;
  [[nodiscard]] const Status& status() const;
  [[nodiscard]] PixelSource source_of(int x, int y) const;
  // As it is at the end of the frame.
  [[nodiscard]] const World& world() const;
};

}  // namespace life
