// `make mister`, into folders that stand in for a copy of the template.
#include <algorithm>
#include <stdexcept>

#include "life/core/schedule.hpp"
#include "project/make_test.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

class MakeMister : public MakeTest {
 protected:
  [[nodiscard]] Outcome run(const std::string& setting = "XL=0",
                            const std::string& before = "") const {
    return make({"mister", "DEST=" + dest.string(), setting}, before);
  }

  void put(const std::string& name, const std::string& text) const {
    fs::create_directories((dest / name).parent_path());
    write_file(dest / name, text);
  }

  [[nodiscard]] Outcome advice() const {
    return Process({"tools/boards/mister_advice.sh", dest, "Life"}, clone).wait();
  }

  // Every name and every byte.
  [[nodiscard]] static std::string contents(const fs::path& folder) {
    std::string all;
    for (const std::string& name : files_under(folder)) all += name + read_file(folder / name);
    return all;
  }

  // The ports that Life.sv expects, as Verilog.
  [[nodiscard]] static std::string port_list() {
    std::string text = "/* output OLD, */\n`ifdef EXTRA\noutput EXTRA_PORT,\n`endif\n";
    for (const Strings& line : matches(source("mister/emu_ports.txt"), R"(^(\w+) +(\w+) +(.*))")) {
      const std::string range = "[" + std::to_string(std::stoi(line[2]) - 1) + ":0] ";
      for (const std::string& name : split(line[3], ' ')) {
        text += line[1] + "\t" + (line[2] == "1" ? "" : range) + name + ", // input X\r\n";
      }
    }
    return text;
  }

  const fs::path dest = home / "cores/it's $HOME, `a` \"core\" *";
};

TEST_F(MakeMister, WritesAWholeCoreIntoANewFolderAndSaysWhatComesNext) {
  const Outcome outcome = run("STAGES=8");
  EXPECT_TRUE(says(outcome, "There is no sys/ yet"));
  EXPECT_TRUE(says(outcome, "quartus_sh --flow compile Template"));
  EXPECT_EQ(matches(outcome.out, R"(Template\.rbf .* _Other/Life_20[0-9]{6}\.rbf)").size(), 1U);
  EXPECT_EQ(outcome.err, "");
  EXPECT_FALSE(fs::exists(dest / "sys"));
  EXPECT_EQ(read_file(dest / "Life.sv"),
            replaced(source("mister/Life.sv"), "STAGES = 16", "STAGES = 8"));

  // Quartus starts from two lists, and must reach every source.
  Strings reached;
  for (const fs::path list : {"files.qip", "rtl/life.qip", "rtl/pll.qip"}) {
    for (const std::string& name : captures(read_file(dest / list), R"(([^ ]+\.sv)\]?$)")) {
      reached.push_back(list.parent_path() / name);
    }
  }
  std::sort(reached.begin(), reached.end());
  EXPECT_EQ(reached, files_under(dest, ".sv"));
  EXPECT_EQ(read_file(dest / "rtl/life_core.sv"), source("rtl/life_core.sv"));
  EXPECT_EQ(read_file(dest / "Life.sdc"), source("mister/Life.sdc"));

  EXPECT_GE(files_under(dest / "games/Life", ".rle").size(), 13U);
  EXPECT_EQ(read_file(dest / "games/Life/blank.rle"), source("examples/blank.rle"));
}

TEST_F(MakeMister, WritesTheXlCoreUnderItsOwnName) {
  ASSERT_TRUE(says(run(), "_Other/Life_"));
  const Outcome outcome = make({"mister", "DEST=" + dest.string(), "XL=1", "STAGES=29"});
  for (const char* text :
       {"XL=1 STAGES=29", "_Other/LifeXL_20", "games/LifeXL ", "Choose LifeXL "}) {
    EXPECT_TRUE(says(outcome, text));
  }

  std::string top = source("mister/Life.sv");
  for (const auto& [from, to] : {std::pair{"XL     = 0", "XL     = 1"},
                                 {"WIDTH  = 2200", "WIDTH  = 2240"},
                                 {"LANES  = 200", "LANES  = 64"},
                                 {"STAGES = 16", "STAGES = 29"},
                                 {"TRAILS = 1", "TRAILS = 0"},
                                 {"life_menu::ITEMS", "life_menu::XL_ITEMS"}}) {
    top = replaced(top, from, to);
  }
  EXPECT_EQ(read_file(dest / "Life.sv"), top);
  EXPECT_EQ(files_under(dest / "games/LifeXL"), files_under(clone / "examples", ".rle"));
  EXPECT_EQ(files_under(dest / "games/Life"), Strings{});
  EXPECT_EQ(files_under(dest, ".orig"), Strings{});
}

TEST_F(MakeMister, RunAgainItUpdatesItsOwnFilesAndLosesNoneOfTheUsers) {
  put("sys/emu_ports.vh", port_list());
  put("files.qip", "the template's");
  put("games/Life/mine.rle", "o!");
  const std::string framework = contents(dest / "sys");
  ASSERT_TRUE(says(run("STAGES=4"), "Kept the old files.qip as files.qip.orig"));

  put("files.qip", "edited");
  fs::remove(clone / "examples/acorn.rle");
  const Outcome outcome = make({"mister", "DEST=~/" + dest.lexically_relative(home).string()});
  EXPECT_TRUE(says(outcome, "STAGES=16"));
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(read_file(dest / "Life.sv"), source("mister/Life.sv"));
  EXPECT_EQ(files_under(dest, ".orig"), (Strings{"files.qip.2.orig", "files.qip.orig"}));
  EXPECT_EQ(read_file(dest / "files.qip.orig"), "the template's");
  EXPECT_EQ(read_file(dest / "files.qip.2.orig"), "edited");
  EXPECT_FALSE(fs::exists(dest / "games/Life/acorn.rle"));
  EXPECT_TRUE(fs::exists(dest / "games/Life/mine.rle"));
  EXPECT_EQ(contents(dest / "sys"), framework);
}

TEST_F(MakeMister, AFailureReplacesNothing) {
  put("Life.sv", "old");
  put("games/Life/blank.rle/in the way", "");
  const std::string before = contents(dest);

  // As on a full disk, a file of more than 8 KiB is cut short.
  EXPECT_TRUE(fails(run("XL=0", "trap '' XFSZ; ulimit -f 16;"), "No file was replaced"));
  EXPECT_EQ(contents(dest), before);
  EXPECT_TRUE(fails(run(), "blank.rle is a folder"));
  EXPECT_EQ(contents(dest), before);
}

TEST_F(MakeMister, RefusesAWrongPlaceOrSize) {
  put("sys/sys_top.v", "");
  write_file(home / "file", "");
  fs::create_directory_symlink(clone, home / "link");
  const std::string before = contents(clone) + contents(dest);

  EXPECT_TRUE(fails(make({"mister"}), "make mister DEST="));
  for (const char* place : {"DEST=.", "DEST=mister", "DEST=new/../rtl/x", "DEST=../link"}) {
    EXPECT_TRUE(fails(make({"mister", place}), "among this repository's sources")) << place;
  }
  EXPECT_TRUE(fails(make({"mister", "DEST=../file"}), "is a file"));
  EXPECT_TRUE(fails(make({"mister", "DEST=../file/core"}), "Cannot write in"));
  EXPECT_TRUE(fails(make({"mister", "DEST=" + (dest / "sys").string()}), "is the framework"));
  EXPECT_TRUE(fails(run("STAGES=0"), "STAGES must be 1 to 64"));
  EXPECT_TRUE(fails(run("LANES=64"), "LANES must divide"));
  EXPECT_TRUE(fails(run("XL=yes"), "XL must be 0 or 1"));
  for (const auto& [setting, reason] : {std::pair{"STAGES=0", "STAGES must be 1 to 29"},
                                        {"STAGES=100", "STAGES must be 1 to 29"},
                                        {"STAGES=30", "at least 497 M10K blocks"},
                                        {"STAGES=33", "Use STAGES=29 or fewer"},
                                        {"BOARD=640x480", "takes no BOARD or LANES"},
                                        {"LANES=64", "takes no BOARD or LANES"}}) {
    EXPECT_TRUE(fails(make({"mister", "DEST=" + dest.string(), "XL=1", setting}), reason));
  }
  EXPECT_TRUE(contents(clone) + contents(dest) == before);
}

TEST_F(MakeMister, RefusesABoardThatCannotFitBesideTheFramework) {
  // 394 blocks of cells, 100 of tables, and the framework's 59.
  EXPECT_TRUE(fails(run("BOARD=2200x1834"), "at least 495 M10K blocks"));
  EXPECT_TRUE(fails(run("BOARD=4000x2000"), "framework takes 59"));
  // The ages take 63 more.
  EXPECT_TRUE(fails(run("BOARD=2200x1541"), "at least 495 M10K blocks"));
  EXPECT_TRUE(fails(run("BOARD=2200x1833"), "Use TRAILS=0"));
  EXPECT_TRUE(fails(run("TRAILS=no"), "TRAILS must be 0 or 1"));
  EXPECT_FALSE(fs::exists(dest));
  EXPECT_TRUE(says(run("BOARD=2200x1540"), "Wrote the core"));
  EXPECT_TRUE(
      says(make({"mister", "DEST=" + dest.string(), "BOARD=2200x1833", "TRAILS=0"}), "TRAILS=0"));
  EXPECT_NE(read_file(dest / "Life.sv").find("TRAILS = 0"), std::string::npos);
}

// Quartus passes over a macro or a path that matches nothing.
TEST_F(MakeMister, ExportsItsSettingsAndWhatTheyName) {
  ASSERT_TRUE(says(run(), "output_files/life_timing.txt"));
  const std::string list = read_file(dest / "files.qip");
  EXPECT_EQ(captures(list, R"-(^set_global_assignment -name VERILOG_MACRO "MISTER_(\w+)=1"$)-"),
            (Strings{"DISABLE_ADAPTIVE", "DISABLE_ALSA", "DISABLE_YC", "DOWNSCALE_NN"}));

  const Strings scripts =
      captures(list, "^set_global_assignment -name TIMEQUEST_REPORT_SCRIPT (.*)");
  ASSERT_EQ(scripts.size(), 1U);
  EXPECT_EQ(read_file(dest / scripts[0]), source("mister/life_timing.tcl"));

  std::string top = read_file(dest / "Life.sv");
  std::ranges::replace(top, '\n', ' ');
  const Strings instances = captures(top, R"(life_mister #\([^;]*\) (\w+) \()");
  ASSERT_EQ(instances.size(), 1U);
  const std::string path = "life_mister:" + instances[0] + "|*";
  EXPECT_TRUE(contains(list, "AUTO_SHIFT_REGISTER_RECOGNITION OFF -to \"*" + path + "\""));
  EXPECT_TRUE(contains(read_file(dest / scripts[0]), "{*|" + path + "}"));
}

TEST_F(MakeMister, RefusesJustTheSizesThatHaveNoSchedule) {
  std::string sizes;
  std::string expected;
  for (const int lanes : {5, 25, 40, 64}) {
    for (const int stages : {1, 13, 21, 64}) {
      for (int height = 64; height < 2000; height += 3) {
        sizes += "2200 " + std::to_string(height) + " " + std::to_string(lanes) + " " +
                 std::to_string(stages) + "\n";
        try {
          const Schedule schedule({.board = {2200, height}, .lanes = lanes, .stages = stages});
          expected += '+';
        } catch (const std::invalid_argument&) {
          expected += '-';
        }
      }
    }
  }
  write_file(home / "sizes", sizes);
  const Outcome outcome = Process({"awk", "-f", "tools/boards/broken_condition.awk", "H_FRONT=88",
                                   "H_SYNC=44", "H_BACK=148", "H_ACTIVE=1920", "V_FRONT=4",
                                   "V_SYNC=5", "V_BACK=36", "PIXEL_CLOCKS=1", home / "sizes"},
                                  clone)
                              .wait();
  std::string verdicts;
  for (const std::string& line : split(outcome.out, '\n')) verdicts += line.empty() ? '+' : '-';
  verdicts.pop_back();
  EXPECT_EQ(verdicts, expected);
}

TEST_F(MakeMister, WarnsOfAnotherPortList) {
  put("sys/sys_top.v", "");
  EXPECT_TRUE(contains(advice().err, "an older framework"));
  put("sys/emu_ports.vh", port_list());
  EXPECT_EQ(advice().err, "");

  std::string ports = replaced(port_list(), "[45:0] HPS_BUS", "[48:0] HPS_BUS");
  ports = replaced(replaced(ports, "VGA_F1", "VGA_F2"), "input\tRESET", "output RESET");
  put("sys/emu_ports.vh", ports);
  const Outcome outcome = run();
  EXPECT_TRUE(says(outcome, "Wrote the core"));
  for (const char* difference : {"HPS_BUS is an inout of width 49, not an inout of width 46",
                                 "VGA_F1 is missing", "VGA_F2 is new", "RESET is an output"}) {
    EXPECT_TRUE(contains(outcome.err, difference));
  }
}

TEST_F(MakeMister, NamesTheProjectAndTheRbfAsTheFolderHasThem) {
  put("Mine.qpf", "PROJECT_REVISION = \"Fast\"\r\n");
  put("Mine_Q13.qpf", "PROJECT_REVISION = \"Old\"\n");
  EXPECT_TRUE(says(advice(), "--flow compile Mine\n"));
  EXPECT_TRUE(says(advice(), "output_files/Fast.rbf"));
}

}  // namespace
}  // namespace life::test
