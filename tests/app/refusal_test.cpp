// Bad usage and bad input: exit status 2 and one line that says why, before any slow work.
#include "life_test.hpp"
#include "support/cases.hpp"

namespace life::test {
namespace {

using Refusal = LifeTest;

// A run that would not end, were it begun.
const std::string endless = "run --gens 100000000000 ";

TEST_F(Refusal, OfUsage) {
  expect_refusal("", {"view, run, record, verify"});
  expect_refusal("glider.rle", {"glider.rle", "expected a command"});
  expect_refusal("run", {"--gens"});
  expect_refusal("record --frames 1", {"--out"});
  expect_refusal("verify", {"--frames"});
  expect_refusal(endless + "--fast", {"--fast", "life run --help"});
  expect_refusal(endless + "a.rle b.rle", {"b.rle"});
  expect_refusal(endless + "a.rle --soup 2", {"FILE", "--soup"});
  expect_refusal(endless + "a.rle --density 30%", {"--density"});
  expect_refusal(endless + "--board unbounded --edges dead", {"--edges", "unbounded"});
  expect_refusal(endless + "--zoom 1/256", {"1/128", "--board unbounded"});
  expect_refusal(endless + "--trace-from 5", {"--trace"});
  expect_refusal(endless + "--out", {"--out", "empty"}, {""});
}

TEST_F(Refusal, NotOfHelpOrVersion) {
  EXPECT_THAT(succeed("--help").out, testing::HasSubstr("record"));
  EXPECT_THAT(succeed("record --help").out, testing::HasSubstr("--speed"));
  EXPECT_THAT(succeed("--version").out, testing::StartsWith("life "));
}

TEST_F(Refusal, OfValuesNamesTheOptionAndTheValue) {
  for (const std::string option : {"--gens -1",
                                   "--gens 0x10",
                                   "--gens 1.5e0",
                                   "--gens 1,5",
                                   "--gens 2^64",
                                   "--gens 1e",
                                   "--density 0.1%",
                                   "--density 99.9%",
                                   "--gens 281474976710656",
                                   "--soup -1",
                                   "--soup 4294967296",
                                   "--threads 0",
                                   "--density 101%",
                                   "--density -0.1",
                                   "--density nan",
                                   "--board 10",
                                   "--board 0x10",
                                   "--board 10x65537",
                                   "--board endless",
                                   "--edges klein",
                                   "--rule B9/S23",
                                   "--rule B3/S23:K8,8",
                                   "--rule B3/S23:T70000,8",
                                   "--speed -1",
                                   "--speed 1/0",
                                   "--speed .",
                                   "--speed 99999999",
                                   "--speed 0.00000001",
                                   "--view 5",
                                   "--view 1.5,2",
                                   "--zoom 3",
                                   "--zoom 1/3",
                                   "--zoom 128",
                                   "--zoom 0",
                                   "--theme plaid",
                                   "--tool puffer",
                                   "--brush 3",
                                   "--turn 45",
                                   "--cursor 1920,0",
                                   "--cursor -1,0",
                                   "--rule B3/S2x",
                                   "--rule MAPAAAA",
                                   "--engine abacus",
                                   "--speed 1.5/s",
                                   "--speed /s"}) {
    expect_refusal(endless + option, {option + ": "});
  }
  expect_refusal("record --out frames --frames 0", {"--frames 0"});
}

TEST_F(Refusal, OfAnEngineNamesOneThatCan) {
  expect_refusal(endless + "--engine simd --board unbounded", {"topology", "sparse"});
  expect_refusal(endless + "--engine rtl --board unbounded", {"topology", "sparse"});
  expect_refusal("record --frames 1 --out frames --engine rtl --zoom 1/4",
                 {"1/2", "--engine simd"});
  expect_refusal("verify --frames 1 --engine reference", {"--engine rtl"});
  expect_refusal(endless + "--trace a.fst", {"--trace", "--engine rtl"});
}

TEST_F(Refusal, OfWhatTheClassicEngineLacks) {
  write("g.rle", glider_rle);
  for (const std::string option :
       {"g.rle", "--rule B36/S23", "--board 64x64", "--edges torus", "--view 1,0", "--zoom 2",
        "--theme light", "--show", "--speed 2", "--speed max"}) {
    expect_refusal("record --frames 1 --out frames --engine classic " + option,
                   {"classic", "--engine reference"});
  }
}

TEST_F(Refusal, OfEachBadCaseNamesFileAndCause) {
  int refused = 0;
  for (const Case& row : all_cases()) {
    if (row.cause == Cause::none) continue;
    expect_refusal(endless + "--engine simd",
                   {row.path.string() + ": ", std::string(to_string(row.cause)) + ": "},
                   {row.path.string()});
    ++refused;
  }
  EXPECT_GT(refused, 0);
}

TEST_F(Refusal, OfABadFileNamesThePlaceInEveryCommand) {
  write("bad.rle", "x = 3, y = 3\nbo$2b?!");
  for (const std::string line :
       {"view", "run --gens 1", "record --frames 1 --out frames", "verify --frames 1"}) {
    expect_refusal(line + " bad.rle", {"bad.rle: line 2, column 6: format: "});
  }
}

TEST_F(Refusal, OfInputThatCannotBeRead) {
  std::filesystem::create_directory(path("folder"));
  write("huge.rle", "");
  std::filesystem::resize_file(path("huge.rle"), (256 << 20) + 1);
  expect_refusal(endless + "missing.rle", {"missing.rle", "No such file"});
  expect_refusal(endless + "folder", {"folder", "directory"});
  expect_refusal(endless + "huge.rle", {"huge.rle", "too large", "256 MiB"});
}

TEST_F(Refusal, OfOutputThatCannotBeWritten) {
  std::filesystem::create_directory(path("folder.rle"));
  write("file", "");
  expect_refusal(endless + "--out a.txt", {"a.txt", ".rle"});
  expect_refusal(endless + "--out missing/a.rle", {"missing/a.rle", "cannot write"});
  expect_refusal(endless + "--out folder.rle", {"folder.rle", "directory"});
  expect_refusal(endless + "--engine rtl --trace missing/a.fst", {"missing/a.fst"});
  expect_refusal("record --frames 1 --out file", {"file", "folder"});
}

TEST_F(Refusal, KeepsNamesAndContentsFromSteeringTheTerminal) {
  const std::string name = "a\x1B[2J\n.rle";
  write(name, "x = 1, y = 1, rule = \x1B]0;title\x07\no!");
  expect_refusal(endless, {"a\\x1B[2J\\x0A.rle"}, {name});
  EXPECT_EQ(life(endless, {name}).err.find_first_of("\x1B\x07"), std::string::npos);
}

}  // namespace
}  // namespace life::test
