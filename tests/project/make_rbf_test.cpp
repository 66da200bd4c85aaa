// `make rbf` and `make program`, with the scripts of stand_ins/ in place of Quartus.
#include "project/make_test.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

class MakeRbf : public MakeTest {
 protected:
  void install_quartus(const fs::path& folder) const {
    fs::create_directories(folder);
    fs::copy(repository() / "tests/project/stand_ins", folder);
  }

  const fs::path rbf = clone / "build/quartus/life_de10_nano.rbf";
  const fs::path fpga = home / "fpga";
};

TEST_F(MakeRbf, CompilesReportsAndLoads) {
  install_quartus(bin);
  const Strings sources = files_under(clone / "quartus");
  const Outcome outcome = make({"rbf", "STAGES=8"});
  for (const char* text : {"1,234 / 41,910", "56 / 553", "177.77 MHz  Slow 1100mV 100C", "0.120 ns",
                           "not the one for MiSTer's menu"}) {
    EXPECT_TRUE(says(outcome, text));
  }
  EXPECT_FALSE(contains(outcome.out, "50.0 MHz"));
  EXPECT_TRUE(contains(read_file(rbf), "STAGES = 8\n"));
  EXPECT_EQ(files_under(clone / "quartus"), sources);

  EXPECT_TRUE(says(make({"program"}), "STAGES=8"));
  EXPECT_TRUE(contains(read_file(fpga), "STAGES = 8\n"));
  EXPECT_TRUE(fails(make({"program"}, "STATUS=1"), "USB-Blaster"));
}

TEST_F(MakeRbf, NegativeSlackGivesNoBitstream) {
  install_quartus(bin);
  const Outcome outcome = make({"rbf"}, "SETUP=-0.001");
  EXPECT_TRUE(fails(outcome, "-0.001 ns  Slow 1100mV 100C Model Setup"));
  EXPECT_TRUE(fails(outcome, "fewer STAGES"));
  EXPECT_TRUE(contains(outcome.out, "177.77 MHz"));
  EXPECT_FALSE(fs::exists(rbf));
  EXPECT_TRUE(fails(make({"program"}), "Run make rbf first"));
}

TEST_F(MakeRbf, AFailedCompileKeepsTheOlderBitstream) {
  install_quartus(bin);
  ASSERT_TRUE(says(make({"rbf", "STAGES=4"}), "Wrote"));
  for (const auto& [fault, reason] : {std::pair{"HOLD=-0.2", "-0.2 ns  Fast"},
                                      {"SETUP=N/A", "timing is unchecked"},
                                      {"OMIT=sta.summary", "the design is unchecked"},
                                      {"OMIT=rbf", "wrote no"},
                                      {"STATUS=3", "Quartus failed"}}) {
    const Outcome outcome = make({"rbf"}, fault);
    EXPECT_TRUE(fails(outcome, reason));
    EXPECT_TRUE(fails(outcome, "STAGES=4, is kept"));
    EXPECT_TRUE(contains(read_file(rbf), "STAGES = 4\n")) << fault;
  }
  EXPECT_TRUE(says(make({"program"}), "STAGES=4"));
  EXPECT_TRUE(contains(read_file(fpga), "STAGES = 4\n"));
}

TEST_F(MakeRbf, ABitstreamOfOtherSourcesOrAnotherSizeIsNotLoaded) {
  install_quartus(bin);
  ASSERT_TRUE(says(make({"rbf"}), "Wrote"));
  EXPECT_TRUE(fails(make({"program", "STAGES=8"}), "The bitstream has"));
  write_file(clone / "rtl/life_core.sv", "edited");
  EXPECT_TRUE(fails(make({"program"}), "The sources have changed"));
  EXPECT_FALSE(fs::exists(fpga));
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
