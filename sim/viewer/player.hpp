// Runs a machine on a thread of its own, so that a slow frame never holds up the window.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "viewer/editor.hpp"
#include "viewer/input_queue.hpp"

namespace life::sim {

struct MachineSetup {
  std::function<std::unique_ptr<Machine>(Heartbeat)> make{};
  bool classic = false;  // life_classic, which has few controls
  EngineSetup engine{};
  Log log{};  // for the name of a recovery file, which may come after the last frame
};

struct Frame {
  Picture picture;
  Status status;
  BoardFacts board;
  std::string engine;  // the one in use
  std::optional<Marks> marks;
  std::optional<Reply> reply;  // of what was done just before it
  std::uint64_t tasks_done = 0;
  double rate = 0;  // frames a second of late; 0 until there has been one to time
};

// A task that the frames are waiting for.
struct Work {
  std::chrono::steady_clock::time_point began;
  // These differ while it is on the way to another generation.
  std::uint64_t reached = 0;
  std::uint64_t goal = 0;

  // Until then, the user neither hears of it nor can stop it.
  [[nodiscard]] bool is_long() const {
    return std::chrono::steady_clock::now() - began >= std::chrono::milliseconds(100);
  }
};

// Makes at most the raster's frames a second, and rests while the picture cannot change.
class Player {
 public:
  // `wake` is called on the machine's thread when take_frame() has something new.
  Player(MachineSetup setup, Scene scene, std::function<void()> wake);
  // Abandons the frame under way, unless there is a drawing to rescue.
  ~Player();
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // Inputs act in order, and none is lost however slow the frames are.
  void add(Input input);
  // The same, but a long way to another generation is stopped for it, even one that has yet to
  // begin. Then `after_stop` is done in its place.
  void interrupt(Task task, Task after_stop);
  // All of them are done once a frame's tasks_done is this.
  [[nodiscard]] std::uint64_t tasks_added() const { return tasks_added_; }

  [[nodiscard]] std::optional<Work> work();

  // Swaps a new frame into `frame`, if there is one. Rethrows whatever the machine threw.
  bool take_frame(Frame& frame);

 private:
  struct Stopped {};

  void run(Scene scene);
  void play(Editor& editor);
  void rescue(Editor& editor);
  // Says whether it had to wait.
  bool rest_until_input(Editor& editor);
  FrameInput take_input(const Status& status, InHand in_hand);
  Reply work_on(const Task& task, Editor& editor);
  bool watch_replay(std::uint64_t reached, std::uint64_t goal);
  void publish(Frame& frame);

  MachineSetup setup_;
  std::function<void()> wake_;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> has_drawing_ = false;  // unsaved, so the machine must stay fit to give it up
  std::atomic<std::uint64_t> tasks_added_ = 0;
  std::atomic<int> interruptions_ = 0;  // that are waiting
  bool has_stopped_replay_ = false;     // for the first of them

  std::mutex mutex_;
  std::condition_variable changed_;
  InputQueue inputs_;
  Frame published_;
  bool is_new_ = false;
  std::optional<Work> work_;
  std::exception_ptr failure_;

  std::thread thread_;  // last, since it uses the others as soon as it exists
};

}  // namespace life::sim
