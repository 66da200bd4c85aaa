#include "support/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

namespace life::test {

constexpr unsigned longest_run_seconds = 240;

Process::Process(const Words& words, const std::filesystem::path& folder,
                 const std::function<void()>& in_child) {
  write_file(streams_.path() / "out", "");
  write_file(streams_.path() / "err", "");
  id_ = ::fork();
  if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (id_ > 0) return;

  ::dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
  ::dup2(::open((streams_.path() / "out").c_str(), O_WRONLY), STDOUT_FILENO);
  ::dup2(::open((streams_.path() / "err").c_str(), O_WRONLY), STDERR_FILENO);
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}) {
    ::unsetenv(name);
  }
  ::alarm(longest_run_seconds);  // a run that should have been refused must not go on for ever
  if (in_child) in_child();

  std::vector<char*> arguments;
  for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  if (::chdir(folder.c_str()) == 0) ::execvp(arguments[0], arguments.data());
  std::perror(arguments[0]);
  ::_exit(127);
}

Process::~Process() {
  if (id_ == 0) return;
  send(SIGTERM);
  ::waitpid(id_, nullptr, 0);
}

void Process::send(int signal) const {
  if (id_ != 0) ::kill(id_, signal);
}

std::string Process::output_so_far() const { return read_file(streams_.path() / "out"); }

std::string Process::errors_so_far() const { return read_file(streams_.path() / "err"); }

Outcome Process::wait() {
  int status = 0;
  ::waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          output_so_far(), errors_so_far()};
}

void lift_time_limit() { ::alarm(0); }

bool eventually(const std::function<bool()>& condition) {
  using namespace std::chrono_literals;
  const auto end = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

}  // namespace life::test
