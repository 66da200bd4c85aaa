#include "viewer/player.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <new>
#include <tuple>
#include <utility>

namespace life::sim {
namespace {

using Clock = std::chrono::steady_clock;

// Holds frames to their raster's rate, and measures the rate that they really have.
class Pacer {
 public:
  explicit Pacer(int frame_rate) : period_(1'000'000'000 / frame_rate) {}

  // Leaves the time since the last frame out of account.
  void restart() { due_ = last_ = Clock::now(); }

  void finish_frame() {
    // A late frame may be made up for by the next few, but a long delay causes no rush.
    due_ = std::max(due_ + period_, Clock::now() - 2 * period_);
    std::this_thread::sleep_until(due_);

    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    const double kept = std::exp(-seconds);  // the average forgets in about a second
    frames_ = frames_ * kept + 1;
    seconds_ = seconds_ * kept + seconds;
  }

  [[nodiscard]] double rate() const { return frames_ == 0 ? 0 : frames_ / seconds_; }

 private:
  std::chrono::nanoseconds period_;
  Clock::time_point due_;
  Clock::time_point last_;
  double frames_ = 0;
  double seconds_ = 0;
};

// The core closes an unanswered question by counting frames, so they must keep coming.
bool is_still(const Machine& machine) {
  const Status& status = machine.status();
  return status.mode == Mode::paused && status.question == Question::none &&
         machine.is_up_to_date();
}

// The RTL does not say whether it has caught up with the cells that it follows. It may wait for
// two lots of patience before it moves.
class FollowWatch {
 public:
  [[nodiscard]] bool has_settled(Editor& editor) {
    const Status& status = editor.status();
    if (!status.settings.follow || editor.machine().software_engine()) {
      frames_ = 0;
      return true;
    }
    const Seen now{editor.view(), status.generation, status.population};
    frames_ = std::exchange(seen_, now) == now ? frames_ + 1 : 0;
    return frames_ > 2 * editor.first_engine().geometry.patience;
  }

 private:
  using Seen = std::tuple<View, std::uint64_t, std::uint64_t>;

  Seen seen_;
  int frames_ = 0;
};

// Input during a job or a stroke would run together with the next, and a press could replace a
// waiting step.
bool takes_input(const Machine& machine) {
  const Status& status = machine.status();
  return status.activity == Activity::none && status.mode != Mode::step && !machine.pen_was_busy();
}

// What follows the frame's commands, if anything.
Task task_of(const FrameInput& input) {
  if (input.step_back) return tasks::step_back(*input.step_back);
  if (!input.gesture) return input.task;
  return [gesture = *input.gesture](Editor& editor) { return Reply{editor.hand().act(gesture)}; };
}

Reply reply_of(const Task& task, Editor& editor) {
  try {
    return task(editor);
  } catch (const std::bad_alloc&) {
    return {"out of memory", Reply::Kind::refused};
  } catch (const std::runtime_error& refusal) {
    return {refusal.what(), Reply::Kind::refused};
  }
}

}  // namespace

Player::Player(MachineSetup setup, Scene scene, std::function<void()> wake)
    : setup_(std::move(setup)),
      wake_(std::move(wake)),
      thread_(&Player::run, this, std::move(scene)) {}

Player::~Player() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Player::add(Input input) {
  const std::lock_guard lock(mutex_);
  if (std::holds_alternative<Task>(input)) ++tasks_added_;
  inputs_.add(std::move(input));
  changed_.notify_one();
}

void Player::interrupt(Task task, Task after_stop) {
  ++interruptions_;
  add([this, task = std::move(task), after_stop = std::move(after_stop)](Editor& editor) {
    --interruptions_;
    return std::exchange(has_stopped_replay_, false) ? after_stop(editor) : task(editor);
  });
}

std::optional<Work> Player::work() {
  const std::lock_guard lock(mutex_);
  return work_;
}

Reply Player::work_on(const Task& task, Editor& editor) {
  const auto note = [this](std::optional<Work> work) {
    const std::lock_guard lock(mutex_);
    work_ = work;
  };
  note(Work{Clock::now()});
  Reply reply = reply_of(task, editor);
  note(std::nullopt);
  return reply;
}

bool Player::watch_replay(std::uint64_t reached, std::uint64_t goal) {
  const std::lock_guard lock(mutex_);
  if (!work_ || stopping_) return false;
  const bool stops = interruptions_ > 0 && reached < goal && work_->is_long();
  has_stopped_replay_ |= stops;
  work_ = {work_->began, reached, stops ? reached : goal};
  return !stops;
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

void Player::run(Scene scene) {
  const Heartbeat heartbeat = [this](std::uint64_t) {
    if (stopping_ && !has_drawing_) throw Stopped{};
  };
  // It outlives the unwinding, so that quitting is an orderly end and completes a waveform.
  std::unique_ptr<Machine> machine;
  try {
    machine = setup_.make(heartbeat);
    Editor editor(*machine, std::move(scene), !setup_.classic, setup_.engine, heartbeat, setup_.log,
                  std::bind_front(&Player::watch_replay, this));
    try {
      play(editor);
    } catch (...) {
      rescue(editor);
      throw;
    }
  } catch (const Stopped&) {
    return;
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
  }
  wake_();
}

void Player::rescue(Editor& editor) {
  try {
    editor.rescue();
  } catch (const std::exception& error) {
    if (setup_.log)
      setup_.log(std::string("the unsaved drawing could not be kept: ") + error.what());
  }
}

void Player::play(Editor& editor) {
  Pacer pacer(setup_.engine.geometry.raster.frame_rate);
  pacer.restart();
  FollowWatch following;
  Frame frame;
  std::uint64_t tasks_done = 0;
  for (;;) {
    const Machine& machine = editor.machine();  // until a task changes it
    has_drawing_ = editor.facts().label.has_unsaved_drawing;
    frame.picture = machine.picture();
    frame.status = machine.status();
    frame.board = editor.facts();
    frame.engine = machine.software_engine().value_or(setup_.engine.name);
    frame.marks = editor.hand().look();
    frame.tasks_done = tasks_done;
    frame.rate = pacer.rate();
    publish(frame);
    frame.reply.reset();

    if (takes_input(machine)) {
      if (following.has_settled(editor) && is_still(machine) && rest_until_input(editor)) {
        pacer.restart();
      }
      const FrameInput input = take_input(machine.status(), editor.hand().in_hand());
      if (input.change == Change::stroke || input.gesture) has_drawing_ = true;
      editor.send(input);
      const Task task = task_of(input);
      if (task) frame.reply = work_on(task, editor);
      if (input.task) ++tasks_done;
      if (const std::string note = editor.take_rescue_note(); !note.empty()) {
        if (!frame.reply) frame.reply.emplace();
        frame.reply->message += (frame.reply->message.empty() ? "" : ". ") + note;
      }
      if (task || input.change != Change::none) pacer.restart();
    }

    editor.next_frame();
    pacer.finish_frame();
  }
}

bool Player::rest_until_input(Editor& editor) {
  std::unique_lock lock(mutex_);
  if (!inputs_.empty() || inputs_.holds_a_button()) return false;
  const auto is_wanted = [this] { return stopping_ || !inputs_.empty(); };
  // With no frames to count, the model would never get round to fading its status line.
  if (!editor.machine().software_engine() || editor.status().fade == full_fade) {
    changed_.wait(lock, is_wanted);
  } else if (!changed_.wait_for(lock, time_until_idle, is_wanted)) {
    editor.become_idle();
  }
  if (stopping_) throw Stopped{};
  return true;
}

FrameInput Player::take_input(const Status& status, InHand in_hand) {
  const std::lock_guard lock(mutex_);
  return inputs_.take(status, in_hand);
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
