// Runs other programs.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/disk.hpp"

namespace life::test {

using Words = std::vector<std::string>;

struct Outcome {
  int status = -1;  // -1 if a signal ended it
  int signal = 0;
  std::string out;
  std::string err;
};

// A program that runs in `folder`, and cannot reach the display of whoever runs the tests.
class Process {
 public:
  // `in_child` may change the environment or the standard streams just before the program starts.
  Process(const Words& words, const std::filesystem::path& folder,
          const std::function<void()>& in_child = {});
  // Ends the program if it still runs.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  [[nodiscard]] pid_t id() const { return id_; }
  void send(int signal) const;
  [[nodiscard]] std::string output_so_far() const;
  [[nodiscard]] std::string errors_so_far() const;
  Outcome wait();

 private:
  TempFolder streams_;
  pid_t id_;
};

// For `in_child`. Without it, a program is ended after four minutes.
void lift_time_limit();

// Polls until `condition` holds. The patience is far beyond need: it only ends a test that hangs.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace life::test
