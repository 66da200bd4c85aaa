// Advances a board on the GPU under one rule and one kind of edge.
#pragma once

#include <array>

#include <cstdint>

#include "engines/gpu/device_board.hpp"
#include "life/rule.hpp"

namespace life::gpu {

class Stepper {
 public:
  Stepper(Device& device, const Rule& rule, Edges edges);

  // Returns when the GPU has finished.
  void advance(DeviceBoard& board, std::uint64_t from_generation, std::uint64_t generations);

 private:
  [[nodiscard]] GLuint program_for(std::uint64_t from_generation, int generations);
  void queue_passes(DeviceBoard& board, GLuint program, std::uint64_t from_generation,
                    std::uint64_t passes);

  Device& device_;
  Rule rule_;
  Edges edges_;
  std::array<Buffer, 2> tables_;  // for even and odd generations, unless it is a B/S rule
};

}  // namespace life::gpu
