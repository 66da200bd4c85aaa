#include "app/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace life::app {
namespace {

std::atomic<int> caught_signal = 0;

std::atomic<bool> deferring = false;

void remember(int signal) {
  caught_signal = signal;
  if (!deferring) die_if_interrupted();
}

}  // namespace

void defer_interrupts() {
  deferring = true;
  // No SA_RESTART: a write that waits on a pipe must give up.
  struct sigaction action = {};
  action.sa_handler = remember;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  struct sigaction before = {};
  sigaction(SIGHUP, nullptr, &before);
  const bool under_nohup = before.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
}

void heed_interrupts_at_once() {
  deferring = false;
  check_interrupt();
}

void check_interrupt() {
  if (caught_signal != 0) throw Interrupted{};
}

void die_if_interrupted() {
  if (caught_signal == 0) return;
  std::signal(caught_signal, SIG_DFL);
  std::raise(caught_signal);
}

void turn_write_signals_into_errors() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace life::app
