// Runs a machine on a thread of its own, so that a slow frame never holds up the window.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "machine/machine.hpp"

namespace life::sim {

using MachineFactory = std::function<std::unique_ptr<Machine>(Heartbeat)>;

struct Request {
  std::optional<Start> start;  // a new board, with `commands` as its settings
  std::vector<Command> commands;
  std::optional<std::string> name;  // what the board is called from then on
};

struct Frame {
  Picture picture;
  Status status;
  std::string name;
  bool is_first = false;  // of a new start
  double rate = 0;        // frames a second of late; 0 until there has been one to time
};

// Makes at most 60 frames a second, drops none, and rests while the picture cannot change.
class Player {
 public:
  // `wake` is called on the machine's thread when take_frame() has something new.
  Player(MachineFactory make_machine, std::function<void()> wake);
  // Abandons the frame under way.
  ~Player();
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // The first request must have a start. Requests act in order, and each step gets its own frame.
  void request(Request request);
  [[nodiscard]] bool has_waiting_requests();

  // Swaps a new frame into `frame`, if there is one. Rethrows whatever the machine threw.
  bool take_frame(Frame& frame);

 private:
  struct Stopped {};

  void run(const MachineFactory& make_machine);
  void play(Machine& machine);
  void wait_for_request();
  std::vector<Request> take_requests();
  void publish(Frame& frame);

  std::function<void()> wake_;
  std::atomic<bool> stopping_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Request> requests_;
  Frame published_;
  bool is_new_ = false;
  std::exception_ptr failure_;

  std::thread thread_;  // last, since it uses the others as soon as it exists
};

}  // namespace life::sim
