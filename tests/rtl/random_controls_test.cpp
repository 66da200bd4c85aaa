// Seeded random gestures, commands, files and resets, at any clock, on every small core in this
// program.
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/goals.hpp"
#include "rtl/sequence.hpp"

namespace life::test {
namespace {

constexpr int batches = 6;  // of each core; all but the first are for `make test-long`

bool is_slow(const std::string& core) {
  return core == "ungated" || make_core(core)->geometry().raster.frame_clocks() > 10000;
}

class GoalsObserver final : public SequenceObserver {
 public:
  explicit GoalsObserver(Goals& goals) : goals_(goals) {}

  void at_power_on(CheckedCore& core) override {
    watcher_.emplace(core.model(), core.geometry().raster);
  }
  void before_reset_in_mid_frame(CheckedCore& /*core*/) override {
    goals_.note_power_on_in_mid_frame();
  }
  void after_frame(const sim::FrameRecord& frame, CheckedCore& core) override {
    goals_.note_frame(frame, core.model());
    if (const auto acted = watcher_->watch(frame, core.model())) goals_.note_transition(*acted);
  }

 private:
  Goals& goals_;
  std::optional<TransitionWatcher> watcher_;
};

class RandomControls : public testing::Test {
 public:
  RandomControls(std::string core, int batch) : core_(std::move(core)), batch_(batch) {}

  // Runs on past its share of sequences until it has reached every goal, but not for ever.
  void TestBody() override {
    const bool slow = is_slow(core_);
    Goals goals(slow ? Goals::Depth::basics : Goals::Depth::everything,
                make_core(core_)->geometry().trails);
    GoalsObserver observer(goals);
    const auto run = [&](std::uint32_t seed) {
      Sequence(core_, seed, options_for(seed), observer).run();
    };
    if (const auto seed = seed_to_replay()) return run(*seed);

    const int share = slow ? 12 : 80;
    for (int n = 0; n < share || (n < 8 * share && !goals.missing().empty()); ++n) {
      run(1000 * batch_ + n);
    }
    EXPECT_EQ(goals.missing(), std::vector<std::string>{});
  }

 private:
  std::string core_;
  int batch_;
};

}  // namespace
}  // namespace life::test

// The cores enter themselves before main(), in no set order, so the tests are made here.
int main(int argc, char** argv) {
  using life::test::RandomControls;
  testing::InitGoogleTest(&argc, argv);
  for (const auto& entry : life::test::cores()) {
    for (int batch = 0; batch < life::test::batches; ++batch) {
      const std::string name = entry.first + "_" + std::to_string(batch);
      testing::RegisterTest(
          batch == 0 ? "RandomControls" : "LongRandomControls", name.c_str(), nullptr, nullptr,
          __FILE__, __LINE__,
          [&entry, batch]() -> RandomControls* { return new RandomControls(entry.first, batch); });
    }
  }
  return RUN_ALL_TESTS();
}
