// The XL core's board. Its memory has no fixed timing, so the model follows the progress that the
// core reports, and holds it to a contract: docs/spec/xl-core.md, "Passes" and "The picture".
#pragma once

#include "core/frame_buffers.hpp"
#include "core/hardware_board.hpp"

namespace life {

class Ddr3Board final : public HardwareBoard {
 public:
  // Throws std::invalid_argument unless the core can be built so.
  explicit Ddr3Board(const Geometry& geometry);

  // For the coming frame.
  void follow(const Progress& progress) { progress_ = progress; }

  [[nodiscard]] BoardLimits limits() const override;
  [[nodiscard]] Box live_box() override { return live_; }
  [[nodiscard]] LoadOutcome load(const PatternFile& file, Size chosen) override;
  void resize_for_fresh_world(const Registers& registers, bool is_soup) override;
  void finish_seeding(Soup soup) override;
  // These two throw ProgressError.
  [[nodiscard]] Handover begin_frame() override;
  [[nodiscard]] FrameReport run_frame(const FrameOrder& order, Picture& picture) override;
  [[nodiscard]] View shown_view(const View& present) const override;
  [[nodiscard]] PixelSource source_of(Point pixel, const View& present) const override;

 private:
  [[nodiscard]] int top_speed() const override { return highest_top_speed; }
  [[nodiscard]] std::uint64_t backlog_for(Demand demand);
  void paint(const FrameOrder& order, Picture& picture);

  Geometry geometry_;
  Progress progress_;
  FrameBuffers frame_buffers_;
  Pacer pacer_;
  FrameReport report_;
  Box live_;  // of the picture shown, or of a file just loaded

  // Of the frame before.
  Demand demand_;
  std::uint64_t carried_over_ = 0;  // what was left of its backlog
  bool stepped_ = false;            // it began the pass of a `step`
  bool stroke_may_go_on_ = false;
};

}  // namespace life
