#include "life/core/schedule.hpp"

#include <stdexcept>

#include "arithmetic.hpp"

namespace life {
namespace {

void require(bool condition, const char* broken) {
  if (!condition) throw std::invalid_argument(broken);
}

}  // namespace

Schedule::Schedule(const Geometry& geometry) : geometry_(geometry) {
  const auto& [board, lanes, stages, raster, patience, xl, trails, rule] = geometry;
  require(!xl, "the XL core has no schedule");
  require(lanes >= 1 && board.width % lanes == 0, "LANES must divide WIDTH");
  require(stages >= 1, "STAGES must be at least 1");
  const int words = board.width / lanes;
  require(raster.line_clocks() > 2 * words, "a line must have more than two clocks for each word");
  require(patience >= 2 && patience <= 1024, "PATIENCE must be 2 to 1024");

  const int halo_words = 2 * stages <= lanes ? 1 : 2 * divide_up(stages, lanes);
  const int pass_clocks = (words + halo_words) * (board.height + 2 * stages) + 4 * stages + 160;
  slot_lines_ = divide_up(pass_clocks, raster.line_clocks() - 2 * words);
  slots_ = raster.v.total() / slot_lines_;
  vblank_slots_ = (raster.v.blank() - 1) / slot_lines_;
  require(vblank_slots_ >= 1, "one pass must fit in vertical blanking");
  const int slot_clocks = slot_lines_ * raster.line_clocks();
  pen_slots_ = divide_up(1024, slot_clocks);
  pen_cells_ = (pen_slots_ * slot_clocks - 512) / 12;
  require(vblank_slots_ >= pen_slots_, "the pen must fit in vertical blanking");
  require(slots_ > pen_slots_, "a frame must have a slot beside the pen's");
  seeding_frames_ = (board.width * board.height + 512) / raster.frame_clocks() + 1;
}

int largest_tap(const Geometry& geometry, const Rule& rule, std::uint64_t left) {
  if (rule.family() != Family::totalistic ||
      512 * rule.survival() + rule.birth() != geometry.rule) {
    return 1;
  }
  for (const int generations : {geometry.stages, 16, 4}) {
    if (generations <= geometry.stages && static_cast<std::uint64_t>(generations) <= left) {
      return generations;
    }
  }
  return 1;
}

std::uint64_t Schedule::generations_in(int slots, const Rule& rule, std::uint64_t left) const {
  std::uint64_t done = 0;
  for (int slot = 0; slot < slots && done < left; ++slot) done += tap(rule, left - done);
  return done;
}

int Schedule::top_speed(const Rule& rule) const {
  const auto fits_in_blanking = [&](std::uint64_t generations) {
    return generations_in(vblank_slots_, rule, generations) == generations;
  };
  int speed = 1;
  while (speed < highest_top_speed && fits_in_blanking(2 * speed)) speed *= 2;
  return speed;
}

}  // namespace life
