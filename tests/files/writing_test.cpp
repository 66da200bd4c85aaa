// docs/spec/formats.md, "Writing", for every format.
#include "files/samples.hpp"
#include "support/bgolly.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

UnboundedWorld plane_world(std::string_view text) { return read_unbounded(rle(text)).world; }

Notes losses_of(Format format, const AnyWorld& world) {
  std::ostringstream out;
  return write_pattern(out, format, world);
}

TEST(Writing, BoardsReadBack) {
  for (const Size size : {Size{1, 1}, Size{63, 5}, Size{64, 4}, Size{193, 7}}) {
    for (const Board& board : {random_board(size, 3), Board(size)}) {
      const auto read_back = [&](Format format, Size onto) {
        return read_pattern(rle(written(format, World{board})), on_board(onto)).world.board;
      };
      for (const Format format : {Format::rle, Format::life106, Format::png}) {
        EXPECT_TRUE(same_board(board, read_back(format, size))) << to_string(format);
      }
      EXPECT_EQ(shape_of(read_back(Format::plaintext, size)), shape_of(board));
      EXPECT_EQ(live_cells(read_back(Format::mem, default_board_size), {1100, 562}),
                live_cells(board, {size.width / 2, size.height / 2}));
    }
  }
}

TEST(Writing, APlaneReadsBackAndBgollyAgrees) {
  const UnboundedWorld world =
      plane_world("#CXRLE Pos=-70,-3 Gen=9\n#r B36/S23\n2b200o3$o63bobo$5bo!");
  EXPECT_EQ(plane_world(written(Format::rle, world)), world);
  const TempFolder folder;
  const auto by_bgolly = [&](Format format) {
    write_file(folder.path() / "out", written(format, world));
    return bgolly_read(folder.path() / "out");
  };
  EXPECT_EQ(by_bgolly(Format::rle), cells_of(world.plane));
  EXPECT_EQ(by_bgolly(Format::life106), cells_of(world.plane));
  const Cells shape = live_cells(world.plane.cut(world.plane.live_box()));
  EXPECT_EQ(by_bgolly(Format::plaintext), shape);
  EXPECT_EQ(shape_of(read_pattern(rle(written(Format::png, world))).world.board), shape);
}

TEST(Writing, Plaintext) {
  EXPECT_EQ(written(Format::plaintext, plane_world("$2bo2$b2o!")), "!\n.O\n.\nOO\n");
}

TEST(Writing, AMemWhoseRunsAreAllOfOneCellIsRaw) {
  World world{Board(default_board_size)};
  for (int y = 0; y < 1125; ++y) {
    for (int x = 0; x < 2200; x += 2) world.board.set(x, y, true);
  }
  const std::string bytes = written(Format::mem, world);
  EXPECT_TRUE(same_world(world, read_pattern({kind_of_file("a.mem", bytes.size()), bytes}).world));
}

TEST(Writing, AMemCentresCellsThatLieOffItsBoard) {
  const UnboundedWorld world = plane_world("#CXRLE Pos=1098,0\n3o!");
  EXPECT_EQ(unbounded_cells(written(Format::mem, world)), (Cells{{-1, 0}, {0, 0}, {1, 0}}));
  EXPECT_EQ(losses_of(Format::mem, world).size(), 1);
}

TEST(Writing, RefusesBeforeWritingWhatAFormatCannotHold) {
  for (const auto& [format, text] : {std::pair{Format::mem, "2201o!"},
                                     {Format::mem, "o1125$o!"},
                                     {Format::png, "65537o!"},
                                     {Format::plaintext, "o65536$o!"}}) {
    std::ostringstream out;
    const UnboundedWorld world = plane_world(text);
    EXPECT_EQ(refusal_of([&, as = format] { write_pattern(out, as, world); }).cause,
              Cause::too_large);
    EXPECT_EQ(out.str(), "");
  }
}

TEST(Writing, SaysWhenTheRuleOrGridIsLost) {
  const World unusual = world_from_rle("#r B36/S23\no!", {9, 8}, Edges::dead);
  EXPECT_EQ(losses_of(Format::rle, unusual), Notes{});
  EXPECT_EQ(losses_of(Format::life106, unusual), Notes{});
  EXPECT_EQ(losses_of(Format::png, unusual), Notes{});
  EXPECT_EQ(losses_of(Format::plaintext, unusual),
            Notes{"plaintext does not keep the grid P9,8; .rle does"});
  EXPECT_EQ(losses_of(Format::mem, unusual),
            Notes{"MEM does not keep the rule B36/S23 or the grid P9,8; .rle does"});
  EXPECT_EQ(losses_of(Format::mem, world_from_rle("o!")), Notes{});
}

TEST(Writing, EveryFormatButMemKeepsTheRuleAndWhatItsCellsMean) {
  for (const Format format : {Format::rle, Format::life106, Format::plaintext, Format::png}) {
    for (const char* rule :
         {"B3/S23", "B36/S23", "B3/S2-i34q", "B2/S34H", "B013568/S01", "MAPARYXfh"}) {
      const UnboundedWorld world{Plane({{0, 0, 7}}), parse_rule(rule).rule, 7};
      const auto read = std::get<UnboundedWorld>(read_any(rle(written(format, world))).world);
      EXPECT_EQ(read.rule, world.rule) << to_string(format);
      EXPECT_EQ(read.rule.at(read.generation), world.rule.at(7)) << to_string(format) << rule;
      EXPECT_EQ(read.plane.live_box().size, (Size{3, 1}));
    }
  }
}

TEST(Writing, OnlyATorusOrDeadEdgesAreNamed) {
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    const World world = world_from_rle("#CXRLE Pos=-3,2\no!", {9, 8}, edges);
    const AnyWorld expected =
        edges == Edges::open ? AnyWorld(UnboundedWorld{Plane({{-3, 2, 1}})}) : world;
    EXPECT_TRUE(read_any(rle(written(Format::rle, world))).world == expected) << to_string(edges);
    if (edges == Edges::open) continue;
    EXPECT_TRUE(read_any(rle(written(Format::png, world))).world == expected) << to_string(edges);
  }
}

TEST(Writing, TheExtensionChoosesTheFormat) {
  EXPECT_EQ(format_to_write("a.png/B.Cells"), Format::plaintext);
  EXPECT_EQ(format_to_write("a.rle.GZ"), Format::rle);
  for (const char* name : {"a.bmp", "a.gz", "rle", ""}) {
    EXPECT_EQ(refusal_of([&] { return format_to_write(name); }).cause, Cause::format) << name;
  }
}

}  // namespace
}  // namespace life::test
