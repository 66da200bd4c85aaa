// The board in block RAM, whose passes follow a fixed schedule: docs/spec/core.md, "Schedule".
#pragma once

#include <vector>

#include "core/hardware_board.hpp"

namespace life {

class OnChipBoard final : public HardwareBoard {
 public:
  explicit OnChipBoard(const Geometry& geometry)
      : HardwareBoard(geometry.board), schedule_(geometry) {}

  [[nodiscard]] BoardLimits limits() const override;
  [[nodiscard]] LoadOutcome load(const PatternFile& file, Size chosen) override;
  [[nodiscard]] FrameReport run_frame(const FrameOrder& order, Picture& picture) override;
  [[nodiscard]] PixelSource source_of(Point pixel, const View& present) const override;

 private:
  [[nodiscard]] int top_speed() const override { return schedule_.top_speed(rule()); }

  Schedule schedule_;
  Pacer pacer_;
  FrameReport report_;
  std::vector<std::uint64_t> band_generations_;
};

}  // namespace life
