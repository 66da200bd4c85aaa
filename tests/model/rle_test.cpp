// docs/spec/formats.md, "RLE". Each file goes through both the reader and the model's loader.
#include <gtest/gtest.h>

#include <algorithm>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

using namespace std::string_view_literals;
using Files = std::initializer_list<std::string_view>;

constexpr Size rle_board = small_geometry.board;

class Rle : public SmallCore {
 protected:
  World read(std::string_view text) {
    Reading reading = read_pattern(rle(text), on_board(rle_board));
    World& world = reading.world;
    if (!reading.grid) world.edges = Edges::open;
    frame({edges_command(Edges::torus)});
    EXPECT_EQ(load(rle(text)).fault, Cause::none) << text;
    EXPECT_TRUE(same_world(world, core.world())) << text;
    return world;
  }

  Point corner(std::string_view text) { return read(text).board.live_box().corner; }

  void expect_gliders(Files files) {
    for (const std::string_view text : files) {
      EXPECT_EQ(shape_of(read(text).board),
                (std::vector<Point>{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}))
          << text;
    }
  }

  void expect_header_fault(Cause cause, Files files) { expect_fault(cause, 5, files); }
  void expect_later_fault(Cause cause, Files files) { expect_fault(cause, 0, files); }

 private:
  void expect_fault(Cause cause, std::uint64_t cells_of_glider_left, Files files) {
    for (const std::string_view text : files) {
      EXPECT_EQ(refusal_to_read(rle(text), on_board(rle_board)).cause, cause) << text;
      load(rle(glider));
      const Status status = load(rle(text));
      EXPECT_EQ(status.fault, cause) << text;
      EXPECT_EQ(status.population, cells_of_glider_left) << text;
    }
  }
};

TEST_F(Rle, HeaderRuleAndEndMarkAreOptional) {
  expect_gliders({"bo$2bo$3o!", "1bo$2bo$3o", "$bo$2bo$3o!", "x=3,y=3\nbo$2bo$3o"});
  EXPECT_EQ(read("o!").rule, Rule{});
  EXPECT_EQ(read("x = 3, y = 0").board.population(), 0);
}

TEST_F(Rle, WithNoEndMarkItMustHaveAllItsRows) {
  expect_gliders({"x=3,y=4\nbo$2bo$3o$b", "x=3,y=4\nbo$2bo$3o2$", "x=3,y=9\nbo$2bo$3o!"});
  expect_later_fault(Cause::format, {"x=3,y=4\nbo$2bo$3o", "x=3,y=3\nbo$2bo$\n", "x=3,y=3"});
  EXPECT_TRUE(refusal_to_read(rle("x=3,y=4\nbo$2bo")).says("cut short"));
}

TEST_F(Rle, RowsWithNoMarksAreNotReadAsOneRow) {
  expect_later_fault(Cause::format, {"bob\nbbo\nooo\n", "#C rows\noo.\n.oo"});
}

TEST_F(Rle, OnlyTheReaderTakesCellsOnTheHeadersLineOrAHeaderThatIsTooLarge) {
  for (const char* text : {"x=3,y=3 bo$2bo$3o!", "x = 3, y = 3, rule = B3 / S23 b o$2bo $3o!",
                           "x=3,y=3,rule=Life:T64,48 bo$2bo$3o!", "x=65,y=3\nbo$2bo$3o!",
                           "x=3,y=18446744073709551617\nbo$2bo$3o!"}) {
    EXPECT_EQ(shape_of(world_from_rle(text, rle_board).board), shape_of(read(glider).board))
        << text;
    const Status status = load(rle(text));
    EXPECT_NE(status.fault, Cause::none) << text;
    EXPECT_EQ(status.population, 5) << "the board is kept";
  }
}

TEST_F(Rle, TheHeadersSizeDoesNotLimitTheCells) {
  expect_gliders({"x=1,y=1\nbo$2bo$3o!", "x=64,y=48\nbo$2bo$3o!", "x=0,y=0\nbo$2bo$3o!"});
}

TEST_F(Rle, HeaderSpellings) {
  expect_gliders({" \tx\t=\t3 , y = 3 ,\trule\t= B3/S23 \nbo$2bo$3o!",
                  "X=3,Y=3,RuLe=life\nbo$2bo$3o!", "x=3y=3rule=B3/S23\nbo$2bo$3o!",
                  "x=003 y=3, \nbo$2bo$3o!"});
}

TEST_F(Rle, AnythingElseInTheHeaderIsRefused) {
  expect_header_fault(Cause::format,
                      {"x=3\no!", "x=3,\ny=3\no!", "x=,y=3\no!", "x=-3,y=3\no!", "x=1 2,y=3\no!",
                       "x=3,,y=3\no!", "x 3,y 3\no!", "x=3,y=3 bo", "x=3,y=3,,\no!",
                       "x=3,y=3,ru le=B3\no!", "x=3,y=3,rule\no!", "y=3,x=3\no!"});
}

TEST_F(Rle, LineEndsBlanksAndByteOrderMark) {
  expect_gliders({"\xEF\xBB\xBF#C hi\r\nx=3,y=3\r\nbo$2bo$3o!", "\r\r #C hi\rx=3,y=3\rbo$\r2bo$3o!",
                  "x=3,y=3\n b o\t$\n\n2 b o $ 3\no !"});
  expect_header_fault(Cause::format, {"\n\xEF\xBB\xBFo!", "\xEF\xBBo!", "\xEF\xBB\xBF"});
}

TEST_F(Rle, CommentsAndTextAfterTheEndAreSkipped) {
  expect_gliders({"#P 5 5\n#R 1 2\n#life 1.05\n#cxrle Pos=\nbo$2bo$3o!",
                  "x=3,y=3\n#r B9\nbo$\n  #Life 1.05 !\n2bo$3o!", "bo$2bo$3o!3o$ <\xFF>",
                  "bo$2bo$3o0!", "bo$2bo$3\n#C amid a count\no!"});
  expect_later_fault(Cause::format, {"bo$ #C not at the start of a line\n3o!"});
}

TEST_F(Rle, OtherFilesAreRefusedInTheHeader) {
  expect_header_fault(Cause::format, {"", " \n", "#C only a comment", "#C\n#Life 1.06\n0 0\n",
                                      "#C\n!", "#C\n.o", "A!", "<html>", "\0o!"sv});
}

TEST_F(Rle, TheLastRuleCounts) {
  EXPECT_EQ(to_string(read("#r 23/36\nx=1,y=1\no!").rule), "B36/S23");
  EXPECT_EQ(to_string(read("#r nonsense\n#rB2\no!").rule), "B2/S");
  EXPECT_EQ(read("#r B9:P0\nx=1,y=1,rule=B2\no!").edges, Edges::open);
  EXPECT_EQ(read("#r B2:P64,0\no!").edges, Edges::dead);
  expect_header_fault(Cause::rule, {"#r\no!", "#r B2\nx=1,y=1,rule=\no!", "#remark\nx=1,y=1\no!"});
}

TEST_F(Rle, TheHeaderIsCheckedInOrder) {
  expect_header_fault(Cause::format, {"#r B9\nx=99,y=z\no!"});
  expect_header_fault(Cause::rule, {"x=99,y=1,rule=B9:K5\n?"});
  expect_header_fault(Cause::topology, {"x=99,y=1,rule=B3:K5\n?"});
  EXPECT_EQ(load(rle("x=65,y=1\n?")).fault, Cause::too_large);
}

TEST_F(Rle, Generation) {
  EXPECT_EQ(read("#CXRLE Gen=1 Gen = 250 1\no!").generation, 250);
  EXPECT_EQ(read("#C first\n#CXRLE Gen=281474976710655\n#CXRLE Genre\no!").generation,
            max_generation);
  expect_header_fault(Cause::too_large, {"#CXRLE Gen=281474976710656 Gen=1\n?"});
  expect_header_fault(Cause::format, {"#CXRLE Gen=-1\no!", "#CXRLE Gen=\n1o!"});
}

TEST_F(Rle, PositionSpellings) {
  for (const std::string line : {"Pos=-4,7", "Pos = - 4 , 7", "Pos=1,1 PPos=-4,7Gen=3",
                                 "Pos=-4,7 pos=1,1 Position", "Pos=1,1\n#CXRLEPos=-04,7 1"}) {
    EXPECT_EQ(corner("#CXRLE " + line + "\no!"), (Point{28, 31})) << line;
  }
  expect_header_fault(Cause::format, {"#CXRLE Pos=4\no!", "#CXRLE Pos=4 7\no!", "#CXRLE Pos=4,\no!",
                                      "#CXRLE Pos=+4,7\no!", "#CXRLE Pos=--4,7\no!"});
}

TEST_F(Rle, ABoxThatFitsStaysAtItsPosition) {
  EXPECT_EQ(corner("#CXRLE Pos=-32,-24\nx=3,y=3\no!"), (Point{0, 0}));
  EXPECT_EQ(corner("#CXRLE Pos=29,21\nx=3,y=3\no!"), (Point{61, 45}));
  EXPECT_EQ(corner("#CXRLE Pos=31,23\nx=9,y=0\no!"), (Point{63, 47}));
}

TEST_F(Rle, OtherBoxesAreCentred) {
  for (const std::string line : {"", "#CXRLE Pos=30,0", "#CXRLE Pos=0,22", "#CXRLE Pos=-33,0",
                                 "#CXRLE Pos=0,18446744073709551616"}) {
    EXPECT_EQ(corner(line + "\nx=3,y=3\no!"), (Point{31, 23})) << line;
  }
  EXPECT_EQ(corner("#CXRLE Pos=99,0\no!"), (Point{32, 24}));
}

TEST_F(Rle, WithNeitherPositionNorSizeItStartsAQuarterInOrAtItsGridsCorner) {
  EXPECT_EQ(corner("o!"), (Point{16, 12}));
  EXPECT_EQ(corner("x=5,y=0\no!"), (Point{16, 12}));
  EXPECT_EQ(corner("x=0,y=0,rule=Life:P64,48\no!"), Point{});
}

TEST_F(Rle, Symbols) {
  expect_gliders({"x=3,y=3\n.A$2.x$yoA!", "x=3,y=3,rule=LifeHistory\nBC$DBE$AoC!"});
  EXPECT_EQ(shape_of(read("o3$bo!").board), (std::vector<Point>{{0, 0}, {1, 3}}));
  expect_later_fault(Cause::state,
                     {"oB!", "oX!", "o0C!", "#r LifeHistory\noG!", "#r LifeHistory\noF!"});
  expect_later_fault(Cause::format, {"oz!", "oY!", "o2*!", "opA!", "o\0!"sv, "o\xC3\xA9!"});
}

TEST_F(Rle, Counts) {
  EXPECT_EQ(read("1\n2o!").board.population(), 12);
  EXPECT_EQ(read("0 1 2 o!").board.population(), 12);
  EXPECT_EQ(read("o4294967295b4294967295$!").board.population(), 1);
  expect_later_fault(Cause::too_large, {"o4294967296b!", "o4294967296!", "o4294967296"});
  expect_later_fault(Cause::format, {"0o!", "o0b!", "o00$!", "o3", "o0\n#C\n"});
}

TEST_F(Rle, OnlyLiveCellsMustBeOnTheBoard) {
  EXPECT_EQ(read("#r Life:T64,48\n64o99b47$63bo99$!").board.population(), 65);
  expect_later_fault(Cause::too_large, {"65o!", "o63bo!", "o48$o!", "o4294967295b4294967295b2bo!"});
  EXPECT_EQ(load(rle("x=2,y=2\n34o!")).fault, Cause::too_large) << "the reader centres it";
}

TEST_F(Rle, TheFirstFaultInReadingOrderIsTheCause) {
  expect_later_fault(Cause::too_large, {"65o?"});
  expect_later_fault(Cause::format, {"o?65o", "99b0o"});
  expect_later_fault(Cause::state, {"oB65o", "99bB"});
}

TEST(RleMessages, NameTheLineAndColumn) {
  EXPECT_EQ(refusal_to_read(rle("#C\r\n\rx=3,y=3\nbo$2z!")).message,
            "line 4, column 5: format: expected a count, b, o, $ or !, but found \"z!\"");
  EXPECT_TRUE(refusal_to_read(rle("#C\nx=1,y=1,rule = B9\no!")).says("line 2, column 16: rule: "));
}

TEST(RleMessages, AreOneShortLineOfAscii) {
  const std::string junk = "\x1B[2J\xFF" + std::string(5000, 'z') + "\n";
  for (const std::string start : {"", "o", "x=1,y=1,rule=", "#r B3:", "#CXRLE Pos="}) {
    const Refusal refusal = refusal_to_read(rle(start + junk + "o!"));
    EXPECT_TRUE(refusal.says("\\x1B[2J\\xFFzzz")) << refusal.message;
    EXPECT_LT(refusal.message.size(), 200);
    EXPECT_TRUE(std::all_of(refusal.message.begin(), refusal.message.end(),
                            [](char c) { return c >= ' ' && c <= '~'; }));
  }
}

TEST(RleMessages, SayWhatElseAFileIs) {
  const std::initializer_list<std::pair<std::string_view, const char*>> files = {
      {"", "empty"},
      {"{\\rtf1", "rich text"},
      {"#MCell 4.20\n#L A\n", "MCell"},
      {"PK\x03\x04", "zip"},
      {"\x89PNG\r\n", "PNG"},
      {"x\0 \0=\0"sv, "UTF-16"},
      {"#C\n[M2] (golly 3.3)\n", "macrocell"},
      {"#C\n#Life 1.05\n*\n", "Life 1.05"},
      {"#C\n#Life 1.06\n0 0\n", "Life 1.06"},
      {"#C Dot\n.O.\n", "plaintext"},
      {"\n<!DOCTYPE html>", "HTML"}};
  for (const auto& [bytes, name] : files) {
    const Refusal refusal = refusal_to_read(rle(bytes));
    EXPECT_EQ(refusal.cause, Cause::format);
    EXPECT_TRUE(refusal.says(name)) << refusal.message;
  }
}

TEST(RleMessages, StateSixIsRefusedUnderEveryRuleThatHasIt) {
  for (const std::string rule : {"LifeHistory", "B36/S23Super"}) {
    EXPECT_TRUE(refusal_to_read(rle("#r " + rule + "\noF!")).says("line 2, column 2: state"));
    EXPECT_EQ(refusal_to_read(rle("[M2]\n#R " + rule + "\n1 1 6 0 0")).cause, Cause::state);
  }
  EXPECT_EQ(summarise_pattern(rle("#r LifeSuper\nx=1,y=1\nGH2pAX!")).population, 3);
}

}  // namespace
}  // namespace life::test
