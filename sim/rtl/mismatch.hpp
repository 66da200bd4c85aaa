// The first difference between the RTL and the model.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "life/core/raster.hpp"

namespace life::sim {

// what() names the frame, clock, pixel, generation and cell, on several lines.
class Mismatch : public std::runtime_error {
 public:
  Mismatch(const std::string& description, std::uint64_t clock, Picture expected, Picture actual);

  // Counted from power-on, as TraceRequest counts.
  [[nodiscard]] std::uint64_t clock() const { return clock_; }

  // Writes expected.png, actual.png and difference.png, making the folder if need be.
  void write_pictures(const std::filesystem::path& folder) const;

 private:
  std::uint64_t clock_;
  Picture expected_;
  Picture actual_;
};

}  // namespace life::sim
