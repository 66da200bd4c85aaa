// docs/spec/interaction.md, "The view and the cursor".
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

using enum Button;

constexpr Point middle_of_board{32 * 64, 24 * 64};

// From the board's top left cell.
PatternFile in_corner(const std::string& cells) { return rle("#r Life:T64,48\n" + cells); }

class Views : public SmallCore {
 protected:
  [[nodiscard]] Point cursor() const { return core.interaction().cursor; }

  // Loads two cells that bound a box of this size.
  Zoom zoom_for(Size box) {
    return load(in_corner(fmt::format("o{}${}bo!", box.height - 1, box.width - 1))).zoom;
  }
};

TEST_F(Views, AZoomCommandKeepsTheMiddleAndComesBeforeAView) {
  EXPECT_EQ(cell_at({0, 0}), Point{});
  frame({zoom_command(zoom(4))});
  EXPECT_EQ(cell_at({0, 0}), (Point{30, 16}));
  frame({view_x_command(-3), zoom_command(zoom(0))});
  EXPECT_EQ(cell_at({1, 0}), (Point{-1, -22}));
}

TEST_F(Views, ALoadIsFramedAndBecomesTheHome) {
  EXPECT_EQ(load(in_corner("2$5b4o!")).zoom, zoom(16));
  EXPECT_EQ(middle(), (Point{7 * 64, 2 * 64 + 32}));
  frame({view_x_command(0), view_y_command(0)});
  tap({centre});
  EXPECT_EQ(middle(), (Point{7 * 64, 2 * 64 + 32}));
  tap({centre, clear});
  EXPECT_EQ(middle(), (Point{7 * 64, 2 * 64 + 32})) << "the home changes last";
  tap({centre});
  EXPECT_EQ(middle(), middle_of_board);
}

TEST_F(Views, TheFrameIsTheWidthAndFiveSixthsOfTheHeight) {
  // From zoom 2 up, less one cell of room.
  EXPECT_EQ(zoom_for({19, 8}), zoom(4));
  EXPECT_EQ(zoom_for({20, 8}), zoom(2));
  EXPECT_EQ(zoom_for({19, 9}), zoom(2));
  EXPECT_EQ(zoom_for({39, 17}), zoom(2));
  EXPECT_EQ(zoom_for({39, 18}), zoom(1));
  EXPECT_EQ(zoom_for({2, 36}), zoom(1));
  EXPECT_EQ(zoom_for({2, 37}), zoom(0));
  EXPECT_EQ(load(rle("b!")).zoom, zoom(8));
  EXPECT_EQ(middle(), middle_of_board);
}

TEST_F(Views, CommandsOverrideTheFrame) {
  EXPECT_EQ(load(in_corner("o!"), {zoom_command(zoom(2)), view_y_command(5)}).zoom, zoom(2));
  EXPECT_EQ(middle(), (Point{32, 16 * 64}));
}

TEST_F(Views, ARestoredOrRefusedFileLeavesTheViewAlone) {
  load(in_corner("o!"));
  const View view = core.interaction().view;
  load(rle("?"));
  core.send(restoring_command(true));
  load(rle(glider), {restoring_command(false)});
  EXPECT_EQ(core.interaction().home, (Point{32, 32}));
  load(rle("oB"));
  EXPECT_EQ(core.interaction().view, view);
  EXPECT_EQ(core.interaction().home, middle_of_board);
}

TEST_F(Views, AResetGoesToTheMiddleUnlessItsReseedIsReplaced) {
  frame({zoom_command(zoom(8))});
  EXPECT_EQ(frame({reset_command(true), clear_command()}).zoom, zoom(8));
  EXPECT_EQ(frame({reset_command(true)}).zoom, zoom(1));
  EXPECT_EQ(middle(), middle_of_board);
}

TEST_F(Views, PanningCrossesTheSeam) {
  frame({buttons_command({pan_right, pan_up, fast})});
  EXPECT_EQ(cell_at({40, 22}), (Point{104, -42}));
  frame({buttons_command({pan_right, pan_left, pan_down}), zoom_command(zoom(64))});
  EXPECT_EQ(middle(), (Point{40 * 64, 6 * 64 + 16}));
}

TEST_F(Views, DeadEdgesHoldOnlyASteeredView) {
  frame({edges_command(Edges::dead), view_x_command(500)});
  EXPECT_EQ(cell_at({0, 0}).x, 500);
  tap({pan_left, pan_up});
  EXPECT_EQ(middle(), (Point{48 * 64 - 1, 6 * 64}));
  tap({pan_right, pan_up, fast});
  EXPECT_EQ(middle(), (Point{64 * 64 - 1, 0}));
}

TEST_F(Views, ZoomButtonsKeepThePlaceUnderTheCursor) {
  frame({pointer_command({45, 19})});
  for (const unsigned pixels : {2, 4, 8, 16, 32, 64, 64}) {
    EXPECT_EQ(tap({zoom_in}).zoom, zoom(pixels));
    EXPECT_EQ(core.interaction().view.place_at({45, 19}), (Point{45 * 64, 19 * 64}));
  }
  for (int i = 0; i < 8; ++i) tap({zoom_out});
  EXPECT_EQ(core.status().zoom, zoom(0));
  EXPECT_EQ(middle(), (Point{35 * 64, 25 * 64}));
}

TEST_F(Views, GrabDragsTheBoardFromTheSecondBoundary) {
  frame({buttons_command({grab}), pointer_command({10, 10})});
  EXPECT_EQ(cell_at({0, 0}), Point{});
  frame({nudge_command({5, -99})});
  EXPECT_EQ(cell_at({15, 0}), (Point{10, 10}));
}

TEST_F(Views, NudgesAddUpAfterThePointerAndWrap) {
  frame({nudge_command({9, 9}), pointer_command({-5, 50}), nudge_command({3, -4}),
         nudge_command({4, -4})});
  EXPECT_EQ(cursor(), (Point{2, 42}));
  frame({nudge_command({20000, 1000}), nudge_command({20000, 1000})});
  EXPECT_EQ(cursor(), (Point{0, 43}));
}

TEST_F(Views, ACursorButtonMovesOneCellAndThenGlides) {
  frame({zoom_command(zoom(4)), buttons_command({cursor_left})});
  frames(15);
  EXPECT_EQ(cursor(), (Point{36, 22}));
  frame();
  EXPECT_EQ(cursor(), (Point{28, 22}));
  frame({buttons_command({cursor_down}), zoom_command(zoom(0))});
  frame();
  EXPECT_EQ(cursor(), (Point{28, 31})) << "a new direction glides at once";
  frame({buttons_command({})});
  frame({buttons_command({cursor_right, cursor_up})});
  frame();
  EXPECT_EQ(cursor(), (Point{29, 30}));
}

TEST(Cursor, AppearsOnlyForItsOwnButtons) {
  for (int bit = 0; bit < button_count; ++bit) {
    CoreModel core(small_geometry);
    core.send({Op::buttons, std::uint64_t{1} << bit});
    core.next_frame();
    EXPECT_EQ(core.interaction().cursor_shows, (bit <= 7 && bit != 3) || (bit >= 30 && bit <= 33))
        << bit;
  }
}

}  // namespace
}  // namespace life::test
