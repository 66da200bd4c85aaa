#include "core/engine_thread.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr auto slice_time = 10ms;
// A long play stops for a sight this often, unless sights would then take much of its time.
constexpr auto least_time_between_sights = 20ms;
constexpr int least_play_times_for_a_sight = 8;
// When sights are this far apart, a pan would run off the map before the next one came.
constexpr auto play_time_that_needs_a_margin = 250ms;
// A settled world costs `sparse` nothing, so the generation would otherwise wrap within a frame.
constexpr std::uint64_t most_generations_flat_out = 1 << 20;

}  // namespace

const Engine& EngineThread::Bench::engine() const {
  if (failure_) std::rethrow_exception(failure_);
  return *engine_;
}

Engine& EngineThread::Bench::engine_to_change() {
  if (failure_) std::rethrow_exception(failure_);
  changed_ = true;
  pace_.forget();
  return *engine_;
}

void EngineThread::Bench::load(AnyWorld world) {
  engine_to_change().load(std::move(world));
  generation_ = engine_->info().generation;
  ++worlds_loaded_;
}

void EngineThread::Bench::change_engine(std::unique_ptr<Engine> other) {
  other->check(engine().info());
  other->load(engine_to_change().save());
  engine_ = std::move(other);
}

void EngineThread::Bench::advance(std::uint64_t generations) {
  while (generations > 0 && !closing_) generations -= run_slice(generations);
}

std::uint64_t EngineThread::Bench::run_slice(std::uint64_t wanted) {
  if (failure_) std::rethrow_exception(failure_);
  const std::uint64_t done = pace_.run_slice(*engine_, wanted, slice_time);
  changed_ = true;
  generation_ = engine_->info().generation;
  return done;
}

EngineThread::EngineThread(std::unique_ptr<Engine> engine) {
  bench_.engine_ = std::move(engine);
  thread_ = std::thread(&EngineThread::run, this);
}

EngineThread::~EngineThread() {
  {
    const std::lock_guard lock(mutex_);
    bench_.closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

bool EngineThread::give(Orders orders) {
  const std::lock_guard lock(mutex_);
  const bool was_idle = !busy_ && !has_orders();
  waiting_.stop_playing |= orders.stop_playing;
  std::ranges::move(orders.jobs, std::back_inserter(waiting_.jobs));
  if (orders.play > 0 || orders.stop_playing) waiting_.play = orders.play;
  if (orders.wish) waiting_.wish = orders.wish;
  changed_.notify_all();
  return was_idle;
}

EngineThread::Answer EngineThread::await(Clock::duration patience) {
  std::unique_lock lock(mutex_);
  const bool idle = changed_.wait_for(lock, patience, [this] { return !busy_ && !has_orders(); });
  if (failure_) std::rethrow_exception(failure_);
  return {sight_, idle};
}

bool EngineThread::has_orders() const {
  return !waiting_.jobs.empty() || waiting_.play > 0 || waiting_.wish;
}

void EngineThread::run() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return bench_.closing_ || busy_ || has_orders(); });
    if (bench_.closing_) return;
    Orders orders = std::exchange(waiting_, {});
    busy_ = true;
    lock.unlock();
    work(orders);
    orders = {};
    lock.lock();
    failure_ = bench_.failure_;
    busy_ = backlog_ > 0;
    changed_.notify_all();
  }
}

// After a failure the later jobs still run, so that each can pass it on to whoever waits.
void EngineThread::work(const Orders& orders) {
  const auto attempt = [this](const auto& step) {
    if (bench_.closing_) return;
    try {
      step();
    } catch (...) {
      bench_.failure_ = std::current_exception();
      backlog_ = 0;
    }
  };
  if (orders.stop_playing) backlog_ = 0;
  // A long play is finished before the next begins, unless the speed has since been lowered.
  if (orders.play > 0) backlog_ = backlog_ > 0 ? std::min(backlog_, orders.play) : orders.play;
  for (const Job& job : orders.jobs) attempt([&] { job(bench_); });
  attempt([&] {
    play();
    if (orders.wish) look(latest_wish(*orders.wish));
  });
}

void EngineThread::play() {
  const Clock::time_point began = Clock::now();
  const Clock::time_point time_for_sight =
      began + std::max<Clock::duration>(least_time_between_sights,
                                        least_play_times_for_a_sight * look_time_);
  const bool is_flat_out = backlog_ == flat_out;
  if (is_flat_out) backlog_ = most_generations_flat_out;
  while (backlog_ > 0) {
    backlog_ -= bench_.run_slice(backlog_);
    if (Clock::now() >= time_for_sight || is_wanted_elsewhere()) break;
  }
  if (is_flat_out) backlog_ = 0;
  play_time_ += Clock::now() - began;
}

bool EngineThread::is_wanted_elsewhere() {
  const std::lock_guard lock(mutex_);
  // A view that follows is always gliding, which must not cut every play short.
  std::optional<Wish> wish = waiting_.wish;
  if (wish && wish->following && granted_) wish->view.middle = granted_->view.middle;
  return bench_.closing_ || waiting_.stop_playing || !waiting_.jobs.empty() ||
         (wish && wish != granted_);
}

// The view may have moved on meanwhile. After a job, though, it may be a view of another world.
EngineThread::Wish EngineThread::latest_wish(const Wish& ordered) {
  const std::lock_guard lock(mutex_);
  return waiting_.jobs.empty() ? waiting_.wish.value_or(ordered) : ordered;
}

void EngineThread::look(const Wish& wish) {
  if (bench_.closing_ || (!bench_.changed_ && wish == granted_)) return;
  const Clock::time_point began = Clock::now();
  const Engine& engine = bench_.engine();
  const bool margin = std::exchange(play_time_, {}) >= play_time_that_needs_a_margin;
  auto sight = std::make_shared<Sight>(
      Sight{shader_.shade(engine, wish.view, wish.plain, margin), engine.info().generation,
            bench_.changed_ ? engine.population() : sight_->population, bench_.worlds_loaded_,
            std::string(engine.name())});
  add_ages(wish, *sight);
  add_subject(wish, *sight);
  bench_.changed_ = false;
  granted_ = wish;
  look_time_ = Clock::now() - began;

  const std::lock_guard lock(mutex_);
  sight_ = std::move(sight);
}

// Ages count sights, not frames, so a frame that repeats a sight ages nothing.
void EngineThread::add_ages(const Wish& wish, Sight& sight) {
  if (!wish.ages || sight.worlds_loaded != sight_->worlds_loaded) shader_.forget_ages();
  if (!wish.ages) return;
  shader_.age(sight.map, wish.view, sight.generation != sight_->generation);
  // The show is never further out.
  if (wish.view.zoom.code >= least_zoom_with_ages.code) sight.action = shader_.action(wish.view);
}

void EngineThread::add_subject(const Wish& wish, Sight& sight) {
  sight.following = wish.following;
  if (!wish.following) return;
  const bool begins = wish.following != sight_->following;
  if (begins) tracker_ = SubjectTracker(wish.following->framed);
  if (sight.worlds_loaded != sight_->worlds_loaded) tracker_.expect_leap();
  sight.subject = begins || bench_.changed_ ? tracker_.track(bench_.engine(), sight.population)
                                            : sight_->subject;
}

}  // namespace life
