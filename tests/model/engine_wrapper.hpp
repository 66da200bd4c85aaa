// An engine that passes everything on to another, as a base for those that add something.
#pragma once

#include <memory>
#include <utility>

#include "life/engine.hpp"

namespace life {

class EngineWrapper : public Engine {
 public:
  explicit EngineWrapper(std::unique_ptr<Engine> inner) : inner_(std::move(inner)) {}

  [[nodiscard]] std::string_view name() const override { return inner_->name(); }
  void check(const WorldInfo& info) const override { inner_->check(info); }

  void load(AnyWorld world) override { inner_->load(std::move(world)); }
  [[nodiscard]] AnyWorld save() const override { return inner_->save(); }
  [[nodiscard]] AnyWorld unload() override { return inner_->unload(); }

  void advance(std::uint64_t generations) override { inner_->advance(generations); }
  void set_cells(std::span<const Point> cells, bool alive) override {
    inner_->set_cells(cells, alive);
  }

  [[nodiscard]] WorldInfo info() const override { return inner_->info(); }
  [[nodiscard]] std::uint64_t population() const override { return inner_->population(); }
  [[nodiscard]] Box live_box() const override { return inner_->live_box(); }
  [[nodiscard]] Board read(Box box) const override { return inner_->read(box); }
  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const override {
    inner_->count(sampling, counts);
  }

 private:
  std::unique_ptr<Engine> inner_;
};

}  // namespace life
