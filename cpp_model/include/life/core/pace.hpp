// Cuts a long run into slices, so that its caller can look up between them at no cost in speed.
#pragma once

#include <chrono>
#include <cstdint>

#include "life/engine.hpp"

namespace life {

class Pace {
 public:
  using Seconds = life::Seconds;

  // `simd` makes this many generations in one pass, and it suits every period of `sparse`.
  static constexpr std::uint64_t whole_pass = 64;

  // Advances by up to `wanted` generations, and says how many. That takes about `time`, unless a
  // whole pass takes longer. It is 0 only in the middle of a leap of `hashlife`.
  std::uint64_t run_slice(Engine& engine, std::uint64_t wanted, Seconds time);
  // For when the world has changed, so that the last slice says nothing of the next.
  void forget() { last_slice_ = 0; }

  // The time of all slices so far.
  [[nodiscard]] Seconds busy() const { return busy_; }

 private:
  [[nodiscard]] std::uint64_t slice_for(const Engine& engine, std::uint64_t wanted,
                                        Seconds time) const;

  std::uint64_t last_slice_ = 0;
  Seconds last_time_{0};
  Seconds busy_{0};
};

}  // namespace life
