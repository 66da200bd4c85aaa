// Patterns that reach past 32 bits, or that no memory holds unpacked: every command and the window.
#include <fmt/core.h>

#include "life/files.hpp"
#include "life/plane_edits.hpp"
#include "life_test.hpp"
#include "played.hpp"
#include "viewer/clipboard.hpp"
#include "viewer/saving.hpp"

namespace life::test {
namespace {

using testing::HasSubstr;

constexpr std::int64_t far_out = (std::int64_t{1} << 60) + 1;  // which no double holds

// 2^56 blocks, 8 cells apart.
std::string field_of_blocks() {
  std::string text = "[M2]\n$$..**$..**$\n";
  for (int k = 4; k <= 31; ++k) text += fmt::format("{0} {1} {1} {1} {1}\n", k, k - 3);
  return text;
}

std::string far_glider() {
  return fmt::format("#CXRLE Pos={},-{}\n", far_out, far_out) + glider_rle;
}

Plane plane_in(const std::string& text) { return read_unbounded({.bytes = text}).world.plane; }

using Vast = LifeTest;

TEST_F(Vast, EveryNumberInTheJsonIsExact) {
  write("far.rle", far_glider());
  EXPECT_EQ(json("run far.rle --gens 4000 --out far.mc.gz --json")["population"], "5");
  Json info = json("info far.mc.gz --json");
  EXPECT_EQ(info["x"], std::to_string(far_out + 1000));
  EXPECT_EQ(info["y"], std::to_string(1000 - far_out));
  EXPECT_EQ(info["generation"], "4000");
  EXPECT_EQ(json("identify far.mc.gz --json")["kind"], "\"spaceship\"");

  write("blocks.mc", field_of_blocks());
  info = json("convert blocks.mc again.mc --json");
  EXPECT_EQ(info["population"], "288230376151711744");
  EXPECT_EQ(info["width"], "2147483642");
}

TEST_F(Vast, WhatWouldUnpackItRefuses) {
  write("blocks.mc", field_of_blocks());
  for (const std::string engine : {"sparse", "simd"}) {
    expect_refusal("run blocks.mc --gens 1 --engine " + engine, {"too large", "hashlife"});
    expect_refusal("record blocks.mc --frames 1 --out a.gif --engine " + engine,
                   {"too large", "hashlife"});
  }
  expect_refusal("convert blocks.mc blocks.rle", {"too large", ".mc"});
  expect_refusal("identify blocks.mc", {"too large", "population"});
}

TEST_F(Vast, AResultThatTheFormatCannotHoldIsKeptAsAMacrocell) {
  write("blocks.mc", field_of_blocks());
  const Outcome outcome = life("run blocks.mc --gens 1e6 --out later.rle");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("The result is in later-0001.mc"));
  EXPECT_TRUE(plane_in(read_file(path("later-0001.mc"))) == plane_in(field_of_blocks()));
}

TEST_F(Vast, AViewShowsSingleCellsFarOut) {
  write("far.rle", far_glider());
  write("near.rle", glider_rle);
  const std::string options = " --plain --video 240p60 --frames 2 --zoom 4 --view ";
  succeed(fmt::format("record far.rle --out far{}{},{}", options, far_out - 5, -far_out - 7));
  succeed("record near.rle --out near" + options + "-5,-7");
  EXPECT_EQ(std::ranges::count(read_frame("far", 1).pixels, 0xFFFFFF), 5 * 16);
  EXPECT_TRUE(read_frame("far", 1).pixels == read_frame("near", 1).pixels);
  succeed("record far.rle --out whole --plain --video 240p60 --frames 1 --zoom 1/2^55");
  EXPECT_THAT(std::ranges::count(read_frame("whole", 0).pixels, 0xFFFFFF),
              testing::AllOf(testing::Ge(1), testing::Le(3)));
}

TEST_F(Vast, HashlifeStartsOnThePlane) {
  const std::string job = "record --soup 7 --frames 2 --out frames --video 240p60 --engine ";
  Json result = json(job + "hashlife");
  EXPECT_EQ(result["board"], R"("unbounded")");
  EXPECT_EQ(result["population"], json(job + "sparse --board unbounded")["population"]);
}

// Paused, at zoom 1, with `view` at the top left.
sim::Scene scene_on_plane(const Plane& plane, Point view) {
  sim::Scene scene = still_scene({Board({1, 1})});
  scene.start.world = UnboundedWorld{plane};
  scene.settings.view = view;
  return scene;
}

Plane saved_plane(Played& played) {
  EXPECT_THAT(played.finish(sim::tasks::save()).message, testing::EndsWith("life-0001.mc"));
  return plane_in(read_file("life-0001.mc"));
}

TEST(VastWindow, DrawsMovesAndStepsBackFarOut) {
  const Plane glider = plane_in(far_glider());
  Played played(scene_on_plane(glider, {far_out - 10, -far_out - 10}), prompt_machine());
  played.click({50, 60});
  const Plane dot({{far_out + 40, 50 - far_out, 1}});
  EXPECT_TRUE(saved_plane(played) == united(glider, dot));

  played.select({5, 5}, {20, 20});
  played.drag({11, 11}, {111, 12});
  const Plane built = united(moved(glider, {100, 1}), dot);
  EXPECT_TRUE(saved_plane(played) == built);
  played.answer(sim::GoTo{4'000'000});
  EXPECT_TRUE(saved_plane(played) == moved(glider, {1'000'100, 1'000'001}));
  played.answer(sim::GoTo{0});
  EXPECT_TRUE(saved_plane(played) == built);
}

TEST(VastWindow, EditsAndUndoesWithoutUnpacking) {
  const Plane blocks = plane_in(field_of_blocks());
  Played played(scene_on_plane(blocks, {}), prompt_machine());
  played.select({0, 0}, {15, 7});
  played.tap(Button::clear);
  EXPECT_EQ(played.said(), "Deleted 8 cells");
  const Plane with_hole = outside(blocks, {{}, {16, 8}});
  played.finish(sim::tasks::select_all());
  played.tap(Button::turn);
  const Plane turned = saved_plane(played);
  EXPECT_EQ(turned.population(), with_hole.population());
  EXPECT_TRUE(turned != with_hole);
  for (int i = 0; i < 3; ++i) played.tap(Button::turn);
  EXPECT_TRUE(saved_plane(played) == with_hole);
  for (int i = 0; i < 5; ++i) played.undo();
  EXPECT_TRUE(saved_plane(played) == blocks);

  played.finish(sim::tasks::select_all());
  EXPECT_THAT(played.finish(sim::tasks::cut()).message, testing::EndsWith("as macrocell"));
  played.finish(sim::tasks::paste(std::nullopt));
  played.click({7, 9});
  EXPECT_TRUE(saved_plane(played) == moved(blocks, {7 + 1, 9}));
  played.undo();
  played.undo();

  EXPECT_THAT(played.answer(sim::EngineName{"sparse"}).message, HasSubstr("hashlife"));
  EXPECT_TRUE(saved_plane(played) == blocks);
}

TEST(VastWindow, KeepsADrawingThatThenLeavesThePlane) {
  constexpr std::int64_t x = max_plane_coordinate - 5;
  const Plane glider = moved(plane_in(glider_rle), {x, 0});
  const InScratchFolder folder;
  sim::Player player(prompt_machine(), scene_on_plane(glider, {x - 1500, 0}), [] {});
  player.add(Point{0, 0});
  player.add(Buttons{Button::draw});
  player.add(Buttons{});
  sim::Frame frame;
  ASSERT_TRUE(eventually([&] {
    return player.take_frame(frame) && frame.status.population == 6 && !frame.status.pen_works;
  }));
  const auto play = [&] {
    player.add(Buttons{Button::play});
    return eventually([&] { return player.take_frame(frame) && frame.status.generation > 100; });
  };
  EXPECT_THAT(play, testing::ThrowsMessage<EngineError>(HasSubstr("too large")));
  EXPECT_TRUE(plane_in(read_file("life-recovered-0001.mc")) ==
              united(glider, Plane({{x - 1500, 0, 1}})));
}

TEST(VastWindow, ANewSoupStaysOnThePlaneWithHashlife) {
  Played played(scene_on_plane(plane_in(glider_rle), {}), prompt_machine());
  played.answer(sim::EngineName{"hashlife"});
  played.tap(Button::reseed);
  EXPECT_EQ(played.finish(sim::tasks::select_all()).message.substr(0, 18), "Selected 2200x1125");
  EXPECT_EQ(played.frame().status.edges, Edges::none);
}

TEST(VastWindow, AnEngineThatMustUnpackKeepsItsBoard) {
  const Plane glider = plane_in(far_glider());
  Played played(scene_on_plane(glider, {}), prompt_machine());
  played.answer(sim::EngineName{"sparse"});
  EXPECT_THAT(played.answer(scene_on_plane(plane_in(field_of_blocks()), {})).message,
              HasSubstr("hashlife"));
  played.finish(sim::tasks::paste(field_of_blocks()));
  played.click({5, 5});
  EXPECT_THAT(played.said(), HasSubstr("hashlife"));
  EXPECT_TRUE(saved_plane(played) == glider);
}

}  // namespace
}  // namespace life::test
