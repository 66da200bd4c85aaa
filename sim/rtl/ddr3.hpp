// The DE10-Nano's DDR3 as a MiSTer core sees it: an Avalon-MM port, a clock at a time.
//
// It starts with junk, keeps to a rate, is busy and late at random, and checks the port's rules.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <random>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace life::sim {

struct Ddr3Timing {
  double megabytes_per_second = 400;  // of reads and writes together
  int latency_ns = 200;               // the mean; each read takes half to one and a half times this
  std::uint32_t seed = 1;
  // For tests: about once in so many clocks it stops altogether, for up to `longest_stall`.
  int clocks_between_stalls = 0;  // 0 for never
  int longest_stall = 0;
  double clock_hz = 148.5e6;  // of the port
};

// What the core drives.
struct Ddr3Request {
  bool read = false;
  bool write = false;
  std::uint32_t address = 0;  // in words of 64 bits
  int burst = 0;
  std::uint64_t data = 0;
};

// What the memory drives.
struct Ddr3Reply {
  bool busy = true;
  bool read_valid = false;
  std::uint64_t data = 0;  // junk without read_valid
};

// The core has broken a rule of the port. On a real board that can hang the memory until a reboot.
class Ddr3Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Ddr3 {
 public:
  explicit Ddr3(const Ddr3Timing& timing);

  // What the next rising edge sees.
  [[nodiscard]] const Ddr3Reply& reply() const { return reply_; }
  // That edge. Throws Ddr3Error.
  void clock(const Ddr3Request& request);

  // Stops altogether for so many clocks, at once or after a delay.
  void stall(std::uint64_t clocks, std::uint64_t delay = 0) {
    stalled_from_ = now_ + delay;
    stalled_until_ = stalled_from_ + clocks;
  }

  [[nodiscard]] std::uint64_t& word(std::uint32_t address);
  [[nodiscard]] std::uint64_t words_moved() const { return words_moved_; }
  [[nodiscard]] bool is_in_burst() const { return burst_.has_value() || !answers_.empty(); }

 private:
  static constexpr std::size_t page_words = 4096;
  using Page = std::array<std::uint64_t, page_words>;

  struct Answer {
    std::uint64_t due = 0;
    std::uint64_t data = 0;
  };

  void check(const Ddr3Request& request) const;
  void accept(const Ddr3Request& request);
  void choose_reply(bool write_waits);
  [[noreturn]] void fail(const Ddr3Request& request, std::string_view rule) const;

  Ddr3Timing timing_;
  double words_a_clock_;
  std::mt19937_64 random_;
  std::vector<std::unique_ptr<Page>> pages_;

  std::uint64_t now_ = 0;
  std::uint64_t stalled_from_ = 0;
  std::uint64_t stalled_until_ = 0;
  std::uint64_t words_moved_ = 0;
  double credit_ = 0;  // in words
  Ddr3Reply reply_;
  std::optional<Ddr3Request> refused_;  // on the clock before
  std::optional<Ddr3Request> burst_;    // the first beat of an unfinished write
  int beats_done_ = 0;
  std::deque<Answer> answers_;
};

}  // namespace life::sim
