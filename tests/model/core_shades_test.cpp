// The picture of the model around a software engine: docs/spec/picture.md, "With a software
// engine".
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "life/core/core_model.hpp"
#include "life/core/theme.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

constexpr Zoom one_in(int cells) { return {2 - static_cast<int>(std::bit_width<unsigned>(cells))}; }

void show_from(CoreModel& core, Zoom scale, Point view) {
  for (const Command command : {zoom_command(scale), view_x_command(view.x), view_y_command(view.y),
                                status_line_command(false)}) {
    core.send(command);
  }
  core.next_frame();
}

Colour pixel_at(const CoreModel& core, int x, int y) { return core.picture().pixels[1920 * y + x]; }

TEST(EnginePicture, IsTheHardwaresAtItsZooms) {
  const Geometry geometry{.board = {1001, 75}, .lanes = 143};
  CoreModel hardware(geometry);
  CoreModel software(geometry.board, make_engine("block", 1));
  const auto both = [&](std::initializer_list<Command> commands) {
    for (CoreModel* core : {&hardware, &software}) {
      for (const Command command : commands) core->send(command);
      do {
        core->next_frame();
      } while (core->status().activity != Activity::none);
    }
  };
  both({reseed_command(), rule_command(parse_rule("B03/S23").rule), pointer_command({40, 30})});
  for (int round = 0; round < 32; ++round) {
    // Below zoom 4 only the engine would have ages.
    both({step_command(), zoom_command({round % 5}), trails_command(round % 5 >= 3),
          edges_command(static_cast<Edges>(round / 2 % 2)), plain_command(round % 10 == 6),
          view_x_command(61 * round - 333), view_y_command(round - 21),
          framed_command(round % 3 == 0)});
    both({buttons_command({Button::zoom_in}), buttons_command({})});  // to part of a cell
    ASSERT_TRUE(hardware.picture() == software.picture()) << "zoomed in, round " << round;
    both({zoom_command({round % 5})});
    ASSERT_TRUE(hardware.picture() == software.picture()) << "round " << round;
  }
}

// The pixels of one direction that hold a cell, by the formula of --zoom.
std::vector<int> pixels_with(std::int64_t cell, int board, Edges edges, std::int64_t view, int side,
                             int picture) {
  std::vector<int> pixels;
  for (int pixel = 0; pixel < picture; ++pixel) {
    const std::int64_t offset = cell - (view + std::int64_t{pixel} * side);
    const std::int64_t ahead = edges == Edges::torus ? (offset % board + board) % board : offset;
    if (ahead >= 0 && ahead < side) pixels.push_back(pixel);
  }
  return pixels;
}

TEST(EnginePicture, PlainLightsAPixelIfAnyOfItsCellsIsAlive) {
  struct Case {
    Size board;
    int side;
    Point view;
  };
  for (const auto& [board, side, view] :
       {Case{{203, 77}, 4, {-9, 70}}, Case{{256, 128}, 16, {5, -3}}, Case{{9001, 50}, 4, {8000, 1}},
        Case{{301, 7}, 32, {-40, -33}}, Case{{700, 515}, 128, {-1000, -300}}}) {
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      World world{Board(board), {}, edges};
      Picture expected = black_picture({1920, 1080});
      for (const Point cell :
           {Point{0, 0}, Point{board.width - 1, 3}, Point{99, board.height - 1}}) {
        world.board.set(cell.x, cell.y, true);
        const auto columns = pixels_with(cell.x, board.width, edges, view.x, side, 1920);
        for (const int y : pixels_with(cell.y, board.height, edges, view.y, side, 1080)) {
          for (const int x : columns) expected.pixels[1920 * y + x] = 0xFFFFFF;
        }
      }
      for (const char* engine : {"simd", "sparse"}) {
        CoreModel core(board, make_engine(engine, 1));
        core.replace_world(world);
        core.send(plain_command(true));
        show_from(core, one_in(side), view);
        EXPECT_TRUE(core.picture() == expected)
            << engine << " on " << to_string(board) << (edges == Edges::torus ? " torus" : "");
      }
    }
  }
}

TEST(EnginePicture, ShadesByDensityAndKeepsALoneGliderVisible) {
  // One pixel each: nothing, a glider, the density of ash, and half alive.
  World world{Board({512, 128}), {}, Edges::dead};
  world.board.set_run(130, 5, 5);
  for (int y = 0; y < 128; ++y) {
    world.board.set_run(256, y, 4);
    world.board.set_run(384, y, 64);
  }
  CoreModel core({1, 1}, make_automatic_engine(1));
  core.replace_world(world);
  core.send(theme_command(Theme::contrast));  // F0E442 on black
  show_from(core, one_in(128), {0, 0});

  EXPECT_EQ(pixel_at(core, 0, 0), 0);
  EXPECT_NEAR(pixel_at(core, 1, 0) >> 16, 0.3 * 0xF0, 1);
  EXPECT_NEAR(pixel_at(core, 2, 0) >> 16, (0.3 + 0.7 / 4) * 0xF0, 1);
  EXPECT_EQ(pixel_at(core, 3, 0), 0xF0E442);
  EXPECT_EQ(pixel_at(core, 4, 0), colours_of(Theme::contrast).outside);
}

TEST(EnginePicture, AStrobingBackgroundStaysDarkWhenShaded) {
  CoreModel core({1, 1}, make_automatic_engine(1));
  core.replace_world(World{Board({70, 70}), parse_rule("B0/S").rule, Edges::dead});
  core.next_frame();
  core.send(step_command());
  show_from(core, one_in(16), {-3, -3});
  ASSERT_EQ(core.status().generation, 1);
  EXPECT_EQ(std::ranges::count(core.picture().pixels, colours_of(Theme::dark).dead), 5 * 5);
}

TEST(EnginePicture, FramesTheWidestPatternOnThePlane) {
  constexpr std::int64_t far = max_plane_coordinate;
  CoreModel core({1, 1}, make_automatic_engine(1));
  core.replace_world(UnboundedWorld{Plane({{-far, -far, 1}, {far, far, 1}})});
  core.send(plain_command(true));
  core.next_frame();
  EXPECT_EQ(to_string(core.status().zoom), "1/2^52");
  EXPECT_EQ(std::ranges::count(core.picture().pixels, 0xFFFFFF), 2);
  core.send(plain_command(false));
  core.next_frame();
  EXPECT_EQ(std::ranges::count(core.picture().pixels, colours_of(Theme::dark).live), 2);
}

}  // namespace
}  // namespace life::test
