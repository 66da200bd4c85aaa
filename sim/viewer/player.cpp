#include "viewer/player.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace life::sim {
namespace {

using Clock = std::chrono::steady_clock;

// Holds frames to 60 a second, and measures the rate that they really have.
class Pacer {
 public:
  // Leaves the time since the last frame out of account.
  void restart() { due_ = last_ = Clock::now(); }

  void finish_frame() {
    // A late frame may be made up for by the next few, but a long delay causes no rush.
    due_ = std::max(due_ + period, Clock::now() - 2 * period);
    std::this_thread::sleep_until(due_);

    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    const double kept = std::exp(-seconds);  // the average forgets in about a second
    frames_ = frames_ * kept + 1;
    seconds_ = seconds_ * kept + seconds;
  }

  [[nodiscard]] double rate() const { return frames_ == 0 ? 0 : frames_ / seconds_; }

 private:
  static constexpr std::chrono::nanoseconds period{1'000'000'000 / 60};

  Clock::time_point due_;
  Clock::time_point last_;
  double frames_ = 0;
  double seconds_ = 0;
};

bool has_step(const Request& request) {
  return std::any_of(request.commands.begin(), request.commands.end(),
                     [](Command command) { return command.op == Op::step; });
}

// The core keeps one waiting command of a group, so a later one could replace a step not yet made.
bool takes_commands(const Status& status) {
  return status.activity == Activity::none && status.mode != Mode::step;
}

}  // namespace

Player::Player(MachineFactory make_machine, std::function<void()> wake)
    : wake_(std::move(wake)), thread_(&Player::run, this, std::move(make_machine)) {}

Player::~Player() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Player::request(Request request) {
  const std::lock_guard lock(mutex_);
  if (request.start) requests_.clear();  // they were meant for the old board
  requests_.push_back(std::move(request));
  changed_.notify_one();
}

bool Player::has_waiting_requests() {
  const std::lock_guard lock(mutex_);
  return !requests_.empty();
}

bool Player::take_frame(Frame& frame) {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (!is_new_) return false;
  std::swap(frame, published_);
  is_new_ = false;
  changed_.notify_one();
  return true;
}

void Player::run(const MachineFactory& make_machine) {
  // It outlives the unwinding, so that quitting is an orderly end and completes a waveform.
  std::unique_ptr<Machine> machine;
  try {
    machine = make_machine([this](std::uint64_t) {
      if (stopping_) throw Stopped{};
    });
    play(*machine);
  } catch (const Stopped&) {
    return;
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
  }
  wake_();
}

void Player::play(Machine& machine) {
  Pacer pacer;
  Frame frame;
  std::string name;
  bool ready = true;
  wait_for_request();
  for (;;) {
    bool started = false;
    for (const Request& request : ready ? take_requests() : std::vector<Request>{}) {
      name = request.name.value_or(name);
      if (request.start) {
        machine.start(*request.start, request.commands);
        started = true;
      } else {
        for (const Command command : request.commands) machine.send(command);
      }
    }
    if (started) {
      pacer.restart();
    } else {
      machine.next_frame();
      pacer.finish_frame();
    }

    frame.picture = machine.picture();
    frame.status = machine.status();
    frame.name = name;
    frame.is_first = started;
    frame.rate = pacer.rate();
    publish(frame);

    ready = takes_commands(machine.status());
    if (ready && !started && machine.status().mode == Mode::paused && !has_waiting_requests()) {
      wait_for_request();
      pacer.restart();
    }
  }
}

void Player::wait_for_request() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || !requests_.empty(); });
  if (stopping_) throw Stopped{};
}

// As many as can act in one frame.
std::vector<Request> Player::take_requests() {
  const std::lock_guard lock(mutex_);
  std::vector<Request> taken;
  while (!requests_.empty()) {
    taken.push_back(std::move(requests_.front()));
    requests_.pop_front();
    if (taken.back().start || has_step(taken.back())) break;
  }
  return taken;
}

void Player::publish(Frame& frame) {
  {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !is_new_; });
    if (stopping_) throw Stopped{};
    std::swap(frame, published_);
    is_new_ = true;
  }
  wake_();
}

}  // namespace life::sim
