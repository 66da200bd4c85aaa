// `life verify` must be able to fail. This `life` has a wrong Conway stage and a sound table stage.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "output/fst.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

using testing::ContainsRegex;

Outcome verify_at_speed(const std::string& speed, const TempFolder& folder) {
  return Process({FAULTY_LIFE, "verify", "--soup", "1", "--frames", "2", "--speed", speed},
                 folder.path())
      .wait();
}

TEST(PlantedFault, StaysHiddenWhileOnlyTheTableStageRuns) {
  const TempFolder folder;
  EXPECT_EQ(verify_at_speed("1", folder).status, 0);
}

TEST(PlantedFault, IsTracedToItsCellAtOtherZooms) {
  for (const auto& [zoom, half_pixels] : {std::pair{"1/2", 1}, std::pair{"16", 32}}) {
    const TempFolder folder;
    const Outcome outcome = Process({FAULTY_LIFE, "verify", "--soup", "1", "--frames", "2",
                                     "--speed", "4", "--plain", "--zoom", zoom, "--view", "61,45"},
                                    folder.path())
                                .wait();
    ASSERT_EQ(outcome.status, 1) << outcome.err;
    const std::size_t place = outcome.out.find("pixel ");
    ASSERT_NE(place, std::string::npos) << outcome.out;
    int x = 0;
    int y = 0;
    char comma = 0;
    std::istringstream(outcome.out.substr(place + 6)) >> x >> comma >> y;
    const std::string cell = std::to_string((61 + 2 * x / half_pixels) % 64) + "," +
                             std::to_string((45 + 2 * y / half_pixels) % 48);
    EXPECT_THAT(outcome.out, testing::HasSubstr("generation 4, cell " + cell + "\n"));
  }
}

TEST(PlantedFault, IsExplainedAndCanBeReplayed) {
  const TempFolder folder;
  const Outcome outcome = verify_at_speed("4", folder);
  ASSERT_EQ(outcome.status, 1) << outcome.err;
  EXPECT_THAT(outcome.out, ContainsRegex("differ in frame [0-9]+, at its clock [0-9]+"));
  EXPECT_THAT(outcome.out,
              ContainsRegex("pixel [0-9]+,[0-9]+ shows generation 4, cell [0-9]+,[0-9]+"));

  const std::filesystem::path report = folder.path() / "life-mismatch";
  const std::string expected = read_file(report / "expected.png");
  EXPECT_NE(expected, read_file(report / "actual.png"));
  EXPECT_NE(expected, read_file(report / "difference.png"));

  const std::string command = outcome.out.substr(outcome.out.rfind(FAULTY_LIFE));
  const Outcome replay = Process({"/bin/sh", "-c", command}, folder.path()).wait();
  EXPECT_EQ(replay.status, 1);
  EXPECT_EQ(replay.out.substr(0, replay.out.find('\n')),
            outcome.out.substr(0, outcome.out.find('\n')));
  EXPECT_TRUE(sim::is_whole_fst(report / "replay.fst"));
}

}  // namespace
}  // namespace life::test
