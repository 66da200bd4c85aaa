// The model leaves the cells in a software engine, and need not wait for it.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <new>

#include "engine_wrapper.hpp"
#include "life/core/core_model.hpp"
#include "life/core/theme.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

// Counts copies of the world, and holds each advance() up until it is let through.
class GatedEngine final : public EngineWrapper {
 public:
  GatedEngine() : EngineWrapper(make_automatic_engine(1)) {}

  void load(AnyWorld world) override {
    ++copies;
    EngineWrapper::load(std::move(world));
  }
  [[nodiscard]] AnyWorld save() const override {
    ++copies;
    return EngineWrapper::save();
  }
  void advance(std::uint64_t generations) override {
    ++calls;
    calls.notify_all();
    open.wait(false);
    if (out_of_memory) throw std::bad_alloc();
    EngineWrapper::advance(generations);
  }

  void set_open(bool now) {
    open = now;
    open.notify_all();
  }

  mutable std::atomic<int> copies = 0;
  std::atomic<int> calls = 0;
  std::atomic<bool> open = true;
  std::atomic<bool> out_of_memory = false;
};

class EngineCore : public testing::Test {
 protected:
  EngineCore() { core.next_frame(); }
  ~EngineCore() override { engine->set_open(true); }

  Status frame(std::initializer_list<Command> commands = {}) {
    for (const Command command : commands) core.send(command);
    core.next_frame();
    return core.status();
  }
  Status tap(Button button) { return frame({buttons_command({button}), buttons_command({})}); }
  void load(AnyWorld world) {
    core.replace_world(std::move(world));
    frame();
  }
  void play_into_shut_gate() {
    engine->set_open(false);
    core.set_frames(Frames::prompt);
    frame({play_command()});
    engine->calls.wait(0);
  }
  void catch_up() {
    engine->set_open(true);
    while (!core.is_up_to_date()) frame();
  }

  [[nodiscard]] bool is_lit(int x, int y) const {
    return core.picture().pixels[1920 * y + x] == colours_of(Theme::dark).live;
  }
  Plane plane() { return std::get<UnboundedWorld>(core.snapshot().get()).plane; }

  GatedEngine* engine = new GatedEngine;
  CoreModel core{{300, 200}, std::unique_ptr<Engine>(engine)};
};

TEST_F(EngineCore, PlaysAndDrawsWithoutCopyingTheWorld) {
  const int copies = engine->copies;
  frame({tool_command(Tool::glider), play_command()});
  tap(Button::draw);
  EXPECT_EQ(frame({zoom_command({-2})}).generation, 3);
  EXPECT_EQ(core.status().population, 5);
  EXPECT_EQ(engine->copies, copies);
}

TEST_F(EngineCore, FastForwardOnASettledPlaneDoesNotRunTheCounterOut) {
  load(UnboundedWorld{});
  core.set_frames(Frames::prompt);
  core.send({Op::fast_forward, 1});
  core.send(play_command());
  for (std::uint64_t frames = 1; core.status().generation < 1 << 24; ++frames) {
    ASSERT_LE(frame().generation, frames << 20);
  }
}

TEST_F(EngineCore, TheZoomButtonStopsWhereTheBoardFits) {
  for (const auto& [board, least] :
       {std::pair{Size{300, 200}, "1/2"}, {{8000, 3601}, "1/8"}, {{8, 65536}, "1/128"}}) {
    load(World{Board(board), {}, Edges::dead});
    for (int i = 0; i < 12; ++i) tap(Button::zoom_out);
    EXPECT_EQ(to_string(core.status().zoom), least);
  }
}

TEST_F(EngineCore, FramesAPatternBelowZoomOneHalf) {
  load(world_from_rle("x=7680,y=1\no7678bo!", {8000, 10}));
  EXPECT_EQ(to_string(core.status().zoom), "1/4");
  load(world_from_rle("x=7681,y=1\no7679bo!", {8000, 10}));
  EXPECT_EQ(to_string(core.status().zoom), "1/8");
}

TEST(HardwareCore, IgnoresAFarZoom) {
  CoreModel core{Geometry{}};
  core.send(zoom_command({3}));
  core.send(zoom_command({-1}));
  core.next_frame();
  EXPECT_EQ(to_string(core.status().zoom), "4");
}

TEST_F(EngineCore, DrawsOnThePlaneUpToItsLimit) {
  load(UnboundedWorld{});
  frame({zoom_command({}), view_x_command(-max_plane_coordinate - 10), view_y_command(-700),
         pointer_command({10, 0}), brush_command(2)});
  tap(Button::draw);
  EXPECT_EQ(plane().live_box(), (Box{{-max_plane_coordinate, -702}, {2, 4}}));
}

TEST_F(EngineCore, ADragFromFarAwayOnlyLeavesDots) {
  load(UnboundedWorld{});
  frame({zoom_command({-15}), pointer_command({0, 0}), buttons_command({Button::draw})});
  EXPECT_EQ(frame({pointer_command({1900, 1000})}).population, 2);
}

TEST_F(EngineCore, ASoupLeavesThePlaneForTheChosenEdges) {
  frame({edges_command(Edges::dead)});
  load(UnboundedWorld{});
  frame({density_command(2), reseed_command()});
  while (core.status().activity != Activity::none) frame();
  EXPECT_TRUE(core.snapshot().get() ==
              AnyWorld(World{make_soup(default_board_size, {1, 2}), {}, Edges::dead}));
}

TEST_F(EngineCore, ThePlaneHasASoupButNoEdges) {
  load(UnboundedWorld{});
  EXPECT_EQ(tap(Button::edges).edges, Edges::none);
  frame({{Op::plane_soups, 1}, density_command(2), reseed_command()});
  while (core.status().activity != Activity::none) frame();
  EXPECT_TRUE(plane() == Plane(make_soup(default_board_size, {1, 2}), {-1100, -562}));
}

// Without the fixture, whose engine must outlive the test.
TEST(EngineCoreChange, WhatAnEngineRefusesChangesNothing) {
  CoreModel core({300, 200}, make_automatic_engine(1));
  const UnboundedWorld blinker{Plane({{-5, 9, 7}})};
  core.replace_world(blinker);
  core.next_frame();
  EXPECT_THROW(core.change_engine(make_engine("simd")), EngineError);
  EXPECT_TRUE(core.snapshot().get() == AnyWorld(blinker));
  EXPECT_EQ(core.engine_name(), "sparse");

  const World board = world_from_rle("3o!", {9, 9});
  core.replace_world(board);
  core.next_frame();
  core.change_engine(make_engine("simd"));
  EXPECT_THROW(core.replace_world(blinker), EngineError);
  EXPECT_TRUE(core.snapshot().get() == AnyWorld(board));
}

TEST_F(EngineCore, TheViewMovesWhileTheEngineIsBusy) {
  load(world_from_rle("#r Life:T3000,2000\n2o$2o!", {3000, 2000}));
  frame({zoom_command({}), view_x_command(-500), view_y_command(-300)});
  ASSERT_TRUE(is_lit(500, 300));
  play_into_shut_gate();

  tap(Button::pan_right);
  EXPECT_FALSE(is_lit(500, 300));
  EXPECT_TRUE(is_lit(484, 300));
  frame({zoom_command({2}), view_x_command(-100), view_y_command(-100)});
  EXPECT_TRUE(is_lit(203, 203));
  EXPECT_FALSE(is_lit(204, 203));
  EXPECT_FALSE(core.is_up_to_date());
  EXPECT_EQ(core.status().generation, 0);
}

TEST_F(EngineCore, ABusyEngineSkipsPlayButNoStepOrInk) {
  play_into_shut_gate();
  for (int i = 0; i < 10; ++i) frame();
  tap(Button::step);
  tap(Button::step);
  std::future<AnyWorld> before_ink = core.snapshot();
  tap(Button::draw);
  catch_up();
  EXPECT_EQ(core.status().generation, 1 + 2);
  EXPECT_EQ(core.status().population, 1);
  EXPECT_EQ(std::get<World>(before_ink.get()).board.population(), 0);
}

TEST_F(EngineCore, AClearShowsAtOnceAndAnOlderPictureNeverComesBack) {
  load(world_from_rle("#CXRLE Gen=9\n2o$2o!", {300, 200}));
  play_into_shut_gate();
  frame({pause_command(), clear_command()});
  engine->set_open(true);
  do {
    ASSERT_EQ(core.status().population, 0);
    ASSERT_EQ(frame().generation, 0);
  } while (!core.is_up_to_date());
}

TEST_F(EngineCore, APictureThatIsRepeatedDoesNotAge) {
  load(world_from_rle("3o!", {300, 200}));
  frame({step_command(), status_line_command(false)});
  const Picture stepped = core.picture();
  ASSERT_EQ(std::ranges::count(stepped.pixels, colours_of(Theme::dark).born), 2 * 15 * 15);
  engine->calls = 0;
  play_into_shut_gate();
  for (int i = 0; i < 20; ++i) frame();
  EXPECT_TRUE(core.picture() == stepped);
}

TEST_F(EngineCore, FitAndFollowDoNotWaitForABusyEngine) {
  for (const Button button : {Button::fit, Button::follow}) {
    load(world_from_rle("2o$2o!", {300, 200}));
    frame({zoom_command({})});
    engine->calls = 0;
    play_into_shut_gate();
    EXPECT_EQ(tap(button).zoom, Zoom{});
    EXPECT_EQ(frame({pause_command()}).zoom, Zoom{});
    catch_up();
    EXPECT_EQ(to_string(core.status().zoom), "16");
  }
}

TEST_F(EngineCore, ALateFitGivesWayToTheUser) {
  load(world_from_rle("2o$2o!", {300, 200}));
  play_into_shut_gate();
  tap(Button::fit);
  tap(Button::zoom_out);
  frame({pause_command()});
  catch_up();
  EXPECT_EQ(to_string(core.status().zoom), "8");
}

TEST_F(EngineCore, IsNotUpToDateWhileTheViewGlidesOrTheStatusLineFades) {
  load(world_from_rle("2o$2o!", {300, 200}));
  frame({view_x_command(140), follow_command(true)});
  catch_up();
  const View view = core.interaction().view;
  EXPECT_EQ(view.middle.x, core.interaction().home.x + 15);

  core.become_idle();
  EXPECT_FALSE(core.is_up_to_date());
  catch_up();
  EXPECT_EQ(core.status().fade, 32);
  EXPECT_EQ(core.interaction().view, view);
}

TEST_F(EngineCore, PassesOnTheEnginesFailure) {
  engine->out_of_memory = true;
  EXPECT_THROW(frame({step_command()}), std::bad_alloc);
  EXPECT_THROW(core.snapshot().get(), std::bad_alloc);
}

}  // namespace
}  // namespace life::test
