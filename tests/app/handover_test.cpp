// Handing a board, with its view and settings, from the RTL to the model and back.
#include "machine/handover.hpp"

#include "life_test.hpp"
#include "played.hpp"
#include "support/boards.hpp"
#include "viewer/tasks.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

sim::Session session_of(World world, Speed speed = {}, Zoom zoom = {}) {
  return {std::move(world), {.speed = speed}, {Raster{}.picture_size(), {3200, 1920}, zoom}};
}

TEST(Handover, KeepsAViewThatStartsInsideACell) {
  const auto machine = software_machine({});
  for (const int zoom_code : {0, 1, 3, 6, 7}) {
    for (const Point middle : {Point{0, 0}, Point{5, 3}, Point{3237, 1951}, Point{6399, 3839}}) {
      sim::Session session = session_of({Board({100, 60}), {}, Edges::dead});
      session.view.zoom = {zoom_code};
      session.view.middle = middle;
      sim::resume(*machine, session);
      machine->next_frame();
      const View view = machine->present_view();
      ASSERT_EQ(view.zoom, session.view.zoom);
      for (int pixel = 0; pixel < 64; ++pixel) {
        ASSERT_EQ(view.cell_at({pixel, pixel}), session.view.cell_at({pixel, pixel}))
            << "zoom " << to_string(view.zoom) << ", middle " << middle.x << "," << middle.y;
      }
    }
  }
}

TEST(Handover, KeepsFollowingThoughItPlacesTheView) {
  const auto machine = software_machine({});
  sim::Session session = session_of({Board({100, 60})}, {}, Zoom{5});
  session.view.middle = {3237, 1951};
  session.status.settings = {.trails = false, .follow = true, .framed = true};
  sim::resume(*machine, session);
  machine->next_frame();
  EXPECT_EQ(machine->status().settings, session.status.settings);
}

TEST(Handover, SaysWhatTheCoreCannotKeep) {
  const World highlife = world_from_rle("x=1,y=1,rule=B36/S23\no!", {64, 64});
  sim::Session session = session_of(highlife, {4, 1}, Zoom{0});
  EXPECT_THAT(sim::fit_to_core(session, {}), IsEmpty());

  session = session_of(highlife, {64, 1}, Zoom{-2});
  session.cursor = {100, 50};
  const Point under_cursor = session.view.cell_at(*session.cursor);
  EXPECT_THAT(sim::fit_to_core(session, {}),
              ElementsAre(HasSubstr("zoom is now 1/2"), HasSubstr("speed is now 4,")));
  EXPECT_EQ(session.view.zoom, Zoom{0});
  EXPECT_EQ(session.view.cell_at(*session.cursor), under_cursor);
  EXPECT_EQ(session.status.speed, (Speed{4, 1}));

  session = session_of(highlife, {1, 40}, Zoom{-2});
  EXPECT_THAT(sim::fit_to_core(session, {.xl = true}), ElementsAre(HasSubstr("speed is now 1/s")));
}

TEST(Handover, ARateBecomesASpeedAndARateAgain) {
  sim::Session session = session_of({Board({64, 64})}, {2, 1});
  session.status.settings.rate = 192;
  const Status before = session.status;
  sim::fit_to_model(session, {});
  EXPECT_EQ(session.status.speed, (Speed{16, 5}));
  EXPECT_EQ(session.status.settings.rate, 0);
  EXPECT_THAT(sim::fit_to_core(session, {.xl = true}), IsEmpty());
  EXPECT_EQ(session.status, before);
}

class RtlHandover : public testing::Test {
 protected:
  [[nodiscard]] virtual std::string core() const { return "rtl"; }
  [[nodiscard]] sim::MachineSetup setup() const { return rtl_setup(core()); }
  [[nodiscard]] Geometry geometry() const { return setup().engine.geometry; }

  // Pictures lag on the XL core and in the model, but both then show the board as it is.
  static sim::Frame settled(Played& played, const World& world) {
    EXPECT_TRUE(eventually([&] {
      const sim::Frame& frame = played.frame();
      played.finish([](sim::Editor&) { return sim::Reply{}; });
      return frame.status.generation == world.generation &&
             frame.status.population == world.board.population();
    }));
    return played.frame();
  }
};

class EachRtlHandover : public RtlHandover, public testing::WithParamInterface<std::string> {
 protected:
  [[nodiscard]] std::string core() const override { return GetParam(); }
};

TEST_P(EachRtlHandover, KeepsBoardViewAndSettingsThereAndBack) {
  World world = world_from_rle("#CXRLE Gen=7\nx=3,y=3,rule=B3-k/S23\nbo$2bo$3o!", geometry().board);
  world.edges = Edges::dead;
  const Point glider = world.board.live_box().corner;
  sim::Scene scene = still_scene(world);
  scene.settings.core = {.seed = 9,
                         .density = 40,
                         .theme = Theme::amber,
                         .borders = false,
                         .tool = Tool::acorn,
                         .brush = 2,
                         .turn = 1,
                         .mirror = true,
                         .trails = false};  // ages do not go along
  scene.settings.speed = {1, 4};
  scene.settings.zoom = Zoom{5};
  scene.settings.view = Point{glider.x - 4, glider.y - 3};
  Played played(scene, setup());
  played.add({Point{20, 20}, Buttons{Button::grab}, Point{25, 31}, Buttons{}});
  played.click({200, 100});
  const World drawn = played.world();
  ASSERT_EQ(drawn.board.population(), 5 + 7);
  const sim::Frame on_rtl = settled(played, drawn);

  EXPECT_EQ(played.finish(sim::tasks::next_engine()).message, "Engine: auto");
  EXPECT_TRUE(same_world(drawn, played.world()));
  sim::Frame frame = settled(played, drawn);
  EXPECT_NE(frame.engine, GetParam());
  EXPECT_EQ(to_string(frame.status), to_string(on_rtl.status));
  EXPECT_TRUE(frame.picture == on_rtl.picture);

  for (const Button button : {Button::step, Button::theme, Button::zoom_out, Button::faster}) {
    played.tap(button);
  }
  const World later = advanced(drawn, 1);
  const sim::Frame on_model = settled(played, later);
  EXPECT_EQ(played.finish(sim::tasks::next_engine()).message, "Engine: " + GetParam());
  EXPECT_TRUE(same_world(later, played.world()));
  frame = settled(played, later);
  EXPECT_EQ(frame.engine, GetParam());
  EXPECT_EQ(to_string(frame.status), to_string(on_model.status));
  EXPECT_TRUE(frame.picture == on_model.picture);

  EXPECT_TRUE(frame.board.label.has_unsaved_drawing);
  played.finish(sim::tasks::travel(sim::History::Direction::undo));
  EXPECT_TRUE(same_world(world, played.world()));
}

TEST_P(EachRtlHandover, ABoardThatCannotGoBackPlaysOn) {
  const World world = world_from_rle(glider_rle, geometry().board);
  sim::Scene scene = still_scene(world);
  scene.settings.playing = true;
  Played played(scene, setup());
  played.finish(sim::tasks::next_engine());
  for (const sim::Answer& board :
       {sim::Answer{sim::UnboundedBoard{}}, sim::Answer{Overrides{Size{3001, 2000}}}}) {
    ASSERT_EQ(played.answer(board).kind, sim::Reply::Kind::done);
    const sim::Reply reply = played.finish(sim::tasks::next_engine());
    EXPECT_EQ(reply.kind, sim::Reply::Kind::refused);
    EXPECT_THAT(reply.message, testing::ContainsRegex("topology: .*the model carries on"));
    EXPECT_EQ(played.frame().status.mode, Mode::playing);
  }

  played.answer(Overrides{geometry().board});
  EXPECT_EQ(played.answer(sim::EngineName{GetParam()}).message, "Engine: " + GetParam());
  EXPECT_EQ(played.frame().status.mode, Mode::playing);
  // The board before this one does not suit the core.
  EXPECT_THAT(played.finish(sim::tasks::travel(sim::History::Direction::undo)).message,
              HasSubstr("a 3001x2000 board: topology"));
  const World reached = played.world();
  EXPECT_GT(reached.generation, 0);
  EXPECT_TRUE(same_world(advanced(world, reached.generation), reached));
}

INSTANTIATE_TEST_SUITE_P(, EachRtlHandover, testing::Values("rtl", "rtl-xl"),
                         [](const auto& name) { return name.index == 0 ? "OnChip" : "Xl"; });

TEST_F(RtlHandover, KeepsTheEdgesChosenForSoupsApartFromTheBoards) {
  World world = world_from_rle(glider_rle, geometry().board);
  world.edges = Edges::torus;
  Played played(still_scene(world), setup());
  played.tap(Button::edges);
  played.finish(sim::tasks::return_to_loaded());
  played.finish(sim::tasks::next_engine());
  EXPECT_EQ(played.world().edges, Edges::torus);
  played.tap(Button::reseed);
  EXPECT_EQ(played.world().edges, Edges::dead);
}

}  // namespace
}  // namespace life::test
