// When the core steps: docs/spec/core.md, "Schedule".
#pragma once

#include <cstdint>

#include "life/board.hpp"
#include "life/core/raster.hpp"
#include "life/rule.hpp"

namespace life {

// The parameters of life_core.
struct Geometry {
  Size board = default_board_size;
  int lanes = 200;
  int stages = 16;
  Raster raster{};
  int patience = 128 / raster.frame_ticks();
  bool xl = false;  // `board` is then the chosen size at power-on, and there is no Schedule
  bool trails = true;
  int rule = 512 * 0b1100 + 0b1000;  // of the fixed stages: 512 x survival + birth
};

// For every rule on the XL core, and at best on the other.
inline constexpr int highest_top_speed = 64;

// The generations in the next pass when `left`, at least 1, are still to do.
[[nodiscard]] int largest_tap(const Geometry& geometry, const Rule& rule, std::uint64_t left);

class Schedule {
 public:
  // Throws std::invalid_argument if the formulas give no schedule for this geometry.
  explicit Schedule(const Geometry& geometry);

  [[nodiscard]] int slot_lines() const { return slot_lines_; }
  [[nodiscard]] int slots() const { return slots_; }
  [[nodiscard]] int vblank_slots() const { return vblank_slots_; }
  [[nodiscard]] int pen_slots() const { return pen_slots_; }
  [[nodiscard]] int pen_cells() const { return pen_cells_; }
  [[nodiscard]] int seeding_frames() const { return seeding_frames_; }

  [[nodiscard]] int tap(const Rule& rule, std::uint64_t left) const {
    return largest_tap(geometry_, rule, left);
  }
  // How many of `left` generations the passes in this many slots do.
  [[nodiscard]] std::uint64_t generations_in(int slots, const Rule& rule, std::uint64_t left) const;
  // In generations a frame.
  [[nodiscard]] int top_speed(const Rule& rule) const;

 private:
  Geometry geometry_;
  int slot_lines_;
  int slots_;
  int vblank_slots_;
  int pen_slots_;
  int pen_cells_;
  int seeding_frames_;
};

}  // namespace life
