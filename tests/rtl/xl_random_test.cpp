// The random sequences on small XL cores, under hostile memory timing.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "rtl/sequence.hpp"

namespace life::test {
namespace {

sim::RtlOptions hostile_options(std::uint32_t seed) {
  Dice dice(seed);
  sim::RtlOptions options = options_for(seed);
  options.memory = {.megabytes_per_second = dice.pick({150.0, 400.0, 800.0, 1200.0}),
                    .latency_ns = dice.pick({0, 200, 200, 1500}),
                    .seed = seed,
                    .clocks_between_stalls = dice.pick({0, 300, 5000}),
                    .longest_stall = dice.pick({20, 200, 200})};
  if (dice.one_in(6)) {
    options.memory.clocks_between_stalls = 30'000;
    options.memory.longest_stall = 15'000;  // more than two frames
  }
  return options;
}

// What the sequences must have met, or they would prove little.
class XlGoals final : public SequenceObserver {
 public:
  [[nodiscard]] std::set<std::string> missing() const {
    std::set<std::string> missing;
    for (const auto& [goal, reached] : goals_) {
      if (!reached) missing.insert(goal);
    }
    return missing;
  }

  void at_power_on(CheckedCore& /*core*/) override { before_ = {}; }

  void before_reset_in_mid_frame(CheckedCore& core) override {
    goal("a power-on reset in mid-burst", core.driver().device().memory()->is_in_burst());
  }

  void after_frame(const sim::FrameRecord& frame, CheckedCore& core) override {
    const auto& [progress, waits, late, board, corner, zoom] = frame.report;
    const Status& status = frame.status;
    const bool shows_cells = progress.picture_shown && status.population > 0 && !late;
    for (int code = -3; code < Zoom::codes; ++code) {
      for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
        goal(fmt::format("zoom code {} with edges {}", code, static_cast<int>(edges)),
             shows_cells && zoom.code == code && status.edges == edges);
      }
    }
    goal("a board of one word", shows_cells && board.width == 64);
    goal("a board of several bursts to a row", shows_cells && board.width > 64 * 64);
    goal("a board lower than a margin", shows_cells && board.height < 3);
    goal("a picture behind the board", status.generation < progress.board_generation);
    goal("a picture behind the view", shows_cells && zoom != status.zoom);
    goal("a late picture", late);
    goal("a stroke that outlasts its frame", progress.pen_busy);
    goal("a rate",
         status.settings.rate > 0 && progress.board_generation > before_.board_generation);
    goal("two pictures in a frame",
         static_cast<std::uint8_t>(progress.pictures_begun - before_.pictures_begun) == 2);
    goal("a showpiece", shows_cells && status.showpiece != 0);
    goal("following", shows_cells && status.settings.follow && corner != corner_before_);
    goal("a save", frame.saved.has_value());

    // The frame opened during a pass.
    const bool in_pass =
        (frame.signal.pins[boundary_clock + 32] & sim::pin_stepping) != 0 && !waits;
    const Edit edit = core.model().interaction().edit;
    const auto given = [&](Op op) {
      return std::ranges::any_of(frame.commands, [&](Command command) { return command.op == op; });
    };
    goal("a clear in mid-pass", in_pass && edit == Edit::clear);
    goal("a reseed in mid-pass", in_pass && edit == Edit::reseed);
    goal("a stroke in mid-pass", in_pass && edit == Edit::stroke);
    goal("a load in mid-pass", in_pass && status.activity == Activity::loading);
    goal("a rule in mid-pass", in_pass && given(Op::rule));
    goal("the user's reset in mid-pass", in_pass && given(Op::reset));
    before_ = progress;
    corner_before_ = corner;
  }

 private:
  void goal(const std::string& name, bool reached) { goals_[name] |= reached; }

  std::map<std::string, bool> goals_;
  Progress before_;
  Point corner_before_;
};

class XlRandomControls : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(XlRandomControls, AgreeWithTheModel) {
  const auto [core, batch] = GetParam();
  XlGoals goals;
  const auto run = [&, name = core](std::uint32_t seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Sequence(name, seed, hostile_options(seed), goals).run();
  };
  if (const auto seed = seed_to_replay()) return run(*seed);

  // The ungated core is slower, and is there only to show that the gates change nothing.
  if (core == "xl_ungated") {
    for (int n = 0; n < 15; ++n) run(1000 * batch + n);
    return;
  }
  for (int n = 0; n < 60 || (n < 400 && !goals.missing().empty()); ++n) run(1000 * batch + n);
  EXPECT_EQ(goals.missing(), std::set<std::string>{});
}

std::string name_of_batch(const testing::TestParamInfo<std::tuple<std::string, int>>& test) {
  return fmt::format("{}_{}", std::get<0>(test.param), std::get<1>(test.param));
}

INSTANTIATE_TEST_SUITE_P(, XlRandomControls,
                         testing::Combine(testing::Values("xl", "xl_ungated"), testing::Values(0)),
                         name_of_batch);
INSTANTIATE_TEST_SUITE_P(Long, XlRandomControls,
                         testing::Combine(testing::Values("xl", "xl_ungated"),
                                          testing::Range(1, 9)),
                         name_of_batch);

}  // namespace
}  // namespace life::test
