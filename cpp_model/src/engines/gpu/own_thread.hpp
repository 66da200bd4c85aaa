// A thread that does what it is handed, while the caller waits.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace life::gpu {

// An OpenGL context belongs to one thread at a time, and a thread to one context. With a thread of
// its own, an engine can be called from any other, and never displaces a window's context.
class OwnThread {
 public:
  OwnThread();
  ~OwnThread();

  // Throws what the task throws. For one caller at a time.
  void run(const std::function<void()>& task);

 private:
  void serve();

  std::mutex mutex_;
  std::condition_variable changed_;
  const std::function<void()>* task_ = nullptr;
  std::exception_ptr failure_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace life::gpu
