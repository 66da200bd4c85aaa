// docs/spec/xl-core.md, "The picture".
#include <gtest/gtest.h>

#include "model/pixel_oracle.hpp"
#include "model/small_xl_core.hpp"
#include "support/dice.hpp"

namespace life::test {
namespace {

class XlPicture : public SmallXlCore {
 protected:
  [[nodiscard]] Scene present_scene() const {
    return {narrowed(view().place_at({0, 0})), view().zoom.code};
  }
};

TEST_F(XlPicture, KeepsItsOwnCellsViewAndEdgesButTakesThePresentColours) {
  Dice dice(1);
  const Rule strobing = parse_rule("B0123/S01234").rule;
  const auto any_view = [&] {
    core.send(zoom_command({dice.between(-3, 7)}));
    core.send(view_x_command(dice.between(-40, 60)));
    core.send(view_y_command(dice.between(-30, 30)));
    core.send(edges_command(dice.pick({Edges::torus, Edges::dead, Edges::open})));
  };
  for (int round = 0; round < 120; ++round) {
    run_job({board_command({64 * dice.between(1, 9), dice.between(1, 300)}), reseed_command(),
             density_command(dice.pick({1, 1, 40})), rule_command(round % 2 ? strobing : Rule{})});
    any_view();
    const bool steps = round % 4 == 1;
    pass(steps ? 1 : 0, {steps ? step_command() : pause_command()});
    const World pictured = core.world();
    const View pictured_view = view();
    Scene scene = present_scene();

    scene.theme = dice.between(0, 5);
    scene.borders = dice.one_in(2);
    any_view();
    report.picture_shown = report.pictures_begun - 1;
    const Status status = pass(1, {step_command(), borders_command(scene.borders),
                                   theme_command(static_cast<Theme>(scene.theme))});
    ASSERT_TRUE(shows(core.picture(), pictured, scene)) << "round " << round;
    EXPECT_EQ(core.shown_view(), pictured_view);
    EXPECT_EQ(status.zoom, view().zoom);
    EXPECT_EQ(status.generation, pictured.generation);
    EXPECT_EQ(status.population, pictured.board.population());
  }
}

TEST_F(XlPicture, IsOfTheFirstPassAndOfAnEmptyOne) {
  run_job({reseed_command()});
  World expected = core.world();
  report.pictures_begun = 1;
  pass(8, {play_command(), speed_command({8, 1})});
  for (const std::uint8_t number : {0, 1}) {
    report.picture_shown = number;
    frame();
    advance(*make_reference_engine(), expected, 4);
    EXPECT_TRUE(shows(core.picture(), expected, present_scene()));
    EXPECT_EQ(core.source_of(0, 0).generation, expected.generation);
  }
}

TEST_F(XlPicture, AnUnchangedBoardGetsANewPictureForEachNewViewOrEdge) {
  load("x=3,y=3,rule=B0/S\nbo$2bo$3o!");
  pass(1, {step_command(), zoom_command(zoom(1))});
  for (const Command command : {edges_command(Edges::dead), view_x_command(5), plain_command(true),
                                buttons_command({Button::erase})}) {
    pass(0, {command});
    Scene scene = present_scene();
    const World world = core.world();
    scene.plain = command.op == Op::plain || command.op == Op::buttons;
    show_latest();
    EXPECT_TRUE(shows(core.picture(), world, scene));
    EXPECT_EQ(core.status().population, world.board.population());
  }
}

TEST_F(XlPicture, WithNoneThePresentViewShowsWithNoPixelLit) {
  load("#CXRLE Gen=7\n3o!", 7, {edges_command(Edges::dead), view_x_command(-2)});
  EXPECT_TRUE(shows(core.picture(), {Board({64, 48}), {}, Edges::dead}, present_scene()));
  EXPECT_EQ(core.shown_view(), view());
  EXPECT_EQ(pass(0).generation, 0U);
  EXPECT_EQ(show_latest().generation, 7U);
  EXPECT_EQ(run_job({reseed_command()}).population, 3U);
}

TEST_F(XlPicture, OutlastsAClearThatChangesTheSize) {
  run_job({reseed_command(), edges_command(Edges::dead)});
  pass(0);
  const World pictured = core.world();
  show_latest({board_command({128, 20}), clear_command()});
  EXPECT_TRUE(shows(core.picture(), pictured, {}));
  EXPECT_EQ(core.source_of(3, 40).cell, (Point{3, 40}));
  EXPECT_EQ(core.source_of(70, 0).cell, std::nullopt);
}

TEST_F(XlPicture, TheShapeLiesWhereThePicturesViewHasThePresentCell) {
  run_job({reseed_command(), zoom_command(zoom(2)), view_x_command(-32760), view_y_command(3)});
  pass(0);
  Scene scene = present_scene();
  scene.cursor = {30, 10};
  scene.brush_side = 4;
  scene.brush_cell = {32760 + 30 - 65536, 12};
  show_latest({zoom_command(zoom(1)), view_x_command(32760), view_y_command(2), brush_command(2),
               pointer_command({30, 10})});
  EXPECT_TRUE(shows(core.picture(), core.world(), scene));
}

TEST_F(XlPicture, NumbersWrap) {
  pass(1, {play_command()});
  for (std::uint64_t generation = 1; generation < 600; ++generation) {
    report.picture_shown = report.pictures_begun - 1;
    ASSERT_EQ(pass(1).generation, generation);
  }
}

TEST_F(XlPicture, RefusesOneThatIsTooNew) {
  report.picture_shown = 255;
  EXPECT_TRUE(refuses("not begun in an earlier frame"));
  power_on();
  report = {.pictures_begun = 1, .picture_shown = 0};
  EXPECT_TRUE(refuses("not begun in an earlier frame"));
}

TEST_F(XlPicture, RefusesToGoBack) {
  for (const bool to_none : {false, true}) {
    power_on();
    pass(0);
    pass(0);
    show_latest();
    report.picture_shown = to_none ? std::nullopt : std::optional<std::uint8_t>(0);
    EXPECT_TRUE(refuses(to_none ? "no picture follows picture 1" : "older"));
  }
}

TEST_F(XlPicture, RefusesOneDuringASeedingButNotDuringASave) {
  pass(0);
  EXPECT_EQ(show_latest({save_command()}).activity, Activity::saving);
  core.end_transfer();
  EXPECT_TRUE(refuses("during a seeding or a load", {reseed_command()}));
}

TEST_F(XlPicture, RefusesOneFromBeforeALoadUnlessTheBoardStayed) {
  pass(0);
  EXPECT_EQ(load("nonsense").fault, Cause::format);
  EXPECT_NO_THROW(show_latest());
  EXPECT_EQ(load("3o?").fault, Cause::format);
  report.picture_shown = 0;
  EXPECT_TRUE(refuses("from before a seeding or a load"));
}

}  // namespace
}  // namespace life::test
