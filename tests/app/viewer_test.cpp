// The small parts of the viewer, which need neither a screen nor a machine.
#include <algorithm>
#include <cstdlib>

#include "life_test.hpp"
#include "viewer/display.hpp"
#include "viewer/history.hpp"
#include "viewer/keyboard_mouse.hpp"
#include "viewer/prompt.hpp"
#include "viewer/shrink.hpp"
#include "viewer/window.hpp"

namespace life::test {
namespace {

using Direction = sim::History::Direction;
using testing::ElementsAre;

void expect_lone_cell_kept(Colour live, Colour dead, sim::Keep keep) {
  constexpr Size size{23, 13};
  for (const Size smaller : {Size{22, 12}, Size{12, 7}, Size{5, 3}, Size{1, 1}}) {
    for (int place = 0; place < size.width * size.height; ++place) {
      Picture picture{size, std::vector<Colour>(size.width * size.height, dead)};
      picture.pixels[place] = live;
      const std::vector<Colour> pixels = sim::shrink(picture, smaller, keep).pixels;
      ASSERT_EQ(std::count(pixels.begin(), pixels.end(), live), 1) << place;
      const int at = std::find(pixels.begin(), pixels.end(), live) - pixels.begin();
      const int x = place % size.width * smaller.width / size.width;
      const int y = place / size.width * smaller.height / size.height;
      ASSERT_LE(std::abs(at % smaller.width - x), 1) << place;
      ASSERT_LE(std::abs(at / smaller.width - y), 1) << place;
    }
  }
}

TEST(Shrink, KeepsALoneCellWhereverItIs) {
  expect_lone_cell_kept(0x7CF0B4, 0x0B101C, sim::Keep::brightest);
  expect_lone_cell_kept(0x1B2A49, 0xF7F5EF, sim::Keep::darkest);
}

TEST(SmallPicture, IsMagnifiedByAWholeNumberAndThePointerFollows) {
  ::setenv("SDL_VIDEODRIVER", "dummy", 1);  // its desktop is 1024x768
  const sim::Display display;
  sim::Window window({320, 240}, "life");
  const auto expect_three_times_from = [&](int x, int y) {
    EXPECT_EQ(window.pixel_at(x - 1, y - 1), (Point{-1, -1}));
    EXPECT_EQ(window.pixel_at(x + 2, y + 3), (Point{0, 1}));
    EXPECT_EQ(window.pixel_at(x + 959, y + 720), (Point{319, 240}));
  };
  expect_three_times_from(0, 0);
  window.toggle_full_screen();
  expect_three_times_from(32, 24);
}

// 800 bytes of cells.
World world_at(std::uint64_t generation) {
  return {Board({64, 100}), {}, Edges::torus, generation};
}

// Records these generations, and gives those that undo then goes back through.
std::vector<std::uint64_t> undone(sim::History history, const std::vector<int>& generations) {
  for (const int generation : generations) history.record({world_at(generation), {}, "a change"});
  std::vector<std::uint64_t> reached;
  while (history.can(Direction::undo)) {
    reached.push_back(info_of(history.travel(Direction::undo, world_at(99), {}).world).generation);
  }
  return reached;
}

TEST(History, ForgetsTheOldestBoardsToStayWithinItsLimits) {
  EXPECT_THAT(undone(sim::History({.levels = 3}), {1, 2, 3, 4, 5}), ElementsAre(5, 4, 3));
  EXPECT_THAT(undone(sim::History({.bytes = 2000}), {1, 2, 3, 4, 5}), ElementsAre(5, 4));
  EXPECT_THAT(undone(sim::History({.bytes = 10}), {1, 2, 3, 4, 5}), ElementsAre(5));
}

TEST(History, SpendsNoLevelOnAChangeThatDidNothing) {
  EXPECT_THAT(undone({}, {1, 2, 2, 3}), ElementsAre(3, 2, 1));
}

TEST(History, ANewChangeEndsRedo) {
  sim::History history;
  history.record({world_at(1), {}, "a change"});
  EXPECT_EQ(info_of(history.travel(Direction::undo, world_at(2), {}).world).generation, 1);
  EXPECT_TRUE(history.can(Direction::redo));
  history.record({world_at(1), {}, "another"});
  EXPECT_FALSE(history.can(Direction::redo));
}

TEST(KeyboardMouse, ShiftCountsOnlyWithAnArrowAndControlKeysAreNotTheCores) {
  std::vector<Buttons> sent;
  sim::KeyboardMouse keyboard_mouse(
      {1920, 1080}, [&](sim::Input input) { sent.push_back(std::get<Buttons>(input)); });
  const auto key = [&](Uint8 state, SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers) {
    SDL_KeyboardEvent event{};
    event.state = state;
    event.keysym = {place, symbol, modifiers, 0};
    keyboard_mouse.key(event);
  };
  key(SDL_PRESSED, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT);
  key(SDL_PRESSED, SDL_SCANCODE_LEFT, SDLK_LEFT, KMOD_LSHIFT);
  key(SDL_RELEASED, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_NONE);
  key(SDL_PRESSED, SDL_SCANCODE_S, SDLK_s, KMOD_LCTRL);
  key(SDL_RELEASED, SDL_SCANCODE_LEFT, SDLK_LEFT, KMOD_LCTRL);
  EXPECT_THAT(sent, ElementsAre(Buttons{Button::pan_left, Button::fast}, Buttons{Button::pan_left},
                                Buttons{}));
}

TEST(Prompt, EditsWholeCharacters) {
  using Edit = sim::Prompt::Edit;
  sim::Prompt prompt("aé€b\na second line");
  for (const Edit edit : {Edit::left, Edit::left, Edit::erase_left}) prompt.edit(edit);
  prompt.insert("x");
  EXPECT_EQ(prompt.text(), "ax€b");
  for (const Edit edit : {Edit::erase_right, Edit::start, Edit::left, Edit::right})
    prompt.edit(edit);
  EXPECT_EQ(prompt.before_caret(), "a");
  EXPECT_EQ(prompt.after_caret(), "xb");
}

}  // namespace
}  // namespace life::test
