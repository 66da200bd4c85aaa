// What each of the window's controls does.
#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "life/core/theme.hpp"
#include "life/soup.hpp"
#include "output/text.hpp"
#include "support/boards.hpp"
#include "viewer/opening.hpp"
#include "window.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// With these options, in a window of 960x700, a cell is 16 pixels a side under a bar of 80.
const std::string blank_sheet = "--board 100x80 --density 0 --speed 0 --zoom 32 --view 10,10";
const std::vector<Point> glider_cells{{21, 20}, {22, 21}, {20, 22}, {21, 22}, {22, 22}};

std::string to_cell(Point cell) {
  return fmt::format("mousemove {} {} ", (cell.x - 10) * 16 + 8, 80 + (cell.y - 10) * 16 + 8);
}

std::string glider_clicks() {
  std::string line;
  for (const Point cell : glider_cells) line += to_cell(cell) + "click 1 ";
  return line;
}

TEST_F(Window, AGliderIsDrawnSteppedFourTimesAndFoundMoved) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(glider_clicks());
  xdotool("mousemove 500 40 click 1");  // on the bar, so it draws nothing
  EXPECT_EQ(live_cells(saved().board), glider_cells);

  press("space space space space");
  const World later = saved();
  EXPECT_EQ(later.generation, 4);
  EXPECT_EQ(live_cells(later.board, {1, 1}), glider_cells);
}

TEST_F(Window, TheMouseErasesPansAndZooms) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(to_cell({20, 20}) + "mousedown 1 " + to_cell({22, 20}) + "mouseup 1 " +
          to_cell({21, 20}) + "click 3");
  xdotool(to_cell({30, 30}) + "mousedown 2 " + to_cell({25, 30}) + "mouseup 2 click 1");
  xdotool("keydown alt mousedown 1 " + to_cell({25, 27}) + "mouseup 1 keyup alt " +
          to_cell({25, 30}) + "click 1");
  xdotool(to_cell({40, 20}) + "click 5 click 5 click 5 click 4 click 1");
  EXPECT_THAT(live_cells(saved().board), ElementsAre(Point{20, 20}, Point{22, 20}, Point{45, 23},
                                                     Point{30, 30}, Point{30, 33}));
  EXPECT_TRUE(title_gets("| zoom 8 |"));
}

TEST_F(Window, LosingTheFocusLetsGoOfTheButtons) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(to_cell({20, 20}) + "mousedown 1");
  ASSERT_TRUE(title_gets("population 1 "));
  const std::string root = xdotool("search --maxdepth 0 --name .*");
  xdotool("windowfocus " + root + " search --name life.\\( windowfocus --sync");
  press("t");
  ASSERT_TRUE(title_gets("dead edges"));
  xdotool(to_cell({30, 20}) + "mouseup 1");
  EXPECT_EQ(saved().board.population(), 1);
}

TEST_F(Window, AnswersTheKeyboard) {
  write("glider.rle", glider_rle);
  ASSERT_NO_FATAL_FAILURE(open("glider.rle --board 300x200 --density 25% --speed 0 --json"));
  press("o o i Delete");
  ASSERT_TRUE(title_gets("generation 0 | population 0 | paused | zoom 8 | "));
  press("r r space space");
  const World soup = advanced({make_soup({300, 200}, {3, 64})}, 2);
  ASSERT_TRUE(title_gets("soup 3 | B3/S23 on 300x200 | generation 2 | population " +
                         sim::with_commas(soup.board.population())));

  press("Home");
  ASSERT_TRUE(title_gets("glider.rle | B3/S23 on 300x200 | generation 0 | population 5 | "));
  press("plus equal KP_Add minus Return");
  ASSERT_TRUE(title_gets("| speed 4 | zoom 16 | "));
  press("Tab");
  ASSERT_TRUE(title_gets("| fast-forward | "));
  press("F1 Escape t");  // this Esc only closes the help
  ASSERT_TRUE(title_gets("dead edges"));

  press("Escape");
  const Outcome outcome = viewer_->wait();
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr(R"("board":"300x200")"));
}

TEST_F(Window, KeysGiveThePictureThatTheirOptionsGive) {
  write("glider.rle", glider_rle);
  const std::string pattern = "glider.rle --board 200x80 --speed 0 ";
  ASSERT_NO_FATAL_FAILURE(open(pattern + "--zoom 16 --view 0,0 --theme neon"));
  xdotool("mousemove 100 180");
  press("c d p p b g g g q m w");
  saved();
  press("F12");
  ASSERT_TRUE(log_gets("life-0001.png"));
  succeed("record --frames 1 --out f " + pattern +
          "--zoom 16 --theme amber --no-borders --tool r-pentomino --turn 90 --mirror "
          "--cursor 201,201");
  EXPECT_TRUE(read_picture("life-0001.png") == read_frame("f", 0));

  press("g g g");  // round to the brush, which W made larger
  xdotool("click 1");
  EXPECT_EQ(saved().board.population(), 5 + 4);
}

TEST_F(Window, UndoAndTheClipboardBringADrawingBack) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  press("ctrl+v");
  EXPECT_TRUE(log_gets("clipboard: it holds no text"));
  xdotool(glider_clicks());
  press("ctrl+c Delete");
  const World drawn = saved();
  EXPECT_EQ(live_cells(drawn.board), glider_cells);

  press("Delete Delete");
  ASSERT_TRUE(title_gets("empty board"));
  press("ctrl+z ctrl+z ctrl+z ctrl+y");
  EXPECT_EQ(saved().board.population(), 4);
  press("ctrl+shift+v");
  EXPECT_TRUE(same_world(drawn, saved()));
}

TEST_F(Window, AGliderCollisionIsBuiltByPastingAndTurningSteppedAndSteppedBack) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(glider_clicks());
  xdotool(to_cell({18, 18}) + "keydown shift mousedown 1 " + to_cell({24, 23}) +
          "mouseup 1 keyup shift");
  press("ctrl+x ctrl+v");
  xdotool(to_cell({31, 21}) + "click 1");
  press("q q");
  xdotool(to_cell({37, 28}) + "click 1");
  press("Escape");
  World built{Board({100, 80})};
  for (const auto [x, y] : glider_cells) {
    built.board.set(x + 10, y, true);
    built.board.set(58 - x, 49 - y, true);
  }
  EXPECT_TRUE(same_world(built, saved()));

  press("space space space space space");
  EXPECT_TRUE(same_world(advanced(built, 5), saved()));
  answer("+35");
  const World after = saved();
  EXPECT_TRUE(same_world(advanced(built, 40), after));
  EXPECT_NE(after.board.population(), 10);
  press("shift+space shift+space");
  EXPECT_TRUE(same_world(advanced(built, 38), saved()));
  answer("1e2");
  answer("-90");
  EXPECT_TRUE(same_world(advanced(built, 10), saved()));

  xdotool("keydown shift+space");
  EXPECT_TRUE(log_gets("cannot go back before generation 0"));
  xdotool("keyup shift+space");
  press("Return");
  ASSERT_TRUE(title_gets("| speed 1 | "));
  press("ctrl+r");
  EXPECT_TRUE(same_world(built, saved()));
  EXPECT_THAT(files_in(), ElementsAre("life-0001.rle"));
}

TEST_F(Window, ASelectionIsMovedDeletedAndSavedUnderAName) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(glider_clicks());
  press("ctrl+a Right shift+Down");
  xdotool(to_cell({22, 29}) + "mousedown 1 " + to_cell({32, 27}) + "mouseup 1");
  press("ctrl+shift+s");
  xdotool("type moved");
  press("Return");
  ASSERT_TRUE(title_gets("moved.rle | "));
  EXPECT_EQ(live_cells(read_world("moved.rle").board, {11, 6}), glider_cells);

  press("Delete");
  EXPECT_EQ(saved().board.population(), 0);
  EXPECT_THAT(files_in(), ElementsAre("moved.rle"));
  press("Escape ctrl+z");  // this Esc only lets go
  EXPECT_TRUE(title_gets("population 5 "));
}

TEST_F(Window, EscapeStopsTheWayToAFarGeneration) {
  ASSERT_NO_FATAL_FAILURE(open("--board 640x480 --rule B2/S --speed 0"));
  answer("2^48");
  EXPECT_TRUE(log_gets("generation 2^48: expected a whole number"));
  answer("2^47");
  xdotool("sleep 0.5");
  press("Escape");
  const World reached = saved();
  EXPECT_GT(reached.generation, 0);
  EXPECT_LT(reached.generation, std::uint64_t{1} << 47);
}

TEST_F(Window, AFileOnThePlaneIsFollowedUnlessTheOptionsSayOtherwise) {
  write("glider.rle", glider_rle);
  for (const std::string options : {"", "--no-follow", "--zoom 16"}) {
    ASSERT_NO_FATAL_FAILURE(
        open_untouched("glider.rle --speed 0 --no-status-line --video 240p60 " + options));
    xdotool("search --name life.\\( windowfocus --sync");
    answer("4000");
    ASSERT_TRUE(title_gets("generation 4,000 "));
    const auto shows_glider = [&] {
      const std::string name = fmt::format("life-{:04}.png", files_in().size());
      press("F12");
      EXPECT_TRUE(log_gets(name));
      return std::ranges::count(read_picture(name).pixels, colours_of(Theme::dark).live) > 0;
    };
    EXPECT_TRUE(options.empty() ? eventually(shows_glider) : !shows_glider()) << options;
    press("Escape");
    viewer_->wait();
  }
}

TEST_F(Window, ThePromptTakesAPathARuleOrASize) {
  write("row.cells", "OOO\n");
  write("bad.rle", "x = 1, y = 1\n?");
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(glider_clicks());
  answer("HighLife");
  answer("64x48");
  ASSERT_TRUE(title_gets("B36/S23 on 64x48 | generation 0 | population 5 | "));
  const World before = saved();

  for (const auto& [text, error] :
       std::map<std::string, std::string>{{"2x9", "too large: the live cells need 3x3"},
                                          {"B9/S23", "B9/S23: no such file; rule: "},
                                          {"bad.rle", "bad.rle: line 2, column 1: format"},
                                          {"row.cell", "row.cell: cannot read"}}) {
    answer(text);
    EXPECT_TRUE(log_gets(error));
  }
  EXPECT_TRUE(same_world(before, saved()));

  press("ctrl+o s Return");  // it still holds row.cell
  EXPECT_TRUE(title_gets("row.cells | B3/S23 on unbounded | generation 0 | population 3 | "));
}

TEST_F(Window, TheEngineAndThePlaneAreChosenLive) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  xdotool(glider_clicks());
  answer("block");
  ASSERT_TRUE(title_gets("life (block)"));
  answer("unbounded");
  EXPECT_TRUE(log_gets("the sparse engine can"));
  press("e");
  ASSERT_TRUE(title_gets("life (reference)"));
  press("e");
  answer("unbounded");
  press("space o o o o o o o o o");  // a new board is framed, here at zoom 16
  EXPECT_TRUE(title_gets("on unbounded | generation 1 | population 5 | paused | zoom 1/32 | "));
}

TEST_F(Window, SavesNeverReplaceAFileAndQuittingWaitsForThem) {
  write("life-0001.png", "an older picture");
  write("life-0001.rle", "an older pattern");
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  press("l s b");
  xdotool(to_cell({20, 20}) + "click 1 " + to_cell({23, 23}));
  press("Escape i");  // with a drawing that is not saved, one Esc does not quit
  ASSERT_TRUE(title_gets("| zoom 64 | "));

  press("F12 ctrl+s Escape");
  EXPECT_EQ(viewer_->wait().status, 0);
  EXPECT_EQ(read_file(path("life-0001.png")), "an older picture");
  EXPECT_EQ(read_file(path("life-0001.rle")), "an older pattern");
  EXPECT_THAT(live_cells(read_world("life-0002.rle").board), ElementsAre(Point{20, 20}));
  const std::vector<Colour> pixels = read_picture("life-0002.png").pixels;
  EXPECT_EQ(std::count(pixels.begin(), pixels.end(), 0x1B2A49), 64 * 64);  // one cell, and no text
}

class RtlWindow : public Window {
 protected:
  // open() would spend slow frames on making it ready for clicks.
  void open_rtl() {
    ASSERT_NO_FATAL_FAILURE(open_untouched("--engine rtl --speed 0"));
    xdotool("search --name life.\\( windowfocus --sync");
  }
};

TEST_F(RtlWindow, OpensOnASceneThatOneKeyHandsToTheModelAndBack) {
  ASSERT_NO_FATAL_FAILURE(open_rtl());
  ASSERT_TRUE(title_gets("guns and spaceships | B3/S23 on 2200x1125 | generation 0 | "));
  press("space e");
  ASSERT_TRUE(title_gets("| generation 1 | "));
  ASSERT_TRUE(title_gets("life (sparse)"));
  press("space plus e");
  ASSERT_TRUE(title_gets("life (rtl)"));
  const sim::Scene opening = sim::opening_scene({}, {}).value();
  EXPECT_TRUE(same_world(advanced(std::get<World>(opening.start.world), 2), saved()));
  press("Return");
  EXPECT_TRUE(title_gets("| speed 2 | zoom 8 | "));
}

TEST_F(RtlWindow, AFileThatTheModelLoadsCanGoBackIfTheCoreCouldLoadIt) {
  write("row.cells", "OOO\n");
  write("small.rle", "x = 3, y = 1, rule = B3/S23:T20,20\n3o!");
  ASSERT_NO_FATAL_FAILURE(open_rtl());
  answer("block");
  answer("small.rle");
  press("e");
  EXPECT_TRUE(log_gets("a 20x20 board: topology: the RTL is built for 2200x1125"));
  answer("rtl-xl");
  EXPECT_TRUE(log_gets("start life with --engine rtl-xl"));
  answer("row.cells");
  ASSERT_TRUE(title_gets("row.cells | B3/S23 on 2200x1125, open edges | "));
  press("e");
  EXPECT_TRUE(title_gets("life (rtl)"));
}

TEST_F(RtlWindow, OptionsForASoupStillGiveOne) {
  for (const std::string option : {"--soup 1", "--density=50%"}) {
    ASSERT_NO_FATAL_FAILURE(open_untouched("--engine rtl --speed 0 " + option));
    EXPECT_TRUE(title_gets("soup 1 | ")) << option;
    viewer_->send(SIGTERM);
    viewer_->wait();
  }
}

// xdotool takes a number above 9 for the code of a key's place.
struct Layout {
  std::string name;
  std::string faster, slower, help, zoom_out, control_o, control_z;
};

void PrintTo(const Layout& layout, std::ostream* out) { *out << layout.name; }

class WindowWithALayout : public Window, public testing::WithParamInterface<Layout> {};

TEST_P(WindowWithALayout, KeysGoByWhatTheyTypeOrElseByTheirPlace) {
  const Layout& keys = GetParam();
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  ASSERT_NO_FATAL_FAILURE(use_layout(keys.name));
  press(fmt::format("{0} {0} {0} {1} {2} Return", keys.faster, keys.slower, keys.zoom_out));
  ASSERT_TRUE(title_gets("| speed 4 | zoom 16 | "));

  // This Esc only closes the help. A key that was still held would go on changing the speed.
  press(keys.help + " Escape Return");
  xdotool(to_cell({20, 20}) + "click 1");
  ASSERT_TRUE(title_gets("| population 1 | paused | "));
  press(keys.control_z);
  ASSERT_TRUE(title_gets("| population 0 | paused | "));

  press(keys.control_o + " KP_1 KP_2 KP_Multiply");
  press("Return");
  EXPECT_TRUE(log_gets("life: 12*: no such file"));
  press("Return");
  EXPECT_TRUE(title_gets("| speed 4 | zoom 16 | "));
}

INSTANTIATE_TEST_SUITE_P(
    , WindowWithALayout,
    testing::Values(Layout{"fr", "shift+21", "15", "shift+58", "32", "ctrl+32", "ctrl+25"},
                    Layout{"de", "35", "61", "shift+20", "32", "ctrl+32", "ctrl+29"},
                    Layout{"ch", "shift+10", "61", "shift+20", "32", "ctrl+32", "ctrl+29"},
                    Layout{"ru", "shift+21", "20", "shift+16", "32", "ctrl+32", "ctrl+52"}),
    [](const auto& layout) { return layout.param.name; });

TEST_F(Window, ALetterThatTheLayoutLacksKeepsItsPlaceThoughThatTypesASign) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  ASSERT_NO_FATAL_FAILURE(use_layout("il"));
  press("42 24");  // G and Q, which types a slash
  xdotool(to_cell({21, 21}) + "click 1");
  press("ctrl+39");
  ASSERT_TRUE(log_gets("life-0001.rle"));
  EXPECT_THAT(live_cells(read_world("life-0001.rle").board, {20, 20}),
              ElementsAre(Point{0, 0}, Point{0, 1}, Point{2, 1}, Point{0, 2}, Point{1, 2}));
}

TEST_F(Window, ASignDoesNotStayHeldWhenShiftIsLetGoFirst) {
  ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
  ASSERT_NO_FATAL_FAILURE(use_layout("ch"));
  // Only a button that was released can be pressed again.
  for (int time = 0; time < 2; ++time) {
    xdotool("keydown --delay 0 shift+10 keyup --delay 0 shift keyup --delay 0 10 sleep 0.01");
  }
  press("Return");
  EXPECT_TRUE(title_gets("| speed 4 | "));
}

class WindowWithADrawing : public Window {
 protected:
  void SetUp() override {
    Window::SetUp();
    ASSERT_NO_FATAL_FAILURE(open(blank_sheet));
    xdotool(glider_clicks());
    ASSERT_TRUE(title_gets("population 5 "));
  }

  void expect_it_kept() {
    EXPECT_THAT(viewer_->wait().err, HasSubstr("life-recovered-0001.rle"));
    EXPECT_EQ(live_cells(read_world("life-recovered-0001.rle").board), glider_cells);
    EXPECT_EQ(files_in().size(), 1);
  }
};

TEST_F(WindowWithADrawing, KeepsItAfterAReturnToTheLoadedBoard) {
  press("BackSpace Escape");
  expect_it_kept();
}

TEST_F(WindowWithADrawing, KeepsItAfterOpeningTheClipboard) {
  press("ctrl+c ctrl+shift+v Escape");
  expect_it_kept();
}

TEST_F(WindowWithADrawing, KeepsItAfterTwoEscapes) {
  press("Escape Escape");
  expect_it_kept();
}

TEST_F(WindowWithADrawing, KeepsItOnASignal) {
  viewer_->send(SIGTERM);
  expect_it_kept();
}

TEST_F(WindowWithADrawing, KeepsItIfAClearDoesNotAsk) {
  answer("64x48");
  answer("100x80");
  press("Delete Escape");
  expect_it_kept();
}

TEST_F(WindowWithADrawing, NeedsNoRecoveryFileOnceSaved) {
  saved();
  press("BackSpace Escape");
  EXPECT_EQ(viewer_->wait().status, 0);
  EXPECT_THAT(files_in(), ElementsAre("life-0001.rle"));
}

}  // namespace
}  // namespace life::test
