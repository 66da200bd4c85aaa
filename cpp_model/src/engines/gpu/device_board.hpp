// A board in the GPU's memory, and the ways to change it and look at it.
#pragma once

#include <array>
#include <span>

#include "engines/gpu/device.hpp"

namespace life::gpu {

struct Population {
  std::uint64_t cells = 0;
  Box live_box;
};

class DeviceBoard {
 public:
  DeviceBoard(Device& device, const Board& board);

  [[nodiscard]] Size size() const { return size_; }
  // A pass reads one, writes the other, and flips them.
  [[nodiscard]] const Buffer* cells() const { return &copies_[current_]; }
  [[nodiscard]] const Buffer* next() const { return &copies_[1 - current_]; }
  void flip() { current_ = 1 - current_; }

  // As in Engine.
  void set_cells(std::span<const Point> points, bool alive);
  [[nodiscard]] Board read(Box box);
  void count(const Sampling& sampling, std::span<std::uint32_t> counts);
  [[nodiscard]] Population population();

 private:
  [[nodiscard]] int rows_per_transfer(std::size_t row_bytes) const;

  Device& device_;
  Size size_;
  std::array<Buffer, 2> copies_;
  int current_ = 0;
  Buffer transfer_;
};

}  // namespace life::gpu
