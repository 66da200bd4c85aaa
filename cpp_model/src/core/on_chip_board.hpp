// The board in block RAM, whose passes follow a fixed schedule: docs/spec/core.md, "Schedule".
#pragma once

#include <vector>

#include "core/hardware_board.hpp"

namespace life {

class OnChipBoard final : public HardwareBoard {
 public:
  explicit OnChipBoard(const Geometry& geometry)
      : HardwareBoard(geometry.board), schedule_(geometry), has_ages_(geometry.trails) {}

  [[nodiscard]] BoardLimits limits() const override;
  [[nodiscard]] Box live_box() override { return world().board.live_box(); }
  void clear() override;
  [[nodiscard]] LoadOutcome load(const PatternFile& file, Size chosen) override;
  [[nodiscard]] FrameReport run_frame(const FrameOrder& order, Picture& picture) override;
  [[nodiscard]] PixelSource source_of(Point pixel, const View& present) const override;

 private:
  [[nodiscard]] int top_speed() const override { return schedule_.top_speed(rule()); }

  Schedule schedule_;
  bool has_ages_;
  AgeMemory ages_;
  Pacer pacer_;
  FrameReport report_;
  std::vector<std::uint64_t> band_generations_;
};

}  // namespace life
