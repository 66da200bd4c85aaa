// When the core steps: docs/core.md, "Schedule".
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
  int patience = 128;
};

class Schedule {
 public:
  // Throws std::invalid_argument if the formulas give no schedule for this geometry.
  explicit Schedule(const Geometry& geometry);

  [[nodiscard]] int slot_lines() const { return slot_lines_; }
  [[nodiscard]] int slots() const { return slots_; }
  [[nodiscard]] int blank_slots() const { return blank_slots_; }
  [[nodiscard]] int pen_slots() const { return pen_slots_; }
  [[nodiscard]] int pen_cells() const { return pen_cells_; }
  [[nodiscard]] int seeding_frames() const { return seeding_frames_; }

  // The generations in the next pass when `left`, at least 1, are still to do.
  [[nodiscard]] int tap(const Rule& rule, std::uint64_t left) const;
  // How many of `left` generations the passes in this many slots do.
  [[nodiscard]] std::uint64_t generations_in(int slots, const Rule& rule, std::uint64_t left) const;
  // In generations a frame.
  [[nodiscard]] int top_speed(const Rule& rule) const;

 private:
  int stages_;
  int slot_lines_;
  int slots_;
  int blank_slots_;
  int pen_slots_;
  int pen_cells_;
  int seeding_frames_;
};

}  // namespace life
