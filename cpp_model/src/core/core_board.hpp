// What stands behind the front of the model. It keeps the world, steps it and paints it.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/pacer.hpp"
#include "core/registers.hpp"
#include "life/core/core_model.hpp"
#include "life/core/loader.hpp"
#include "picture/cell_painter.hpp"

namespace life {

// What never changes about a board.
struct BoardLimits {
  Only own_commands = Only::none;  // that it knows besides those of every core
  Zoom least_zoom{0};
  int view_bits = 16;  // that it reads of `view_x` and `view_y`
  int far_zoom_bits = 5;
  bool has_ages = false;
  std::size_t pen_visits = std::numeric_limits<std::size_t>::max();  // in a frame
  std::optional<int> seeding_frames{};  // none if a seeding lasts until it is reported over
};

// What a board brings from the frame before to this one's boundary.
struct Handover {
  bool still_drawing = false;  // so the boundary does not act
  bool step_ended = false;
};

// What the front wants of a frame.
struct FrameOrder {
  Demand demand;
  bool pen_worked = false;
  bool in_job = false;
  View view;
  Look look;
};

// What a frame shows.
struct FrameReport {
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  Action action;
  bool step_ended = false;
  bool still_seeding = false;  // though the job is over
};

class CoreBoard {
 public:
  virtual ~CoreBoard() = default;

  [[nodiscard]] virtual BoardLimits limits() const = 0;

  // None if unbounded.
  [[nodiscard]] virtual std::optional<Size> size() const = 0;
  [[nodiscard]] virtual const Rule& rule() const = 0;
  [[nodiscard]] virtual Edges edges() const = 0;
  [[nodiscard]] virtual Speed speed_in_use(Speed chosen) const = 0;

  // These three may have to wait for an engine.
  [[nodiscard]] virtual std::uint64_t generation() = 0;
  [[nodiscard]] virtual Box live_box() = 0;  // as in docs/spec/interaction.md, "Framing"
  [[nodiscard]] virtual const World& world() = 0;

  // These two give none where the live box would have to be waited for.
  // The first is asked where `fit` is `pressed`, and then at each boundary until it answers.
  [[nodiscard]] virtual std::optional<Box> cells_to_fit(bool /*pressed*/) { return live_box(); }
  // At each boundary where the view is to follow, with the cells that are `framed` there.
  [[nodiscard]] virtual std::optional<Box> cells_to_follow(std::optional<Box> framed) {
    return framed ? *framed : live_box();
  }

  virtual void set_rule(const Rule& rule) = 0;
  virtual void set_edges(Edges edges) = 0;
  virtual void draw(std::vector<Point> cells, bool alive) = 0;
  [[nodiscard]] virtual LoadOutcome load(const PatternFile& file, Size chosen) = 0;

  // Takes the size that a fresh world is to have. One of the three below follows.
  virtual void resize_for_fresh_world(const Registers& /*registers*/, bool /*is_soup*/) {}
  virtual void clear() = 0;
  virtual void start_seeding() = 0;
  virtual void finish_seeding(Soup soup) = 0;

  // Once a frame each, before and after the boundary. The second paints every pixel.
  [[nodiscard]] virtual Handover begin_frame() { return {}; }
  [[nodiscard]] virtual FrameReport run_frame(const FrameOrder& order, Picture& picture) = 0;

  // Of the latest frame's cells, which may lag behind the `present` view.
  [[nodiscard]] virtual View shown_view(const View& present) const { return present; }
  [[nodiscard]] virtual PixelSource source_of(Point pixel, const View& present) const = 0;
};

}  // namespace life
