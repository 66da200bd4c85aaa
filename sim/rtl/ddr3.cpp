#include "rtl/ddr3.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace life::sim {
namespace {

// Bytes 0x30000000 to 0x3FFFFFFF. Below them lie Linux and the scaler.
constexpr std::uint32_t first_word = 0x06000000;
constexpr std::uint32_t end_word = 0x08000000;
constexpr int longest_burst = 128;

// Enough to make up for the random gaps, and too little to hide a lack of bandwidth.
constexpr double most_credit = 4;
constexpr std::size_t most_pending_words = 512;

bool same_command(const Ddr3Request& one, const Ddr3Request& other) {
  return one.read == other.read && one.write == other.write && one.address == other.address &&
         one.burst == other.burst;
}

}  // namespace

Ddr3::Ddr3(const Ddr3Timing& timing)
    : timing_(timing),
      words_a_clock_(timing.megabytes_per_second * 1e6 / 8 / timing.clock_hz),
      random_(timing.seed),
      pages_((end_word - first_word) / page_words) {}

void Ddr3::clock(const Ddr3Request& request) {
  const bool asks = request.read || request.write;
  if (asks || refused_ || burst_) check(request);
  refused_.reset();
  if (asks && reply_.busy) refused_ = request;
  if (asks && !reply_.busy) accept(request);
  ++now_;
  choose_reply(request.write);
}

void Ddr3::check(const Ddr3Request& request) const {
  if (refused_ &&
      (!same_command(request, *refused_) || (request.write && request.data != refused_->data))) {
    fail(request, "a command changed while the memory was busy");
  }
  if (burst_ && !same_command(request, *burst_)) {
    fail(request, "a write burst has a gap, or was abandoned");
  }
  if (request.read && request.write) fail(request, "it reads and writes at once");
  if (request.burst < 1 || request.burst > longest_burst) {
    fail(request, "a burst must have 1 to 128 words");
  }
  if (request.address < first_word || request.address + request.burst > end_word) {
    fail(request, "the address is not the core's to use");
  }
}

void Ddr3::accept(const Ddr3Request& request) {
  if (request.read) {
    const double share = 0.5 + static_cast<double>(random_() % 1024) / 1024;
    const auto latency =
        static_cast<std::uint64_t>(share * timing_.latency_ns * timing_.clock_hz / 1e9);
    // Commands act in order, so a later write does not change these words.
    for (int n = 0; n < request.burst; ++n) {
      answers_.push_back({now_ + latency, word(request.address + n)});
    }
    return;
  }
  if (!burst_) beats_done_ = 0;
  word(request.address + beats_done_) = request.data;
  burst_ = ++beats_done_ < request.burst ? std::optional(request) : std::nullopt;
  credit_ -= 1;
  ++words_moved_;
}

void Ddr3::choose_reply(bool write_waits) {
  const std::uint64_t dice = random_();
  if (timing_.clocks_between_stalls > 0 && now_ >= stalled_until_ &&
      (dice >> 8) % timing_.clocks_between_stalls == 0) {
    stall(random_() % (timing_.longest_stall + 1));
  }
  credit_ = std::min(credit_ + words_a_clock_, most_credit);

  const bool pauses = (dice & 7U) == 0;
  const bool favours_write = write_waits && (dice & 8U) == 0;
  const bool stalled = now_ >= stalled_from_ && now_ < stalled_until_;
  const bool serves = credit_ >= 0 && !stalled && !pauses;
  const bool full = answers_.size() >= most_pending_words;
  const bool answers =
      serves && !answers_.empty() && answers_.front().due <= now_ && (full || !favours_write);

  // A read command needs no bandwidth, so it may pass while an answer does.
  reply_ = {
      .busy = !serves || full || (answers && write_waits), .read_valid = answers, .data = dice};
  if (!answers) return;
  reply_.data = answers_.front().data;
  answers_.pop_front();
  credit_ -= 1;
  ++words_moved_;
}

std::uint64_t& Ddr3::word(std::uint32_t address) {
  std::unique_ptr<Page>& page = pages_[(address - first_word) / page_words];
  if (!page) {
    page = std::make_unique<Page>();
    std::ranges::generate(*page, std::ref(random_));
  }
  return (*page)[address % page_words];
}

void Ddr3::fail(const Ddr3Request& request, std::string_view rule) const {
  throw Ddr3Error(fmt::format(
      "the core broke the memory port's rules on clock {}: {} (read {:d}, write {:d}, word {:#x}, "
      "burst {})",
      now_, rule, request.read, request.write, request.address, request.burst));
}

}  // namespace life::sim
