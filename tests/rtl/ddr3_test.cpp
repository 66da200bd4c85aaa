// The memory model itself. Every XL test trusts it to notice a broken rule.
#include "rtl/ddr3.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <vector>

namespace life::test {
namespace {

using sim::Ddr3;
using sim::Ddr3Request;

constexpr std::uint32_t base = 0x06000000;

Ddr3Request read_of(std::uint32_t address, int burst) { return {true, false, address, burst, 0}; }

Ddr3Request write_of(std::uint32_t address, int burst, std::uint64_t data) {
  return {false, true, address, burst, data};
}

class Master {
 public:
  explicit Master(const sim::Ddr3Timing& timing = {}) : memory(timing) {}

  // Says whether the request was taken.
  bool clock(const Ddr3Request& request = {}) {
    const sim::Ddr3Reply reply = memory.reply();
    if (reply.read_valid) answers.push_back(reply.data);
    memory.clock(request);
    ++clocks;
    return !reply.busy;
  }

  void send(const Ddr3Request& request) {
    while (!clock(request)) {
    }
  }

  void wait_for_answers(std::size_t count) {
    while (answers.size() < count) clock();
  }

  Ddr3 memory;
  std::vector<std::uint64_t> answers;
  int clocks = 0;
};

TEST(Ddr3Model, StartsWithJunkAndKeepsCommandsInOrder) {
  Master master;
  master.send(read_of(base, 2));
  master.send(write_of(base + 1, 2, 11));
  master.send(write_of(base + 1, 2, 22));
  master.send(read_of(base, 3));
  master.wait_for_answers(5);

  const std::uint64_t junk = master.answers[0];
  EXPECT_THAT(master.answers,
              testing::ElementsAre(testing::Ne(0U), testing::Ne(11U), junk, 11, 22));
}

TEST(Ddr3Model, SharesItsRateBetweenReadsAndWrites) {
  for (const double rate : {200, 400, 800}) {
    Master master({.megabytes_per_second = rate});
    for (int round = 0; round < 200; ++round) {
      master.send(read_of(base, 64));
      for (int beat = 0; beat < 64; ++beat) master.send(write_of(base, 64, 0));
    }
    const double measured =
        8 * 148.5 * static_cast<double>(master.memory.words_moved()) / master.clocks;
    EXPECT_THAT(measured, testing::AllOf(testing::Gt(0.97 * rate), testing::Lt(1.001 * rate)));
  }
}

TEST(Ddr3Model, AnswersAfterItsLatency) {
  Master master({.latency_ns = 2000});
  for (std::size_t reads = 1; reads <= 100; ++reads) {
    master.send(read_of(base, 1));
    master.wait_for_answers(reads);
  }
  EXPECT_NEAR(master.clocks / 100.0, 297, 30);
}

TEST(Ddr3Model, NoticesEveryBrokenRule) {
  const auto in_burst = [](Master& master) { master.send(write_of(base, 3, 0)); };
  const auto refused = [](Master& master) {
    master.memory.stall(10);
    master.clock();
    master.clock(write_of(base, 1, 0));
  };
  const auto idle = [](Master& /*master*/) {};
  const std::vector<std::tuple<std::function<void(Master&)>, Ddr3Request, std::string>> faults{
      {in_burst, {}, "gap"},
      {in_burst, read_of(base, 3), "abandoned"},
      {in_burst, write_of(base + 1, 3, 0), "abandoned"},
      {refused, {}, "changed while the memory was busy"},
      {refused, write_of(base, 1, 1), "changed while the memory was busy"},
      {idle, {true, true, base, 1, 0}, "at once"},
      {idle, read_of(base, 0), "1 to 128"},
      {idle, read_of(base, 129), "1 to 128"},
      {idle, read_of(base - 1, 1), "address"},
      {idle, write_of(0x07FFFFFF, 2, 0), "address"}};
  for (const auto& [prepare, request, complaint] : faults) {
    Master master;
    prepare(master);
    const auto break_rule = [&master, fault = request] { master.clock(fault); };
    EXPECT_THAT(break_rule, testing::ThrowsMessage<sim::Ddr3Error>(testing::HasSubstr(complaint)));
  }
}

}  // namespace
}  // namespace life::test
