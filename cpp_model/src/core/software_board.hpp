// A world that stays in a software engine. Changes are orders to the engine's thread.
#pragma once

#include <future>
#include <memory>
#include <utility>

#include "core/core_board.hpp"
#include "core/engine_thread.hpp"

namespace life {

class SoftwareBoard final : public CoreBoard {
 public:
  SoftwareBoard(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat);

  [[nodiscard]] BoardLimits limits() const override;
  [[nodiscard]] std::optional<Size> size() const override { return info_.board; }
  [[nodiscard]] const Rule& rule() const override { return info_.rule; }
  [[nodiscard]] Edges edges() const override { return info_.edges; }
  [[nodiscard]] Speed speed_in_use(Speed chosen) const override { return chosen; }
  [[nodiscard]] std::uint64_t generation() override;
  [[nodiscard]] Box live_box() override;
  // A copy, which lasts until the next call.
  [[nodiscard]] const World& world() override;

  [[nodiscard]] std::optional<Box> cells_to_fit(bool pressed) override;
  [[nodiscard]] std::optional<Box> cells_to_follow(std::optional<Box> framed) override;

  void set_rule(const Rule& rule) override;
  void set_edges(Edges edges) override;
  void draw(std::vector<Point> cells, bool alive) override;
  [[nodiscard]] LoadOutcome load(const PatternFile& file, Size chosen) override;
  void resize_for_fresh_world(const Registers& registers, bool is_soup) override;
  void clear() override { fill(std::nullopt); }
  void start_seeding() override {}
  void finish_seeding(Soup soup) override { fill(soup); }
  [[nodiscard]] FrameReport run_frame(const FrameOrder& order, Picture& picture) override;
  [[nodiscard]] PixelSource source_of(Point pixel, const View& present) const override;

  // The rest is as in CoreModel. These four throw EngineError, and then change nothing.
  void check(const WorldInfo& info);
  void check_room(const Plane& plane);
  void replace(AnyWorld world);
  void change_engine(std::unique_ptr<Engine> engine);
  [[nodiscard]] std::future<AnyWorld> snapshot();

  void set_frames(Frames frames) { frames_ = frames; }
  void set_fast_forward_rate(std::uint64_t generations) { fast_forward_rate_ = generations; }
  [[nodiscard]] bool is_up_to_date() const { return is_up_to_date_; }
  [[nodiscard]] std::string_view engine_name() const { return sight_->engine; }

 private:
  template <typename Question>
  auto ask(Question question);
  template <typename Value>
  Value wait_for(std::future<Value> answer);
  void fill(std::optional<Soup> soup);
  void order_new_world(std::function<AnyWorld()> make);
  void order_rule_and_edges();
  void order_generations(const Demand& demand, std::uint64_t generations);
  void stop_playing() { orders_.stop_playing = true; }
  // Ends a frame's orders, and waits to see what they did: for as long as it takes, or briefly.
  void look(const View& view, const Look& look);
  // From the latest sight, if that is of this spell of following.
  [[nodiscard]] std::optional<Box> subject() const;

  Heartbeat heartbeat_;
  Frames frames_ = Frames::exact;
  std::uint64_t fast_forward_rate_ = 1;
  Pacer pacer_;
  FrameReport report_;
  WorldInfo info_;  // as ordered, but for the generation
  EngineThread::Orders orders_;
  std::uint64_t worlds_ordered_ = 0;
  // The latest that look() found. It has no squares while a new world is being made.
  std::shared_ptr<const Sight> sight_ = std::make_shared<Sight>();
  bool is_up_to_date_ = false;
  bool is_playing_ = false;
  std::future<Box> cells_to_fit_;
  std::optional<Following> following_;
  std::uint64_t followings_ = 0;
  std::optional<Box> followed_;  // at this frame's boundary; 0x0 if it was not yet known
  std::optional<World> copy_;
  EngineThread thread_;
};

}  // namespace life
