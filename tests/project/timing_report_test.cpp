// The exported life_timing.tcl, with mock_timequest.tcl in place of Quartus.
#include "project/make_test.hpp"

namespace life::test {
namespace {

class TimingReport : public MakeTest {
 protected:
  void export_core(Words settings = {}) const {
    settings.insert(settings.begin(), {"mister", "DEST=" + dest.string()});
    ASSERT_TRUE(says(make(settings), "Wrote the core"));
    std::filesystem::create_directory(dest / "output_files");
  }

  [[nodiscard]] Outcome report(const std::string& setup) const {
    return Process({"tclsh", repository() / "tests/project/mock_timequest.tcl", "life_timing.tcl",
                    setup},
                   dest)
        .wait();
  }

  const std::filesystem::path dest = home / "core";
  const std::filesystem::path saved = dest / "output_files/life_timing.txt";
};

TEST_F(TimingReport, GivesBothPartsSlackInTheMessagesAndInAFile) {
  export_core({"XL=1"});
  const Outcome outcome = report("");
  EXPECT_EQ(captures(outcome.out, "^info: Life: Worst slack in the (.*), at "),
            (Strings{"core: 0.412 ns setup", "core: 0.101 ns hold", "framework: 0.250 ns setup",
                     "framework: 0.202 ns hold"}));
  EXPECT_TRUE(says(outcome, "0.250 ns setup, at ascal:ascal|o_r[1]"));
  EXPECT_TRUE(says(outcome, "Life: Timing is met. Next: copy the .rbf"));
  EXPECT_TRUE(says(outcome, "_Other/LifeXL_20"));
  EXPECT_EQ(captures(read_file(saved), "(.+)"), captures(outcome.out, "^info: Life: (.*)"));
}

TEST_F(TimingReport, AdvisesTheSlowerModeWhereItHelpsAndElseAnotherSeed) {
  export_core({"STAGES=8"});
  const char* slower = "run make mister DEST=... BOARD=2200x1125 LANES=200 STAGES=8 VIDEO=1080p30,";
  const char* seed = "change SEED";
  struct Miss {
    const char *path, *slack, *step;
  };
  for (const auto& [path, slack, step] : {
           Miss{"setup $core_node $core_node -0.001", "core: -0.001 ns setup", slower},
           {"setup $core_node $host_node -2.5", "core: -2.5 ns setup", slower},
           {"recovery $host_node $core_node -0.3", "core: -0.3 ns recovery", slower},
           {"setup $host_node $host_node -0.7", "framework: -0.7 ns setup", slower},
           {"setup $scaler_node $scaler_node -0.7", "framework: -0.7 ns setup", seed},
           {"hold $core_node $core_node -0.1", "core: -0.1 ns hold", seed},
           {"removal $host_node $host_node -0.1", "framework: -0.1 ns removal", seed},
       }) {
    const Outcome outcome = report(std::string("path ") + path);
    EXPECT_TRUE(says(outcome, slack));
    EXPECT_EQ(matches(outcome.out, ": -[0-9]").size(), 1U) << outcome.out;
    EXPECT_TRUE(
        says(outcome, std::string("critical_warning: Life: Timing is NOT met. Next: ") + step));
  }
}

TEST_F(TimingReport, AdvisesFewerStagesOnlyForAWideMissInTheSlowestMode) {
  export_core({"VIDEO=1080p30"});
  EXPECT_TRUE(says(report("path setup $core_node $core_node -0.6"), "fewer STAGES"));
  EXPECT_TRUE(says(report("path setup $core_node $core_node -0.4"), "change SEED"));
  EXPECT_TRUE(says(report("path setup $host_node $host_node -0.6"), "change SEED"));
}

TEST_F(TimingReport, LooksAtTheCornersThatTheProjectDoes) {
  export_core();
  const std::string miss = "path setup $core_node $core_node -0.2 cold;";
  EXPECT_TRUE(says(report(miss), "Timing is met"));
  EXPECT_TRUE(says(report(miss + "dict set assignments TIMEQUEST_MULTICORNER_ANALYSIS On"),
                   "core: -0.2 ns setup"));
}

TEST_F(TimingReport, AFaultNeitherFailsTheCompileNorPassesForMetTiming) {
  export_core();
  for (const char* fault : {"rename get_timing_paths {}", "set paths {}", "set keepers {a b}",
                            "set core_clock renamed"}) {
    ASSERT_TRUE(says(report(""), "Timing is met"));
    const Outcome outcome = report(fault);
    EXPECT_TRUE(says(outcome, "warning: Life: Cannot judge the timing")) << fault;
    EXPECT_FALSE(contains(outcome.out + read_file(saved), "Timing is met")) << fault;
  }
  EXPECT_EQ(report("rename post_message {}").status, 0);

  std::filesystem::remove_all(saved.parent_path());
  const Outcome outcome = report("");
  EXPECT_TRUE(says(outcome, "Timing is met"));
  EXPECT_TRUE(says(outcome, "Cannot finish the timing report"));
}

}  // namespace
}  // namespace life::test
