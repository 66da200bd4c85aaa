// Runs an engine on a thread of its own, and hands back pictures of its world.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "interaction/subject.hpp"
#include "life/core/pace.hpp"
#include "picture/shade_map.hpp"

namespace life {

// One unbroken spell of following.
struct Following {
  std::uint64_t number = 0;
  std::optional<Box> framed;  // at its start
  bool operator==(const Following&) const = default;
};

// All that a frame needs to know of the world, at one moment.
struct Sight {
  ShadeMap map;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  std::uint64_t worlds_loaded = 0;  // which tells it from a sight of an earlier world
  std::string engine;
  Action action{};
  std::optional<Following> following{};
  Subject subject{};  // of that
};

class EngineThread {
 public:
  using Clock = std::chrono::steady_clock;

  // The thread's side: what a job works with.
  class Bench {
   public:
    // Once a job has thrown, these throw the same again.
    [[nodiscard]] const Engine& engine() const;
    [[nodiscard]] Engine& engine_to_change();

    void load(AnyWorld world);
    // If the other engine cannot take the world, this one keeps it.
    void change_engine(std::unique_ptr<Engine> other);
    void advance(std::uint64_t generations);

   private:
    friend class EngineThread;
    std::uint64_t run_slice(std::uint64_t wanted);

    std::unique_ptr<Engine> engine_;
    Pace pace_;
    bool changed_ = true;  // since the last sight
    std::uint64_t worlds_loaded_ = 0;
    std::exception_ptr failure_;
    std::atomic<std::uint64_t> generation_ = 0;
    std::atomic<bool> closing_ = false;
  };
  using Job = std::function<void(Bench&)>;

  struct Wish {
    View view;
    bool plain = false;
    bool ages = false;
    std::optional<Following> following;
    bool operator==(const Wish&) const = default;
  };

  // As `play`: as many generations as leave time for pictures.
  static constexpr std::uint64_t flat_out = UINT64_MAX;

  // They are carried out in this order.
  struct Orders {
    bool stop_playing = false;  // drops what is left of earlier `play`s
    std::vector<Job> jobs;
    // Generations. Only one `play` waits, so an engine that cannot keep up never falls behind.
    std::uint64_t play = 0;
    std::optional<Wish> wish;  // for a sight
  };

  struct Answer {
    std::shared_ptr<const Sight> sight;  // the latest
    bool idle = false;                   // all orders are carried out
  };

  explicit EngineThread(std::unique_ptr<Engine> engine);
  // Abandons its work at the end of the current slice.
  ~EngineThread();
  EngineThread(const EngineThread&) = delete;
  EngineThread& operator=(const EngineThread&) = delete;

  // Says whether the thread was idle.
  bool give(Orders orders);
  // Waits until the thread is idle, or for `patience`. Rethrows what a job or the engine threw.
  [[nodiscard]] Answer await(Clock::duration patience);
  // As of the last slice.
  [[nodiscard]] std::uint64_t generation() const { return bench_.generation_; }

 private:
  void run();
  void work(const Orders& orders);
  void play();
  [[nodiscard]] bool is_wanted_elsewhere();
  [[nodiscard]] Wish latest_wish(const Wish& ordered);
  void look(const Wish& wish);
  void add_ages(const Wish& wish, Sight& sight);
  void add_subject(const Wish& wish, Sight& sight);
  [[nodiscard]] bool has_orders() const;

  // Only the thread uses these.
  Bench bench_;
  Shader shader_;
  SubjectTracker tracker_;
  std::uint64_t backlog_ = 0;  // of the `play` under way
  std::optional<Wish> granted_;
  Clock::duration play_time_{0};  // since the last sight
  Clock::duration look_time_{0};  // of the last sight

  std::mutex mutex_;
  std::condition_variable changed_;
  Orders waiting_;
  bool busy_ = false;
  std::shared_ptr<const Sight> sight_ = std::make_shared<Sight>();
  std::exception_ptr failure_;

  std::thread thread_;  // last, since it uses the others as soon as it exists
};

}  // namespace life
