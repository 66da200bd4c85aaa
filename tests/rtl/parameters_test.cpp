// Parameters that cannot work stop the build, with the reason.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/process.hpp"

namespace life::test {
namespace {

Outcome elaborate(const Words& parameters) {
  Words words{"/usr/bin/env", "verilator", "--lint-only",  "-Wall",
              "-f",           "files.f",   "--top-module", "life_core"};
  for (const std::string& parameter : parameters) words.push_back("-G" + parameter);
  return Process(words, LIFE_RTL_DIR).wait();
}

TEST(Parameters, AnImpossibleCombinationIsNamed) {
  const std::vector<std::pair<Words, std::string>> combinations{
      {{"HEIGHT=7"}, "sides_must_be_8_to_16384"},
      {{"LANES=0"}, "LANES_must_be_1_to_512"},
      {{"LANES=550"}, "LANES_must_be_1_to_512"},
      {{"LANES=64"}, "LANES_must_divide_the_board_width"},
      {{"WIDTH=64"}, "LANES_must_divide_the_board_width"},
      {{"STAGES=0"}, "STAGES_must_be_1_to_64"},
      {{"STAGES=65"}, "STAGES_must_be_1_to_64"},
      {{"HEIGHT=15"}, "STAGES_must_not_exceed_a_board_side"},
      {{"H_FRONT=1", "H_SYNC=1", "H_BACK=1"}, "raster_needs_16_blank_clocks"},
      {{"LANES=1", "STAGES=1"}, "use_more_LANES"},
      {{"LANES=20"}, "a_pass_does_not_fit_in_vertical_blanking"}};
  for (const auto& [parameters, reason] : combinations) {
    const Outcome outcome = elaborate(parameters);
    EXPECT_NE(outcome.status, 0) << parameters.front();
    EXPECT_THAT(outcome.err, testing::HasSubstr(reason)) << parameters.front();
  }
}

TEST(Parameters, CombinationsAtTheLimitsBuildWithoutAWarning) {
  for (const Words& parameters :
       std::vector<Words>{{"WIDTH=8", "HEIGHT=8", "LANES=1", "STAGES=1"},
                          {"WIDTH=8", "HEIGHT=8", "LANES=8", "STAGES=8"},
                          {"WIDTH=320", "HEIGHT=240", "LANES=1", "STAGES=1"},
                          {"WIDTH=512", "LANES=512", "STAGES=2"},
                          {"LANES=40", "STAGES=4"},
                          {"WIDTH=64", "LANES=16", "STAGES=64"}}) {
    const Outcome outcome = elaborate(parameters);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
}

}  // namespace
}  // namespace life::test
