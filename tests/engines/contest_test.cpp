// The choice between `sparse` and `hashlife`, with made-up engines whose times are known.
#include "engines/contest.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace life::test {
namespace {

using namespace std::chrono_literals;

// Each is a function of the generation.
struct Subject {
  std::function<double(double)> squares;
  std::function<double(double)> busy_squares;
  std::function<double(double)> hashlife_times_sparse;

  [[nodiscard]] Seconds sparse_pace(double age) const { return 50ns * busy_squares(age); }
  [[nodiscard]] Seconds time_to_move(double age) const { return 12us * squares(age); }
};

Seconds time_of_sparse(const Subject& subject, std::uint64_t generations) {
  Seconds time{0};
  for (std::uint64_t age = 0; age < generations; ++age) time += subject.sparse_pace(age);
  return time;
}

Seconds time_of_contest(const Subject& subject, std::uint64_t generations) {
  Contest contest;
  Seconds total{0};
  bool is_on_sparse = true;
  for (std::uint64_t age = 0; age < generations;) {
    const std::uint64_t left = generations - age;
    const std::uint64_t most = is_on_sparse ? contest.generations_for_sparse(left, 100ms) : left;
    const Seconds longest = is_on_sparse ? Seconds::max() : contest.time_for_hashlife(100ms);
    Contest::Slice slice;
    do {
      slice.time +=
          subject.sparse_pace(age) * (is_on_sparse ? 1 : subject.hashlife_times_sparse(age));
      ++age;
    } while (++slice.generations < most && slice.time < longest);
    total += slice.time;

    const Contest::Tiles tiles{static_cast<std::size_t>(2 * subject.squares(age)),
                               static_cast<std::size_t>(2 * subject.busy_squares(age))};
    if (is_on_sparse ? contest.sparse_ran(slice, tiles, generations - age)
                     : subject.squares(age) < contest.hashlife_ran(slice)) {
      const Seconds time = subject.time_to_move(age);
      is_on_sparse ? contest.changed_to_hashlife(time, tiles) : contest.changed_to_sparse(time);
      is_on_sparse = !is_on_sparse;
      total += time;
    }
  }
  return total;
}

std::function<double(double)> always(double value) {
  return [value](double /*age*/) { return value; };
}

double share_of_sparse(const Subject& subject, std::uint64_t generations) {
  return time_of_contest(subject, generations) / time_of_sparse(subject, generations);
}

TEST(Contest, ChaosLosesLessThanAFifthWhereverTheRunEnds) {
  const auto explosion = [](double age) { return 4 + age * age / 4096; };
  const auto thinning = [](double age) { return 1000 / (1 + age / 2000); };
  for (const double slowness : {1.5, 3.0, 30.0}) {
    for (std::uint64_t generations = 100; generations < 200'000; generations += generations / 3) {
      SCOPED_TRACE(testing::Message() << slowness << " times as slow, to " << generations);
      EXPECT_LT(share_of_sparse({always(1000), always(1000), always(slowness)}, generations), 1.2);
      EXPECT_LT(share_of_sparse({always(1000), thinning, always(slowness)}, generations), 1.2);
      EXPECT_LT(share_of_sparse({explosion, explosion, always(slowness)}, generations), 1.2);
    }
  }
}

TEST(Contest, FindsAGainThatComesLate) {
  const auto settling = [](double age) { return age < 20'000 ? 3 : 0.001; };
  EXPECT_LT(share_of_sparse({always(1000), always(1000), settling}, 1'000'000), 0.06);
}

// Moving it always costs much of all the time so far.
TEST(Contest, TriesAPatternThatOnlyGrowsAtItsRim) {
  const auto area = [](double age) { return 1 + age * age / 8192; };
  const auto rim = [](double age) { return 1 + age / 32; };
  EXPECT_LT(share_of_sparse({area, rim, always(0.001)}, 300'000), 0.01);
}

TEST(Contest, GoesBackWhenOrderTurnsToChaos) {
  const auto breaking = [](double age) { return age < 20'000 ? 0.001 : 5; };
  EXPECT_LT(share_of_sparse({always(1000), always(1000), breaking}, 200'000), 1.2);
}

TEST(Contest, LeavesSparseAtOnceWhenItIsNearlyFull) {
  for (const bool near_limit : {false, true}) {
    EXPECT_EQ(Contest().sparse_ran({48, 1s}, {2'000'000, 2'000'000, near_limit}, 0), near_limit);
  }
}

}  // namespace
}  // namespace life::test
