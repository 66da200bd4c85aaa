// Input that has piled up, as it does behind a slow frame, played into the model of the core.
#include "viewer/input_queue.hpp"

#include <cmath>
#include <numbers>

#include "life/core/core_model.hpp"
#include "life_test.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;

// At zoom 1 and view 0,0, so that a pixel is a cell.
class InputQueue : public testing::Test {
 protected:
  void add(std::initializer_list<sim::Input> inputs) {
    for (const sim::Input& input : inputs) queue_.add(input);
  }

  // Gives the number of frames.
  int play() {
    int frames = 0;
    for (model_.next_frame(); !queue_.empty(); ++frames) {
      const sim::FrameInput input = queue_.take(model_.status());
      EXPECT_LE(input.commands.size(), boundary_clock);
      for (const Command command : input.commands) model_.send(command);
      model_.next_frame();
    }
    return frames;
  }

  [[nodiscard]] const Board& board() const { return model_.world().board; }

  sim::InputQueue queue_;
  CoreModel model_{{300, 300}, make_reference_engine()};
};

TEST_F(InputQueue, KeepsShortClicksApartAndInPlace) {
  for (const Point place : {Point{5, 5}, Point{9, 5}, Point{9, 8}}) {
    add({Point{100, 100}, place, Buttons{Button::draw}, Buttons{}});
  }
  add({Point{200, 200}});
  EXPECT_EQ(play(), 4);
  EXPECT_THAT(live_cells(board()), ElementsAre(Point{5, 5}, Point{9, 5}, Point{9, 8}));
}

TEST_F(InputQueue, CountsEveryPress) {
  for (int i = 0; i < 3; ++i) add({Buttons{Button::zoom_in}, Buttons{}});
  for (int i = 0; i < 5; ++i) add({Buttons{Button::step}, Buttons{}});
  play();
  EXPECT_EQ(to_string(model_.status().zoom), "8");
  EXPECT_EQ(model_.status().generation, 5);
}

TEST_F(InputQueue, AddsUpNudgesAndStepsBackButNotAHeldKeysRepeats) {
  for (const Button arrow : {Button::pan_left, Button::pan_up, Button::pan_left}) {
    add({Buttons{arrow}, Buttons{}});
  }
  add({sim::StepBack{1}, sim::StepBack{100}, sim::StepBack{1, true}, sim::StepBack{1, true}});
  const auto take = [&] { return queue_.take({}, sim::InHand::selection); };
  const sim::FrameInput nudges = take();
  EXPECT_EQ(nudges.gesture.value_or(sim::Gesture{}).cells, (Point{-2, -1}));
  EXPECT_THAT(nudges.commands, ElementsAre(buttons_command({})));
  EXPECT_EQ(take().step_back.value_or(sim::StepBack{}).generations, 101);
  EXPECT_TRUE(queue_.empty());
}

TEST_F(InputQueue, KeepsAPadsChordTogether) {
  add({PadButtons{PadButton::y}, PadButtons{PadButton::y, PadButton::a}, PadButtons{PadButton::a},
       PadButtons{}});
  play();
  EXPECT_EQ(model_.status().generation, 1);
  EXPECT_EQ(board().population(), 0);
}

TEST_F(InputQueue, FollowsACircleInFewFrames) {
  const auto on_circle = [](int degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return Point{150 + std::lround(100 * std::cos(angle)),
                 150 + std::lround(100 * std::sin(angle))};
  };
  add({on_circle(0), Buttons{Button::draw}});
  for (int degrees = 1; degrees <= 360; ++degrees) add({on_circle(degrees)});
  add({Buttons{}, Point{150, 150}});
  EXPECT_LT(play(), 30);

  const std::vector<Point> cells = live_cells(board(), {150, 150});
  EXPECT_GT(cells.size(), 540);  // the 566 king's moves round such a circle, less the cut corners
  for (const Point cell : cells) EXPECT_NEAR(std::hypot(cell.x, cell.y), 100, 3.5);
}

TEST_F(InputQueue, KeepsTheFarEndOfADragThatTurnsBack) {
  add({Point{10, 7}, Buttons{Button::draw}, Point{50, 7}, Point{90, 7}, Point{30, 7}, Buttons{}});
  play();
  EXPECT_EQ(board().live_box(), (Box{{10, 7}, {81, 1}}));
}

TEST_F(InputQueue, PansByTheWholeOfAShortDrag) {
  add({Point{100, 100}, Buttons{Button::grab}, Point{10, 10}, Point{70, 60}, Buttons{}, Point{5, 5},
       Buttons{Button::draw}});
  play();
  EXPECT_THAT(live_cells(board()), ElementsAre(Point{35, 45}));
}

}  // namespace
}  // namespace life::test
