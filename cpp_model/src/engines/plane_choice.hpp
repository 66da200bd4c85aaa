// Runs the plane for `auto`: it times `sparse` and `hashlife`, and moves the world as the Contest
// says.
#pragma once

#include <cstdint>

#include "engines/contest.hpp"
#include "engines/hashlife/hashlife.hpp"
#include "engines/sparse.hpp"

namespace life {

class PlaneChoice {
 public:
  explicit PlaneChoice(SparseEngine& sparse) : sparse_(sparse) {}

  // Gives the engine that took it.
  Engine& load(const UnboundedWorld& world);
  // For when another engine has a new world.
  void forget() { hashlife_.forget(); }
  // Engine::advance_for(). `in_use` holds the world, before and after.
  std::uint64_t run_slice(Engine*& in_use, std::uint64_t wanted, Seconds time);

 private:
  std::uint64_t run_sparse(Engine*& in_use, std::uint64_t wanted, Seconds time);
  std::uint64_t run_hashlife(Engine*& in_use, std::uint64_t wanted, Seconds time);
  [[nodiscard]] bool unpack(const AnyWorld& world);
  [[nodiscard]] bool is_crowded() const;

  SparseEngine& sparse_;
  HashLifeEngine hashlife_;
  Contest contest_;
};

}  // namespace life
