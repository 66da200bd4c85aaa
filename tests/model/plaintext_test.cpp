// docs/spec/formats.md, "Plaintext", and the other places where the loader and the reader differ.
#include <gtest/gtest.h>

#include "life/core/loader.hpp"
#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using Cells = std::vector<Point>;

constexpr Size plaintext_board{18, 11};
constexpr Point first_cell{4, 2};

// Through both the loader and the reader.
Cells cells_of(std::string_view text) {
  World world{Board(plaintext_board), parse_rule("B2/S").rule, Edges::dead, 9};
  EXPECT_EQ(load_into(world, rle(text)).fault, Cause::none) << text;
  EXPECT_TRUE(same_world(world_from_rle(text, plaintext_board, Edges::open), world)) << text;
  EXPECT_EQ(world.rule, Rule{});
  EXPECT_EQ(world.generation, 0);
  return live_cells(world.board, first_cell);
}

Cause later_fault_of(std::string_view text) {
  World world{Board(plaintext_board)};
  const LoadOutcome outcome = load_into(world, rle(text));
  EXPECT_FALSE(outcome.in_header) << text;
  return outcome.fault;
}

TEST(Plaintext, StartsAQuarterOfTheWayIn) {
  EXPECT_EQ(cells_of("!Name: x\n.O\n*.o"), (Cells{{1, 0}, {0, 1}, {2, 1}}));
  EXPECT_EQ(cells_of("\xEF\xBB\xBF\n\n *."), (Cells{{0, 0}}));
  EXPECT_EQ(cells_of("!"), Cells{});
}

TEST(Plaintext, AnEmptyLineIsARowButACommentIsNot) {
  for (const char* text : {"!\n\nO\n !O\n \nO\n", "!\r\n\r\nO\r\n!\r\n\r\nO", "!\r\rO\n\rO\r"}) {
    EXPECT_EQ(cells_of(text), (Cells{{0, 0}, {0, 2}})) << text;
  }
}

TEST(Plaintext, ACommentMayGiveTheRuleAndTheGeneration) {
  const PatternFile file = rle("!Name: x\n!Rule: B013/S01\n!CXRLE Gen=3\nO");
  World world{Board(plaintext_board)};
  ASSERT_EQ(load_into(world, file).fault, Cause::none);
  EXPECT_EQ(to_string(world.rule), "B013/S01");
  EXPECT_EQ(world.generation, 3);
  EXPECT_TRUE(same_world(world, world_from_rle(file.bytes, plaintext_board, Edges::open)));
}

TEST(Plaintext, TheLoaderRefusesTheKindsThatOnlyTheReaderKnows) {
  const Cells glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
  for (const char* text : {" *\n  *\n***", "!a.b\n O \r\n  O\r\nOOO\r\n", " o\n  o\nooo\n!note",
                           "! c\n2k3h@!\n.O\n2.O\n3O"}) {
    EXPECT_EQ(later_fault_of(text), Cause::format) << text;
    EXPECT_EQ(shape_of(world_from_rle(text).board), glider) << text;
  }
  EXPECT_TRUE(refusal_to_read(rle("O\tO")).says("a tab has no width"));
  EXPECT_TRUE(refusal_to_read(rle("#C rows\noo.\n.oo")).says("rows of plaintext"));
}

TEST(Plaintext, BlanksAmongDotsAreSkipped) {
  EXPECT_EQ(cells_of("O \t. O "), (Cells{{0, 0}, {2, 0}}));
}

TEST(Plaintext, AnythingElseIsAFaultPastTheHeader) {
  for (const char* text : {".b", "O!", "O\n#C", "!\nx = 1, y = 1", "*2"}) {
    EXPECT_EQ(later_fault_of(text), Cause::format);
    EXPECT_EQ(refusal_to_read(rle(text)).cause, Cause::format) << text;
  }
  EXPECT_TRUE(refusal_to_read(rle("!\n.Ox")).says("line 2, column 3"));
}

TEST(Plaintext, OnlyLiveCellsMustBeOnTheBoard) {
  EXPECT_EQ(cells_of(".............O........\n\n\n\n\n\n\n\nO\n.\n."), (Cells{{13, 0}, {0, 8}}));
  EXPECT_EQ(later_fault_of("..............O?"), Cause::too_large);
  EXPECT_EQ(later_fault_of(".\n\n\n\n\n\n\n\n\nO"), Cause::too_large);
}

TEST(Plaintext, TheReaderCentresWhatDoesNotFitThere) {
  EXPECT_EQ(world_from_rle(".\n....................OOO", plaintext_board).board.live_box(),
            (Box{{8, 5}, {3, 1}}));
  EXPECT_EQ(world_from_rle(std::string(18, 'O'), plaintext_board).board.population(), 18);
  EXPECT_EQ(refusal_to_read(rle(".O\n" + std::string(19, 'O')), on_board(plaintext_board)).cause,
            Cause::too_large);
}

TEST(Plaintext, TheReaderChoosesABoard) {
  EXPECT_EQ(read_pattern(rle("O")).world.board.live_box().corner, (Point{550, 281}));
  EXPECT_EQ(read_pattern(rle(std::string(2200, 'O'))).world.board.size(), default_board_size);
  const Reading wide = read_pattern(rle(std::string(2201, 'O')));
  EXPECT_EQ(wide.world.board.size(), (Size{2368, 129}));
  EXPECT_EQ(wide.world.board.live_box().corner, (Point{84, 64}));
  EXPECT_EQ(wide.notes.size(), 1);
  EXPECT_EQ(refusal_to_read(rle(std::string(65537, 'O'))).cause, Cause::too_large);
}

TEST(Loader, ReadsShapesAndNeighbourhoodsButNoTablesOrNames) {
  World world{Board(plaintext_board)};
  for (const std::string rule : {"B3/S2-i34q", "B2/S013V", "B2/S34H"}) {
    EXPECT_EQ(load_into(world, rle("#r " + rule + "\no!")).fault, Cause::none);
    EXPECT_EQ(to_string(world.rule), rule);
  }
  for (const std::string& rule : {"MAP" + std::string(86, 'A'), std::string("Seeds")}) {
    const PatternFile file = rle("#r " + rule + "\no!");
    EXPECT_EQ(load_into(world, file).fault, Cause::rule) << rule;
    EXPECT_EQ(refusal_to_read(file).cause, Cause::none) << rule;
  }
}

}  // namespace
}  // namespace life::test
