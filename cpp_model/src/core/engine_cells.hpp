// A world that stays in a software engine. Changes are orders to the engine's thread.
#pragma once

#include <future>
#include <memory>
#include <utility>

#include "core/cells.hpp"
#include "core/engine_thread.hpp"
#include "life/core/core_model.hpp"

namespace life {

class EngineCells final : public Cells {
 public:
  EngineCells(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat);

  [[nodiscard]] std::optional<Size> board() const override { return info_.board; }
  [[nodiscard]] const Rule& rule() const override { return info_.rule; }
  [[nodiscard]] Edges edges() const override { return info_.edges; }
  [[nodiscard]] std::uint64_t generation() override;
  [[nodiscard]] Box live_box() override;
  // A copy, which lasts until the next call.
  [[nodiscard]] const World& world() override;

  [[nodiscard]] bool set_rule(const Rule& rule) override;
  void set_edges(Edges edges) override;
  void fill(std::optional<Soup> soup) override;
  [[nodiscard]] LoadOutcome load(const PatternFile& file) override;
  void draw(std::vector<Point> cells, bool alive) override;
  void advance(std::uint64_t generations) override;

  // These three throw EngineError, and then change nothing.
  void check(const WorldInfo& info);
  void replace(AnyWorld world);
  void change_engine(std::unique_ptr<Engine> engine);
  [[nodiscard]] std::future<AnyWorld> snapshot();

  // Like advance(), but an engine that is still busy may leave some out.
  void play(std::uint64_t generations) { orders_.play = generations; }
  void stop_playing() { orders_.stop_playing = true; }

  // Ends a frame's orders, and waits to see what they did: for as long as it takes, or briefly.
  void look(const View& view, bool plain, bool briefly);
  // The latest that look() found. It has no squares while a new world is being made.
  [[nodiscard]] const Sight& sight() const { return *sight_; }
  [[nodiscard]] bool is_up_to_date() const { return is_up_to_date_; }
  [[nodiscard]] bool is_seeding() const { return is_seeding_; }

 private:
  template <typename Question>
  auto ask(Question question);
  template <typename Value>
  Value wait_for(std::future<Value> answer);
  [[nodiscard]] bool can_run(const WorldInfo& info);
  void order_new_world(std::function<AnyWorld()> make);
  void order_rule_and_edges();

  Heartbeat heartbeat_;
  WorldInfo info_;  // as ordered, but for the generation
  EngineThread::Orders orders_;
  std::uint64_t worlds_ordered_ = 0;
  std::shared_ptr<const Sight> sight_ = std::make_shared<Sight>();
  bool is_up_to_date_ = false;
  bool is_seeding_ = false;
  std::optional<World> copy_;
  EngineThread thread_;
};

}  // namespace life
