// Seeded random commands, files and resets, at any clock, on every small core in this program.
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/random_files.hpp"

namespace life::test {
namespace {

constexpr int frames_in_sequence = 30;
constexpr int batches = 4;

class Sequence {
 public:
  Sequence(const std::string& core, std::uint32_t seed)
      : dice_(seed), core_(make_core(core, options_for(seed)), seed) {}

  // Adds to `seen` what the frames showed, so that a test can tell that it got somewhere.
  void run(std::set<std::string>& seen) {
    const int eagerness = dice_.pick({2, 3, 6});
    if (dice_.one_in(2)) core_.driver().hesitate([this] { return dice_.one_in(3); });
    begin();
    for (int frame = 0; frame < frames_in_sequence; ++frame) {
      while (!dice_.one_in(2) && dice_.one_in(eagerness - 1)) send(random_command());
      if (dice_.one_in(6 * eagerness) && !core_.driver().has_files()) offer_files();

      if (dice_.one_in(60)) {
        core_.frame(std::max(1, random_clock()));
        core_.power_on();
        seen.insert("power-on in mid-frame");
        begin();
      } else {
        const Status before = core_.status();
        const bool saved = core_.frame().saved.has_value();
        note(before, core_.status(), saved, seen);
      }
    }
  }

 private:
  // Usually something is put on the board, since an empty one hides most faults.
  void begin() {
    if (dice_.one_in(8)) return;
    send({Op::seed, dice_.bits()});
    send({Op::reseed});
    send({Op::play});
  }

  void send(Command command) { core_.driver().send(command, random_clock()); }

  void offer_files() {
    do {
      PatternFile file = random_file(dice_, core_.geometry().board);
      core_.driver().offer(std::move(file), random_clock());
    } while (dice_.one_in(5));
  }

  // The clocks round the boundary and the frame's end are the likeliest to go wrong.
  int random_clock() {
    const int last = core_.geometry().raster.frame_clocks() - 1;
    if (dice_.one_in(3)) return dice_.between(boundary_clock - 4, boundary_clock + 14);
    return dice_.one_in(8) ? dice_.pick({0, 1, last - 1, last}) : dice_.between(0, last);
  }

  Command random_command() {
    const Op op = dice_.pick(
        {Op::pause,        Op::play,         Op::play,   Op::play,       Op::step,   Op::run_to,
         Op::run_to,       Op::speed,        Op::speed,  Op::speed,      Op::clear,  Op::reseed,
         Op::fast_forward, Op::fast_forward, Op::seed,   Op::density,    Op::rule,   Op::rule,
         Op::edges,        Op::edges,        Op::view_x, Op::view_x,     Op::view_y, Op::view_y,
         Op::plain,        Op::save,         Op::reset,  Op::speed_ratio});
    const std::uint64_t junk = dice_.bits() & max_generation;
    switch (op) {
      case Op::run_to:
        return {op, random_goal()};
      case Op::rule:
        return dice_.one_in(2) ? rule_command({}) : Command{op, junk};
      case Op::density:
        return {op, dice_.one_in(4) ? junk : static_cast<std::uint64_t>(dice_.between(40, 160))};
      case Op::view_x:
      case Op::view_y:
        return {op, dice_.one_in(4) ? junk : dice_.between(-40, 40) & max_generation};
      case Op::reset:
        if (dice_.one_in(2)) send({op, 0});
        return {op, dice_.one_in(2) ? junk : 0};
      case Op::speed_ratio:  // stands for all the codes that the core does not know
        return {static_cast<Op>(dice_.pick({0, 18, 32 + 7, 64 + 8, 128 + 2, 255})), junk};
      default:
        return {op, junk};
    }
  }

  std::uint64_t random_goal() {
    const std::uint64_t near = core_.status().generation + dice_.between(-3, 150);
    return (dice_.one_in(6) ? near + (std::uint64_t{1} << dice_.between(20, 47)) : near) &
           max_generation;
  }

  static void note(const Status& before, const Status& now, bool saved,
                   std::set<std::string>& seen) {
    const bool loaded = before.activity == Activity::loading && now.activity != Activity::loading;
    if (loaded) seen.insert(now.fault == Cause::none ? "load" : "refusal");
    if (saved && now.population > 0) seen.insert("save");
    if (now.generation <= before.generation || now.population == 0) return;
    seen.insert(now.rule == Rule{} ? "Life" : "another rule");
    seen.insert(now.edges == Edges::torus ? "torus" : "dead edges");
    if (now.fast_forward) seen.insert("fast-forward");
    if (now.mode == Mode::running_to) seen.insert("run to a generation");
  }

  Dice dice_;
  CheckedCore core_;
};

class RandomControls : public testing::Test {
 public:
  RandomControls(std::string core, int batch) : core_(std::move(core)), batch_(batch) {}

  void TestBody() override {
    std::set<std::string> seen;
    if (const auto seed = seed_to_replay()) return Sequence(core_, *seed).run(seen);

    // Fewer where a frame is long.
    const int count = make_core(core_)->geometry().raster.frame_clocks() < 10000 ? 100 : 20;
    for (int n = 0; n < count; ++n) Sequence(core_, 1000 * batch_ + n).run(seen);
    EXPECT_EQ(seen, (std::set<std::string>{"Life", "another rule", "torus", "dead edges",
                                           "fast-forward", "run to a generation", "load", "refusal",
                                           "save", "power-on in mid-frame"}));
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
          "RandomControls", name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
          [&entry, batch]() -> RandomControls* { return new RandomControls(entry.first, batch); });
    }
  }
  return RUN_ALL_TESTS();
}
