// Seeded random gestures, commands, files and resets, at any clock, on every small core in this
// program.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/coverage.hpp"
#include "rtl/gestures.hpp"
#include "rtl/random_commands.hpp"
#include "rtl/random_files.hpp"

namespace life::test {
namespace {

constexpr int gestures_in_sequence = 5;

constexpr int batches = 6;  // of each core; all but the first are for `make test-long`

bool is_slow(const std::string& core) {
  return core == "ungated" || make_core(core)->geometry().raster.frame_clocks() > 10000;
}

class Sequence {
 public:
  Sequence(const std::string& core, std::uint32_t seed, Coverage& coverage)
      : dice_(seed),
        core_(make_core(core, options_for(seed)), seed),
        watcher_(core_.model()),
        coverage_(coverage) {}

  void run() {
    // Stray inputs find the odd meetings, and without them a gesture gets to its end.
    calm_ = dice_.pick({0, 0, 0, 12, 4, 2});
    if (dice_.one_in(2)) core_.driver().hesitate([this] { return dice_.one_in(3); });
    for (int left = gestures_in_sequence; left > 0; --left) {
      Gesture gesture = random_gesture(dice_, core_.geometry(), core_.status());
      while (!gesture.empty()) {
        for (const auto& [command, clock] : std::exchange(late_, {})) send(command, clock);
        if (!core_is_busy() || dice_.one_in(10)) {
          make(gesture.front());
          gesture.pop_front();
        }
        if (calm_ > 0) disturb();
        run_frame();
      }
    }
  }

 private:
  [[nodiscard]] int frame_clocks() const { return core_.geometry().raster.frame_clocks(); }
  void send(Command command, int clock) { core_.driver().send(command, clock); }

  [[nodiscard]] bool core_is_busy() const {
    return core_.status().activity != Activity::none || core_.model().interaction().pen_busy;
  }

  // In order, and between this frame's boundary and the next.
  void make(const Move& move) {
    std::vector<int> clocks(move.commands.size());
    for (int& clock : clocks) {
      clock = random_clock();
      if (clock < boundary_clock) clock += frame_clocks();
    }
    std::ranges::sort(clocks);
    int latest = frame_clocks() + boundary_clock;
    for (std::size_t n = clocks.size(); n > 0; --n) {  // one command a clock
      clocks[n - 1] = latest = std::min(clocks[n - 1], latest - 1);
    }
    for (std::size_t n = 0; n < clocks.size(); ++n) {
      if (clocks[n] < frame_clocks()) {
        send(move.commands[n], clocks[n]);
      } else {
        late_.push_back({move.commands[n], clocks[n] - frame_clocks()});
      }
    }
    if (move.file) core_.driver().offer(*move.file, random_clock());
  }

  void disturb() {
    while (dice_.one_in(calm_)) {
      const Command command = random_command(dice_, core_.geometry(), core_.status());
      send(command, random_clock());
    }
    if (!dice_.one_in(8 * calm_) || core_.driver().has_files()) return;
    do {
      PatternFile file = random_file(dice_, core_.geometry().board);
      core_.driver().offer(std::move(file), random_clock());
    } while (dice_.one_in(5));
  }

  void run_frame() {
    if (calm_ > 0 && dice_.one_in(80)) {
      core_.frame(std::max(1, random_clock()));
      core_.power_on();
      watcher_ = TransitionWatcher(core_.model());
      coverage_.note_power_on_in_mid_frame();
      return;
    }
    const sim::FrameRecord& frame = core_.frame();
    coverage_.note_frame(frame, core_.model());
    if (const auto acted = watcher_.watch(frame, core_.model())) coverage_.note_transition(*acted);
  }

  // Likeliest to go wrong: round the boundary, while the core acts on it, and at the frame's end.
  int random_clock() {
    const int last = frame_clocks() - 1;
    if (dice_.one_in(3)) return dice_.between(boundary_clock - 4, boundary_clock + 14);
    if (dice_.one_in(4)) return dice_.between(boundary_clock, 512);
    return dice_.one_in(8) ? dice_.pick({0, 1, last - 1, last}) : dice_.between(0, last);
  }

  Dice dice_;
  CheckedCore core_;
  TransitionWatcher watcher_;
  Coverage& coverage_;
  int calm_ = 0;                         // about one frame in so many has a stray input; 0 for none
  std::vector<sim::TimedCommand> late_;  // for the next frame, before its boundary
};

class RandomControls : public testing::Test {
 public:
  RandomControls(std::string core, int batch) : core_(std::move(core)), batch_(batch) {}

  // Runs on past its share of sequences until it has reached every goal, but not for ever.
  void TestBody() override {
    const bool slow = is_slow(core_);
    Coverage coverage(slow ? Coverage::Depth::basics : Coverage::Depth::everything);
    if (const auto seed = seed_to_replay()) return Sequence(core_, *seed, coverage).run();

    const int share = slow ? 12 : 80;
    for (int n = 0; n < share || (n < 8 * share && !coverage.missing().empty()); ++n) {
      Sequence(core_, 1000 * batch_ + n, coverage).run();
    }
    EXPECT_EQ(coverage.missing(), std::vector<std::string>{});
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
