// The `hashlife` engine: docs/spec/engines.md.
#pragma once

#include <memory>

#include "engines/hashlife/stepper.hpp"
#include "engines/hashlife/store.hpp"
#include "life/engine.hpp"

namespace life {

class HashLifeEngine final : public Engine {
 public:
  explicit HashLifeEngine(std::size_t byte_limit = hashlife::Store::most_bytes)
      : byte_limit_(byte_limit) {}

  [[nodiscard]] std::string_view name() const override { return "hashlife"; }

  // What it has learnt stays, if the rule does.
  void load(AnyWorld world) override;
  [[nodiscard]] AnyWorld save() const override;
  [[nodiscard]] AnyWorld unload() override;
  // Like unload(), for when the world is not wanted.
  void forget() { memory_.reset(); }

  // If these throw, the world is as it was after the last whole leap.
  void advance(std::uint64_t generations) override;
  std::optional<std::uint64_t> advance_for(std::uint64_t wanted, Seconds time) override;
  void set_cells(std::span<const Point> cells, bool alive) override;

  [[nodiscard]] WorldInfo info() const override { return info_; }
  [[nodiscard]] std::uint64_t population() const override;
  [[nodiscard]] Box live_box() const override;
  [[nodiscard]] Board read(Box box) const override;
  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const override;

  // Plane::occupied_squares(), but it stops counting soon after `most`.
  [[nodiscard]] std::uint64_t occupied_squares(int level, std::uint64_t most) const;
  [[nodiscard]] std::size_t bytes() const { return memory_ ? memory_->store.bytes() : 0; }
  [[nodiscard]] int collections() const { return memory_->store.collections(); }

 private:
  using Clock = hashlife::Stepper::Clock;

  struct Memory {
    Memory(std::size_t byte_limit, const Rule& rule) : store(byte_limit), stepper(store, rule) {}

    hashlife::Store store;
    hashlife::Stepper stepper;
  };

  // The length of the leaps of advance_for(), and what the one under way has cost.
  struct Stride {
    std::uint64_t generations = 64;  // a power of two
    Seconds time{0};
    hashlife::Stepper::Work work{};
  };

  std::uint64_t leap(std::uint64_t wanted, Clock::time_point deadline);
  void check_limits(hashlife::Tree tree) const;

  std::size_t byte_limit_;
  std::unique_ptr<Memory> memory_;
  WorldInfo info_;
  hashlife::Tree tree_;
  Stride stride_;
  std::uint64_t longest_leap_ = 0;  // a power of two, for which there has been room
};

}  // namespace life
