// Parameters that cannot work stop the build, with the reason.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace life::test {
namespace {

Outcome elaborate(const Words& parameters) {
  Words words{"/usr/bin/env", "verilator", "--lint-only",  "-Wall",    "lint.vlt",
              "-f",           "files.f",   "--top-module", "life_core"};
  for (const std::string& parameter : parameters) words.push_back("-G" + parameter);
  return Process(words, LIFE_RTL_DIR).wait();
}

// A line is 64 clocks, a slot 3 lines, and the pen needs 6 slots.
Words tiny_core(Words rest_of_frame) {
  rest_of_frame.insert(rest_of_frame.end(),
                       {"WIDTH=8", "HEIGHT=8", "LANES=8", "STAGES=1", "H_FRONT=4", "H_SYNC=4",
                        "H_BACK=8", "H_ACTIVE=48", "V_FRONT=1", "V_SYNC=1"});
  return rest_of_frame;
}

TEST(Parameters, AnImpossibleCombinationIsNamed) {
  const std::vector<std::pair<Words, std::string>> combinations{
      {{"HEIGHT=7"}, "sides_must_be_8_to_16384"},
      {{"WIDTH=7"}, "sides_must_be_8_to_16384"},
      {{"HEIGHT=16385"}, "sides_must_be_8_to_16384"},
      {{"WIDTH=16385"}, "sides_must_be_8_to_16384"},
      {{"LANES=0"}, "LANES_must_be_1_to_512"},
      {{"LANES=513"}, "LANES_must_be_1_to_512"},
      {{"LANES=64"}, "LANES_must_divide_the_board_width"},
      {{"WIDTH=64"}, "LANES_must_divide_the_board_width"},
      {{"STAGES=0"}, "STAGES_must_be_1_to_64"},
      {{"STAGES=65"}, "STAGES_must_be_1_to_64"},
      {{"RULE=6153"}, "no_B0"},
      {{"HEIGHT=15"}, "STAGES_must_not_exceed_a_board_side"},
      {{"WIDTH=15", "LANES=15"}, "STAGES_must_not_exceed_a_board_side"},
      {{"H_FRONT=1", "H_SYNC=1", "H_BACK=13"}, "raster_needs_16_blank_clocks"},
      {{"LANES=1", "STAGES=1"}, "use_more_LANES"},
      {{"WIDTH=1077", "HEIGHT=8", "LANES=1", "STAGES=1"}, "a_row_cannot_be_fetched_in_one_line"},
      {{"LANES=20"}, "a_pass_does_not_fit_in_vertical_blanking"},
      {tiny_core({"V_BACK=17", "V_ACTIVE=46"}), "raster_needs_16_blank_clocks_a_line_and_4200"},
      {tiny_core({"V_BACK=16", "V_ACTIVE=60"}), "vertical_blanking_is_too_short_for_the_pen"},
      {{"H_ACTIVE=4097"}, "picture_sides_must_be_at_most_4096"},
      {{"V_ACTIVE=4097"}, "picture_sides_must_be_at_most_4096"},
      {tiny_core({"V_BACK=40", "V_ACTIVE=32"}), "the_lines_above_the_status_line_must_last_1024"},
      {{"XL=1", "WIDTH=2240"}, "XL_needs_64_LANES"},
      {{"XL=1", "WIDTH=2240", "LANES=64", "STAGES=33"}, "at_most_32_STAGES"},
      {{"XL=1", "LANES=64"}, "a_multiple_of_64"},
      {{"XL=1", "WIDTH=0", "LANES=64"}, "a_multiple_of_64"},
      {{"XL=1", "WIDTH=16448", "LANES=64"}, "a_multiple_of_64"},
      {{"XL=1", "WIDTH=64", "HEIGHT=16385", "LANES=64"}, "a_height_of_1_to_16384"},
      {{"XL=1", "WIDTH=64", "HEIGHT=0", "LANES=64"}, "a_height_of_1_to_16384"},
      {{"XL=1", "WIDTH=64", "LANES=64", "H_ACTIVE=1921"}, "a_picture_of_at_most_1920x2048"},
      {{"XL=1", "WIDTH=64", "LANES=64", "V_ACTIVE=2049"}, "a_picture_of_at_most_1920x2048"},
      {{"PIXEL_CLOCKS=17"}, "PIXEL_CLOCKS_must_be_1_to_16"},
      {{"FRAME_RATE=50"}, "FRAME_RATE_must_be_30_or_60"},
      {{"PATIENCE=1"}, "PATIENCE_must_be_2_to_1024"},
      {{"PATIENCE=1025"}, "PATIENCE_must_be_2_to_1024"}};
  for (const auto& [parameters, reason] : combinations) {
    const Outcome outcome = elaborate(parameters);
    EXPECT_NE(outcome.status, 0) << parameters.front();
    EXPECT_THAT(outcome.err, testing::HasSubstr(reason)) << parameters.front();
  }
}

TEST(Parameters, CombinationsAtTheLimitsBuildWithoutAWarning) {
  for (const Words& parameters : std::vector<Words>{
           {"WIDTH=8", "HEIGHT=8", "LANES=1", "STAGES=1"},
           {"WIDTH=8", "HEIGHT=8", "LANES=8", "STAGES=8"},
           {"WIDTH=256", "HEIGHT=240", "LANES=1", "STAGES=1"},
           {"WIDTH=1076", "HEIGHT=8", "LANES=1", "STAGES=1", "V_BACK=300"},
           {"WIDTH=8", "HEIGHT=16384", "LANES=8", "STAGES=1"},
           {"WIDTH=16384", "HEIGHT=8", "LANES=512", "STAGES=2"},
           {"WIDTH=512", "LANES=512", "STAGES=2"},
           {"XL=1", "WIDTH=16384", "HEIGHT=16384", "LANES=64", "STAGES=32", "V_ACTIVE=2048"},
           {"XL=1", "WIDTH=64", "HEIGHT=1", "LANES=64", "STAGES=1"},
           {"LANES=40", "STAGES=4"},
           {"H_ACTIVE=320", "V_ACTIVE=240", "PIXEL_CLOCKS=16", "SYNC_HIGH=0"},
           {"WIDTH=64", "LANES=16", "STAGES=64"},
           {"H_ACTIVE=4096", "V_ACTIVE=4096", "PATIENCE=1024"},
           tiny_core({"V_BACK=17", "V_ACTIVE=47", "PATIENCE=2"}),
           tiny_core({"V_BACK=40", "V_ACTIVE=33"})}) {
    const Outcome outcome = elaborate(parameters);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
}

}  // namespace
}  // namespace life::test
