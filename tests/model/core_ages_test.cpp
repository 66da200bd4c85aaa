// docs/spec/picture.md, "Age and trails".
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "life/core/theme.hpp"
#include "model/pixel_oracle.hpp"
#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

// A blinker that lies across cells 4 to 6 of row 5, at zoom 4 from the board's corner.
class Ages : public SmallCore {
 protected:
  // Of the dark theme.
  static constexpr Colour born = 0xFFF3B0;
  static constexpr Colour live = 0x38C6B4;
  static constexpr Colour trail = 0x6E2C94;
  static constexpr Colour dead = 0x0B101C;

  Ages() { load_blinker(); }

  void load_blinker() {
    load(rle("#r Life:T64,48\n5$4b3o!"),
         {zoom_command(zoom(4)), view_x_command(0), view_y_command(0), status_line_command(false)});
  }
  void use_software_engine() {
    core = CoreModel({64, 48}, make_engine("simd", 1), {}, small_geometry.raster);
    frame();
    load_blinker();
  }
  void step() { frame({step_command()}); }

  // Of its last pixel.
  [[nodiscard]] Colour colour_of_cell(int x, int y) const {
    const View view = core.interaction().view;
    const Point first = narrowed(view.place_at({0, 0}));
    const int step = view.zoom.step();
    return core.picture().pixels.at(((64 * y + 64 - first.y) / step - 1) * 80 +
                                    (64 * x + 64 - first.x) / step - 1);
  }
};

TEST_F(Ages, ABirthIsBrightAndADeathLeavesATrail) {
  EXPECT_EQ(colour_of_cell(4, 5), live);
  EXPECT_EQ(colour_of_cell(5, 4), dead);
  step();
  EXPECT_EQ(colour_of_cell(5, 4), born);
  EXPECT_EQ(colour_of_cell(4, 5), trail);
  EXPECT_EQ(colour_of_cell(5, 5), live);
  frames(20);
  EXPECT_EQ(colour_of_cell(5, 4), born) << "only a frame that steps ages it";
  frame({trails_command(false)});
  EXPECT_EQ(colour_of_cell(5, 4), live);
  EXPECT_EQ(colour_of_cell(4, 5), dead);
  frame({trails_command(true)});
  EXPECT_EQ(colour_of_cell(5, 4), live) << "the frame before remembered nothing";
}

TEST_F(Ages, BothRampsTakeFifteenSteps) {
  step();
  frame({rule_command(parse_rule("B/S012345678").rule)});
  step();
  EXPECT_EQ(colour_of_cell(5, 4), 0xF1F0B0);
  EXPECT_EQ(colour_of_cell(4, 5), 0x672A8C);
  frame({play_command(), speed_command({4, 1})});
  frames(12);
  EXPECT_EQ(colour_of_cell(5, 4), 0x45C9B3) << "age 14, in frames and not in generations";
  EXPECT_EQ(colour_of_cell(4, 5), 0x111124);
  frames(2);
  EXPECT_EQ(colour_of_cell(5, 4), live);
  EXPECT_EQ(colour_of_cell(4, 5), dead);
}

TEST_F(Ages, StayWithTheirCellsWhileThoseAreInThePicture) {
  step();
  frame({zoom_command(zoom(8)), view_x_command(5), view_y_command(3)});
  EXPECT_EQ(colour_of_cell(5, 4), born);
  EXPECT_EQ(colour_of_cell(6, 5), trail);
  frame({view_x_command(2)});
  EXPECT_EQ(colour_of_cell(6, 5), trail);
  EXPECT_EQ(colour_of_cell(4, 5), dead);
  frame({view_x_command(64 + 2)});
  EXPECT_EQ(colour_of_cell(64 + 6, 5), dead) << "the next turn of the torus has other cells";
}

TEST_F(Ages, ThePenAndAClearLeaveNoTrail) {
  step();
  frame({pointer_command({21, 17})});
  EXPECT_EQ(colour_of_cell(5, 4), 0xFFB454) << "the brush, over a young cell";
  tap({Button::erase});
  EXPECT_EQ(colour_of_cell(5, 4), 0x6B4F2A);
  frame({pointer_command({70, 40})});
  EXPECT_EQ(colour_of_cell(5, 4), dead);
  ASSERT_EQ(colour_of_cell(4, 5), trail);
  frame({clear_command()});
  EXPECT_EQ(colour_of_cell(4, 5), dead);
  EXPECT_EQ(colour_of_cell(5, 5), dead);
}

TEST_F(Ages, TheChipHasNoneBelowZoom4OrWithoutItsParameter) {
  frame({zoom_command(zoom(2)), view_x_command(0), view_y_command(0)});
  step();
  EXPECT_EQ(colour_of_cell(5, 4), live);

  Geometry geometry = small_geometry;
  geometry.trails = false;
  core = CoreModel(geometry);
  frame();
  load_blinker();
  step();
  EXPECT_EQ(colour_of_cell(5, 4), live);
}

TEST_F(Ages, ASoftwareEngineHasThemFromZoom1UntilItsWorldIsReplaced) {
  use_software_engine();
  frame({zoom_command(zoom(1)), view_x_command(0), view_y_command(0)});
  step();
  EXPECT_EQ(colour_of_cell(5, 4), born);
  EXPECT_EQ(colour_of_cell(64 + 4, 5), trail);
  core.replace_world(core.world(), /*restoring=*/true);
  frame();
  EXPECT_EQ(colour_of_cell(5, 4), live);

  core.change_engine(make_engine("sparse", 1));
  core.replace_world(UnboundedWorld{Plane({{4, 5, 0b111}})}, /*restoring=*/true);
  frame();
  step();
  EXPECT_EQ(colour_of_cell(5, 4), born);
  EXPECT_EQ(colour_of_cell(4, 5), trail);
}

// The tool's shape takes its colour from the pixel under it.
TEST(AgeRamps, ShareNoColourWithEachOtherTheBordersOrTheOutside) {
  for (int theme = 0; theme < 6; ++theme) {
    const auto ramp = [&](Role from, Role to) {
      std::set<Colour> colours;
      for (int age = 0; age <= 15; ++age) {
        colours.insert(
            blend(documented_colour(theme, from), documented_colour(theme, to), age, 15));
      }
      return colours;
    };
    std::set<Colour> all{documented_colour(theme, Role::border),
                         documented_colour(theme, Role::outside)};
    all.merge(ramp(Role::born, Role::live));
    all.merge(ramp(Role::trail, Role::dead));
    EXPECT_EQ(all.size(), 2 + 16 + 16) << theme;
  }
}

Command random_picture_command(std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  const std::array commands{
      zoom_command({1 + below(5)}),
      zoom_command(zoom(4)),
      buttons_command({static_cast<Button>(static_cast<int>(Button::pan_right) + below(4))}),
      buttons_command({Button::zoom_in}),
      buttons_command({Button::draw}),
      pointer_command({below(80), below(44)}),
      trails_command(below(4) != 0),
      plain_command(below(4) == 0),
      borders_command(below(2) == 0),
      framed_command(below(2) == 0),
      theme_command(static_cast<Theme>(below(6))),
      edges_command(static_cast<Edges>(below(3))),
      below(3) == 0 ? pause_command() : play_command(),
      fast_forward_command(below(3) == 0),
      speed_command({1, 1U + below(2)}),
      below(4) == 0 ? clear_command() : reseed_command()};
  return commands.at(below(commands.size()));
}

// Gives how many frames aged their cells. In fast-forward a cell's rows may lie in two bands.
int check_random_frames(CoreModel core, bool is_software) {
  std::mt19937 random(2);
  AgeOracle ages;
  int aged_frames = 0;
  for (const Command command : {reseed_command(), play_command(), status_line_command(false)}) {
    core.send(command);
  }
  for (int frame = 0; frame < 600; ++frame) {
    if (random() % 2 == 0) {
      const Command command = random_picture_command(random);
      if (command == buttons_command({Button::draw})) core.send(pause_command());
      core.send(command);
    }
    core.send(buttons_command({}));
    const Status before = core.status();
    World world = core.world();
    core.next_frame();
    const Status& status = core.status();
    const Interaction interaction = core.interaction();
    const Settings& settings = status.settings;

    // No frame both edits and steps.
    const bool edited = interaction.edit != Edit::none || before.activity != Activity::none;
    if (edited) world = core.world();
    world.edges = status.edges;
    if (status.activity != Activity::none) world.board = Board(world.board.size());

    if (interaction.edit == Edit::clear) ages = {};
    ages.begin_frame(status.generation != before.generation);
    const bool aged = status.activity == Activity::none && settings.trails &&
                      (is_software ? !settings.plain : status.zoom.cell_pixels() >= 4);
    aged_frames += aged ? 1 : 0;
    const Scene scene{
        .origin = narrowed(interaction.view.place_at({0, 0})),
        .zoom_code = status.zoom.code,
        .plain = settings.plain,
        .theme = static_cast<int>(settings.theme),
        .borders = settings.borders,
        .cursor = interaction.cursor_shows ? std::optional(interaction.cursor) : std::nullopt,
        .framed = settings.framed,
        .ages = aged ? &ages : nullptr};
    for (int y = 0; y < 44; ++y) {
      if (!edited && status.activity == Activity::none) {
        advance(*make_reference_engine(), world,
                core.source_of(0, y).generation - world.generation);
      }
      const testing::AssertionResult result = row_shows(core.picture(), y, world, scene);
      EXPECT_TRUE(result) << "frame " << frame;
      if (!result) return 0;
    }
  }
  return aged_frames;
}

TEST(RandomAges, FollowTheContractOnTheChip) {
  Geometry geometry = small_geometry;
  geometry.board = {16, 12};
  EXPECT_GT(check_random_frames(CoreModel(geometry), false), 200);
}

TEST(RandomAges, FollowTheContractWithASoftwareEngine) {
  CoreModel core({16, 12}, make_engine("simd", 1), {}, small_geometry.raster);
  EXPECT_GT(check_random_frames(std::move(core), true), 200);
}

}  // namespace
}  // namespace life::test
