// Every row and column of rtl/video_modes.txt reaches what `make mister` and `make rbf` compile.
#include <algorithm>

#include "project/make_test.hpp"

namespace life::test {
namespace {

class VideoModes : public MakeTest {
 protected:
  VideoModes() { install_quartus(bin); }

  [[nodiscard]] std::vector<Strings> table() const {
    std::vector<Strings> rows;
    for (const std::string& line : captures(read_file(table_file), "^([^#].*)")) {
      if (const Strings row = captures(line, R"((\S+))"); !row.empty()) rows.push_back(row);
    }
    return rows;
  }

  void export_core(const std::string& mode, const std::string& xl = "XL=0") {
    ASSERT_TRUE(says(make({"mister", "DEST=../core", xl, "VIDEO=" + mode}), "VIDEO=" + mode));
    emu = read_file(home / "core/Life.sv");
    pll = read_file(home / "core/rtl/life_pll.sv");
  }

  void build(const std::string& mode) {
    export_core(mode);
    ASSERT_TRUE(says(make({"rbf", "VIDEO=" + mode}), "VIDEO=" + mode));
    top = read_file(clone / "build/quartus/life_de10_nano.rbf");
  }

  [[nodiscard]] bool keeps_composite() const {
    return !contains(read_file(home / "core/files.qip"), "MISTER_DISABLE_YC");
  }

  static void expect_parameter(const std::string& verilog, const std::string& name,
                               const std::string& value) {
    EXPECT_EQ(captures(verilog, "integer " + name + " *= ([^,; ]*)"), Strings{value}) << name;
    EXPECT_TRUE(contains(verilog, "(" + name + ")"));
  }

  // Each in Hz, as its digits.
  [[nodiscard]] static Strings pll_outputs(const std::string& verilog) {
    Strings outputs;
    for (const Strings& match :
         matches(verilog, R"(output_clock_frequency[0-9]\("([0-9]+)\.([0-9]{6}) MHz)")) {
      outputs.push_back(match[1] + match[2]);
    }
    return outputs;
  }

  const std::filesystem::path table_file = clone / "rtl/video_modes.txt";
  std::string emu, pll, top;
};

TEST_F(VideoModes, EachValueReachesItsParameterAndThePlls) {
  // No value of this row is a default, so a column that is dropped shows.
  const Strings names = table().front();
  Strings row{"9new"};
  for (std::size_t n = 1; n < names.size(); ++n) {
    row.push_back(std::to_string(std::stoi(table().at(1).at(n)) + 2));
  }
  const auto add_row = [&, rows = read_file(table_file)] {
    std::string line;
    for (const std::string& value : row) line += value + " ";
    write_file(table_file, rows + line + "\n");
  };
  const auto column = [&](const std::string& name) {
    return std::ranges::find(names, name) - names.begin();
  };

  add_row();
  export_core(row[0]);
  EXPECT_EQ(pll_outputs(pll).at(0), row[column("CLOCK_HZ")]);
  for (std::size_t n = 1; n < names.size(); ++n) {
    if (names[n] == "CLOCK_HZ" || names[n] == "SYNC_HIGH" || names[n] == "VIC") continue;
    expect_parameter(emu, names[n], row[n]);
  }

  row[column("PIXEL_CLOCKS")] = "1";  // as HDMI needs
  add_row();
  build(row[0]);
  EXPECT_EQ(pll_outputs(top), Strings{row[column("CLOCK_HZ")]});
  for (std::size_t n = 1; n < names.size(); ++n) {
    if (names[n] != "PIXEL_CLOCKS") expect_parameter(top, names[n], row[n]);
  }
}

TEST_F(VideoModes, MisterRunsASlowModeAtAMultipleOfItsClock) {
  export_core("720p60");
  EXPECT_EQ(pll_outputs(pll), Strings{"74250000"});
  expect_parameter(emu, "PIXEL_CLOCKS", "1");
  export_core("480p60");
  EXPECT_EQ(pll_outputs(pll), Strings{"50400000"});
  expect_parameter(emu, "PIXEL_CLOCKS", "2");
  export_core("240p60", "XL=1");
  EXPECT_EQ(pll_outputs(pll), Strings{"49090908"});
  expect_parameter(emu, "PIXEL_CLOCKS", "8");
}

TEST_F(VideoModes, OnlyFifteenKilohertzKeepsTheCompositeOutput) {
  for (const Strings& row : table()) {
    if (row[0] == "VIDEO") continue;
    export_core(row[0]);
    EXPECT_EQ(keeps_composite(), row[0] == "240p60") << row[0];
  }
}

TEST_F(VideoModes, TheBareBoardTakesOnlyHdmiModes) {
  build("480p60");
  EXPECT_EQ(pll_outputs(top), Strings{"25200000"});
  expect_parameter(top, "SYNC_HIGH", "0");
  EXPECT_TRUE(fails(make({"rbf", "VIDEO=240p60"}), "not an HDMI mode"));
}

TEST_F(VideoModes, TheSourcesStandAtTheDefaultMode) {
  build(table().at(1).at(0));
  EXPECT_EQ(emu, source("mister/Life.sv"));
  EXPECT_EQ(pll, source("mister/pll/life_pll.sv"));
  EXPECT_TRUE(top.starts_with(source("quartus/de10_nano_top.sv")));
}

TEST_F(VideoModes, TheHostHasAClockOfItsOwnOnlyAbove74Megahertz) {
  build("1080p60");
  EXPECT_EQ(pll_outputs(pll), (Strings{"148500000", "74250000"}));
  expect_parameter(pll, "CLOCKS", "2");

  export_core("1080p30", "XL=1");
  EXPECT_EQ(pll_outputs(pll), Strings{"74250000"});
  expect_parameter(pll, "CLOCKS", "1");
  expect_parameter(emu, "FRAME_RATE", "30");
  expect_parameter(emu, "XL", "1");
}

TEST_F(VideoModes, ASizeIsJudgedInItsMode) {
  write_file(
      table_file,
      "VIDEO CLOCK_HZ V_BACK V_FRONT V_SYNC V_ACTIVE H_FRONT H_SYNC H_BACK H_ACTIVE PIXEL_CLOCKS\n"
      "1brief 74250000 1 1 1 1080 88 44 148 1920 1\n");
  EXPECT_TRUE(fails(make({"mister", "DEST=../core"}), "does not fit in vertical blanking"));
  EXPECT_TRUE(fails(make({"rbf"}), "does not fit in vertical blanking"));
}

}  // namespace
}  // namespace life::test
