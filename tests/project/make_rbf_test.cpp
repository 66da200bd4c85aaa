// `make rbf` and `make program`, with the scripts of stand_ins/ in place of Quartus.
#include <csignal>

#include "project/make_test.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

class MakeRbf : public MakeTest {
 protected:
  // Those compiled since the last call.
  [[nodiscard]] std::string seeds() const {
    std::string tried = read_file(home / "seeds");
    fs::remove(home / "seeds");
    return tried;
  }

  // An engine on PATH, and an image with Quartus in it.
  void install_image(const char* engine) const {
    install_quartus(home / "images/my-quartus/bin");
    fs::copy(repository() / "tests/project/stand_ins/docker", bin / engine);
  }

  const fs::path rbf = clone / "build/quartus/life_de10_nano.rbf";
  const fs::path reports = clone / "build/quartus/work/quartus/output_files";
  const fs::path fpga = home / "fpga";
};

TEST_F(MakeRbf, CompilesReportsAndLoads) {
  install_quartus(bin);
  const Strings sources = files_under(clone / "quartus");
  const Outcome outcome = make({"rbf", "STAGES=8"});
  for (const char* text : {"1,234 / 41,910", "56 / 553", "177.77 MHz  Slow 1100mV 100C", "0.120 ns",
                           "runs at 148.5 MHz", "not the one for MiSTer's menu"}) {
    EXPECT_TRUE(says(outcome, text));
  }
  EXPECT_FALSE(contains(outcome.out, "50.0 MHz"));
  EXPECT_TRUE(contains(read_file(rbf), "STAGES = 8,"));
  EXPECT_EQ(seeds(), "1\n");
  EXPECT_EQ(files_under(clone / "quartus"), sources);

  const Outcome loading = make({"program"});
  EXPECT_TRUE(says(loading, "STAGES=8"));
  EXPECT_EQ(loading.err, "");
  EXPECT_TRUE(contains(read_file(fpga), "STAGES = 8,"));
  EXPECT_TRUE(fails(make({"program"}, "STATUS=1"), "USB-Blaster"));
}

TEST_F(MakeRbf, NegativeSlackGivesNoBitstream) {
  install_quartus(bin);
  const Outcome outcome = make({"rbf"}, "SETUP=-0.001");
  EXPECT_TRUE(fails(outcome, "-0.001 ns  Slow 1100mV 100C Model Setup"));
  EXPECT_TRUE(fails(outcome, "Next: make rbf BOARD=2200x1125 LANES=200 STAGES=16 VIDEO=1080p30"));
  EXPECT_FALSE(contains(outcome.err, "fewer STAGES"));
  EXPECT_EQ(seeds(), "1\n2\n3\n4\n");
  EXPECT_TRUE(contains(outcome.out, "177.77 MHz"));
  EXPECT_FALSE(fs::exists(rbf));
  EXPECT_TRUE(fails(make({"program"}), "Run make rbf first"));

  EXPECT_TRUE(fails(make({"rbf", "VIDEO=1080p30"}, "SETUP=-1"), "Next: try fewer STAGES"));
}

TEST_F(MakeRbf, TriesFurtherSeedsOnlyAfterANearMiss) {
  install_quartus(bin);
  EXPECT_TRUE(fails(make({"rbf"}, "SETUP='-0.501 0.3'"), "VIDEO=1080p30"));
  EXPECT_EQ(seeds(), "1\n");

  // SEED= is for make mutate.
  EXPECT_TRUE(says(make({"rbf", "SEED=9"}, "SETUP='-0.500 -0.9 0.000 0.3'"), "and seed 3:"));
  EXPECT_EQ(seeds(), "1\n2\n3\n");
  EXPECT_TRUE(contains(read_file(rbf), "seed 3"));

  const fs::path qsf = clone / "quartus/life_de10_nano.qsf";
  EXPECT_EQ(read_file(qsf), source("quartus/life_de10_nano.qsf"));
  write_file(qsf, replaced(read_file(qsf), "SEED 1", "SEED 7"));
  EXPECT_TRUE(fails(make({"rbf"}, "HOLD=-0.1"), "Timing is not met"));
  EXPECT_EQ(seeds(), "7\n8\n9\n10\n");
}

TEST_F(MakeRbf, KeepsTheBestMissOnlyWhenToldToAndSaysSoWhenLoadingIt) {
  install_quartus(bin);
  const std::string slacks = "SETUP='-0.3 -0.05 -0.2 -0.1'";
  EXPECT_TRUE(fails(make({"rbf", "ALLOW_NEGATIVE_SLACK=yes"}, slacks), "must be 0 or 1"));
  EXPECT_TRUE(fails(make({"rbf", "ALLOW_NEGATIVE_SLACK=0"}, slacks), "ALLOW_NEGATIVE_SLACK=1"));
  EXPECT_FALSE(fs::exists(rbf));

  const Outcome outcome = make({"rbf", "ALLOW_NEGATIVE_SLACK=1"}, slacks);
  EXPECT_TRUE(says(outcome, "Wrote"));
  EXPECT_TRUE(contains(outcome.err, "keeping a bitstream that missed timing"));
  EXPECT_TRUE(contains(read_file(rbf), "seed 2"));
  EXPECT_TRUE(contains(read_file(reports / "life_de10_nano.sta.summary"), "-0.05"));
  EXPECT_TRUE(contains(make({"program"}).err, "missed timing, with a slack of -0.05 ns"));
  EXPECT_TRUE(contains(read_file(fpga), "seed 2"));

  EXPECT_TRUE(fails(make({"rbf", "ALLOW_NEGATIVE_SLACK=1"}, "IN_LOGIC=queue"), "from logic"));
  ASSERT_TRUE(says(make({"rbf", "ALLOW_NEGATIVE_SLACK=1"}), "Wrote"));
  EXPECT_EQ(make({"program"}).err, "");
}

TEST_F(MakeRbf, NamesEachMemoryThatBecameLogic) {
  install_quartus(bin);
  const Strings all{"life_ram:g_bank[1].ram", "life_ram:g_bank[1].ram_too", "life_ddr_queue:queue"};
  for (const auto& [fault, memories] : {std::pair{"IN_LOGIC='ram$'", Strings{all[0]}},
                                        {"IN_LOGIC=queue", {all[2]}},
                                        {"IN_LOGIC=queue STATUS=3", {all[2]}},
                                        {"IN_LOGIC=.", all}}) {
    const Outcome outcome = make({"rbf"}, fault);
    EXPECT_TRUE(fails(outcome, "from logic, not from RAM"));
    EXPECT_EQ(captures(outcome.err, R"(1200 registers  life_de10_nano:life\|(.*))"), memories);
    EXPECT_EQ(seeds(), "1\n");
    EXPECT_FALSE(fs::exists(rbf));
  }
}

TEST_F(MakeRbf, RefusesABoardThatCannotFitWithoutCompilingIt) {
  install_quartus(bin);
  // 453 blocks of cells, and 100 of tables.
  EXPECT_TRUE(fails(make({"rbf", "BOARD=2200x2109"}), "needs at least 554 M10K blocks"));
  EXPECT_FALSE(fs::exists(home / "seeds"));
  EXPECT_TRUE(fails(make({"rbf", "BOARD=2200x2108"}), "Use TRAILS=0"));
  EXPECT_TRUE(says(make({"rbf", "BOARD=2200x2108", "TRAILS=0"}), "Wrote"));
}

TEST_F(MakeRbf, BuildsTheStagesForARule) {
  install_quartus(bin);
  for (const char* rule :
       {"RULE=B03/S23", "RULE=B2a/S23", "RULE=B3/S9", "RULE=HighLife", "RULE="}) {
    EXPECT_TRUE(fails(make({"rbf", rule}), "RULE must be birth and survival counts")) << rule;
  }
  ASSERT_TRUE(says(make({"rbf", "RULE=B36/S23"}), "RULE=B36/S23"));
  EXPECT_TRUE(contains(read_file(rbf), "RULE   = " + std::to_string(512 * 0b1100 + 0b1001000)));
  EXPECT_TRUE(fails(make({"program", "RULE=B3/S23"}), "The bitstream has"));
  EXPECT_TRUE(says(make({"program", "RULE=B36/S23"}), "Loaded"));
}

TEST_F(MakeRbf, AFailedCompileKeepsTheOlderBitstream) {
  install_quartus(bin);
  ASSERT_TRUE(says(make({"rbf", "STAGES=4"}), "Wrote"));
  for (const auto& [fault, reason] : {std::pair{"HOLD=-0.2", "-0.2 ns  Fast"},
                                      {"SETUP=N/A", "timing is unchecked"},
                                      {"OMIT=sta.summary", "the design is unchecked"},
                                      {"OMIT=map.rpt", "the design is unchecked"},
                                      {"IN_LOGIC='no table'", "the RAMs are unchecked"},
                                      {"IN_LOGIC=queue", "from logic"},
                                      {"OMIT=rbf", "wrote no"},
                                      {"STATUS=3", "Quartus failed"}}) {
    const Outcome outcome = make({"rbf"}, fault);
    EXPECT_TRUE(fails(outcome, reason));
    EXPECT_TRUE(fails(outcome, "STAGES=4 VIDEO=1080p60, is kept"));
    EXPECT_TRUE(contains(read_file(rbf), "STAGES = 4,")) << fault;
  }
  EXPECT_TRUE(says(make({"program"}), "STAGES=4"));
  EXPECT_TRUE(contains(read_file(fpga), "STAGES = 4,"));
}

TEST_F(MakeRbf, ABitstreamOfOtherSourcesOrAnotherSizeIsNotLoaded) {
  install_quartus(bin);
  ASSERT_TRUE(says(make({"rbf"}), "Wrote"));
  EXPECT_TRUE(fails(make({"program", "STAGES=8"}), "The bitstream has"));
  EXPECT_TRUE(fails(make({"program", "STAGES=1"}), "Run make rbf STAGES=1"));
  EXPECT_TRUE(fails(make({"program", "VIDEO=1080p30"}), "Run make rbf VIDEO=1080p30"));
  write_file(clone / "rtl/life_core.sv", "edited");
  EXPECT_TRUE(fails(make({"program"}), "The sources have changed"));
  EXPECT_FALSE(fs::exists(fpga));
}

TEST_F(MakeRbf, CompilesAndLoadsAnotherVideoMode) {
  install_quartus(bin);
  EXPECT_TRUE(says(make({"rbf", "STAGES=8", "VIDEO=1080p30"}), "runs at 74.25 MHz"));
  EXPECT_TRUE(fails(make({"program", "VIDEO=1080p60"}), "The bitstream has"));
  EXPECT_TRUE(says(make({"program"}), "VIDEO=1080p30"));
  EXPECT_TRUE(says(make({"program", "VIDEO=1080p30"}), "Loaded"));
  EXPECT_TRUE(contains(read_file(fpga), "FRAME_RATE = 30,"));
}

TEST_F(MakeRbf, CompilesInAContainerAndLeavesNoneBehind) {
  for (const char* engine : {"podman", "docker"}) {
    install_image(engine);
    EXPECT_TRUE(says(make({"rbf", "QUARTUS_IMAGE=my-quartus"}, "SETUP='-0.1 0.1'"), "Wrote"));
    EXPECT_TRUE(contains(read_file(rbf), "seed 2"));
    EXPECT_FALSE(fs::exists(home / "container"));
    fs::remove(bin / engine);
    fs::remove(rbf);
    fs::remove_all(home / "images");
  }
}

TEST_F(MakeRbf, SaysWhatIsWrongWithAContainer) {
  EXPECT_TRUE(fails(make({"rbf", "QUARTUS_IMAGE=my-quartus"}), "needs docker or podman"));
  install_image("docker");
  EXPECT_TRUE(fails(make({"rbf", "QUARTUS_IMAGE=--help"}), "not the name of an image"));
  EXPECT_TRUE(fails(make({"rbf", "QUARTUS_IMAGE=typo"}), "cannot make a container"));

  EXPECT_TRUE(fails(make({"rbf", "QUARTUS_IMAGE=my-quartus"}, "STATUS=3"), "Quartus failed"));
  EXPECT_TRUE(fs::exists(reports / "life_de10_nano.map.rpt"));
  EXPECT_FALSE(fs::exists(home / "container"));
  EXPECT_FALSE(fs::exists(rbf));

  if (fs::exists("/opt/intelFPGA_lite") || fs::exists("/opt/intelFPGA")) return;
  fs::create_directory(home / "images/empty");
  EXPECT_TRUE(fails(make({"rbf", "QUARTUS_IMAGE=empty"}), "The image has no quartus_sh"));
}

TEST_F(MakeRbf, AnInterruptedCompileRemovesItsContainer) {
  install_image("docker");
  write_file(
      home / "images/my-quartus/bin/quartus_sh",
      "#!/bin/sh\n: >\"$HOME/began\"\nwhile [ -d \"$HOME/container\" ]; do sleep 0.1; done\n");
  fs::permissions(home / "images/my-quartus/bin/quartus_sh", fs::perms::owner_all);
  Process compile({"/usr/bin/env", "-i", "HOME=" + home.string(), "PATH=" + bin.string(),
                   clone / "tools/boards/in_container.sh", "docker", "my-quartus", "project"},
                  clone / "quartus");
  ASSERT_TRUE(eventually([&] { return fs::exists(home / "began"); }));
  compile.send(SIGTERM);
  EXPECT_TRUE(eventually([&] { return !fs::exists(home / "container"); }));
  EXPECT_NE(compile.wait().status, 0);
}

TEST_F(MakeRbf, FindsQuartusInItsUsualFolderOrWhereTheUserSays) {
  install_quartus(home / "intelFPGA_lite/17.0/quartus/bin");
  EXPECT_TRUE(says(make({"rbf"}), "Wrote"));

  install_quartus(home / "else where/bin");
  fs::create_symlink("/bin/false", bin / "quartus_pgm");
  EXPECT_TRUE(says(make({"program"}, "QUARTUS_ROOTDIR=\"$HOME/else where\""), "Loaded"));
}

TEST_F(MakeRbf, WithoutQuartusSaysWhatToInstallAndWhereItLooked) {
  if (fs::exists("/opt/intelFPGA_lite/17.0") || fs::exists("/opt/intelFPGA/17.0")) {
    GTEST_SKIP() << "a real Quartus is in /opt";
  }
  for (const char* target : {"rbf", "program"}) {
    const Outcome outcome = make({target}, "QUARTUS_ROOTDIR=\"$HOME/typo\"");
    for (const std::string& text :
         Strings{"Install Quartus Prime 17.0 Lite", "Looked on PATH", home / "typo/bin",
                 home / "intelFPGA_lite/17.0/quartus/bin"}) {
      EXPECT_TRUE(fails(outcome, text));
    }
  }
}

}  // namespace
}  // namespace life::test
