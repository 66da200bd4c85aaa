// --zoom, --view and the options of the core's other settings, as `life record` shows them.
#include <fmt/core.h>

#include <algorithm>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "machine/video_modes.hpp"
#include "rtl/engines.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

class PictureOptions : public LifeTest {
 protected:
  Picture first_frame(const std::string& options) {
    succeed("record --frames 1 --out f " + options);
    return read_frame("f", 0);
  }
};

std::ptrdiff_t count(const Picture& picture, Colour colour) {
  return std::count(picture.pixels.begin(), picture.pixels.end(), colour);
}

// The view lies before the board's corner, so that both wraps, or both walls, are in the picture.
TEST_F(PictureOptions, EachZoomScalesBgollysBoard) {
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    const World soup{make_soup({301, 203}, {5, 64}), {}, edges};
    const World later{bgolly_advance(soup, 3), {}, edges, 3};
    for (double zoom = 0.5; zoom <= 64; zoom *= 2) {
      succeed(
          fmt::format("record --board 301x203 --edges {} --soup 5 --density 25% --plain --zoom {} "
                      "--view -11,-7 "
                      "--speed 3 --frames 2 --out f",
                      to_string(edges), zoom));
      EXPECT_TRUE(shows(read_frame("f", 1), later, {-11, -7}, true, zoom)) << "zoom " << zoom;
    }
  }
}

TEST_F(PictureOptions, AFileIsFramedWhereverItLies) {
  const std::string corner = "#r Life:T2200,1125\n30o$30o!";
  write("corner.rle", corner);
  const Picture framed = first_frame("corner.rle --edges dead --no-borders --no-status-line");
  EXPECT_EQ(count(framed, 0x38C6B4), 60 * 16 * 16);
  EXPECT_EQ(framed.pixels[(540 - 16) * 1920 + 960 - 240], 0x38C6B4);
  EXPECT_EQ(framed.pixels[(540 + 15) * 1920 + 960 + 239], 0x38C6B4);

  const World world = world_from_rle(corner);
  EXPECT_TRUE(
      shows(first_frame("corner.rle --zoom 2 --no-status-line"), world, {-465, -269}, false, 2));
}

TEST_F(PictureOptions, PlainAndViewMeanZoomOne) {
  write("g.rle", glider_rle);
  const World world = world_from_rle(glider_rle, default_board_size, Edges::dead);
  EXPECT_TRUE(shows(first_frame("g.rle --plain"), world, {}, true));
  EXPECT_TRUE(shows(first_frame("g.rle --plain --zoom 1/2"), world, {}, true, 0.5));
  EXPECT_TRUE(
      shows(first_frame("g.rle --view -900,-520 --no-status-line"), world, {199, 41}, false));
}

TEST_F(PictureOptions, ASoupIsCentredAtItsZoom) {
  const World soup{make_soup({41, 30}, {}), {}, Edges::dead};
  const std::string options = "--board 41x30 --edges dead --no-status-line --no-borders ";
  EXPECT_TRUE(shows(first_frame(options), soup, {20 - 960, 15 - 540}, false));
  EXPECT_TRUE(shows(first_frame(options + "--zoom 4"), soup, {20 - 240, 15 - 135}, false, 4));
}

TEST_F(PictureOptions, AViewFarOutsideStaysOutsideWhenZoomedOut) {
  const World soup{make_soup({41, 30}, {}), {}, Edges::dead};
  EXPECT_TRUE(shows(first_frame("--board 41x30 --edges dead --plain --zoom 1/2 --view -9000,0"),
                    soup, {-9000, 0}, true, 0.5));
}

TEST_F(PictureOptions, ThemeBordersAndTextBoxes) {
  constexpr Colour border = 0x261806;
  constexpr Colour backdrop = 0x2B1B06;
  const std::string options = "--board 64x64 --zoom 8 --theme amber ";
  const Picture usual = first_frame(options);
  EXPECT_GT(count(usual, border), 0);
  EXPECT_GT(count(usual, backdrop), 0);
  const Picture bare = first_frame(options + "--no-borders --no-status-line");
  EXPECT_EQ(count(bare, 0xD98A00) + count(bare, 0x140C02), 1920 * 1080);
  EXPECT_GT(count(first_frame(options + "--no-status-line --help-overlay"), backdrop), 800'000);
}

TEST_F(PictureOptions, TrailsAreOnAndFollowingIsOffUnlessAsked) {
  write("g.rle", glider_rle);
  const auto count_at_end = [&](const std::string& options, Colour colour) {
    succeed("record g.rle --no-borders --no-status-line --frames 3 --out f " + options);
    return count(read_frame("f", 2), colour);
  };
  // In each generation a glider has two births.
  EXPECT_EQ(count_at_end("", 0xFFF3B0), 2 * 16 * 16);
  EXPECT_EQ(count_at_end("--no-trails --speed 200", 0x38C6B4), 0);
  EXPECT_GT(count_at_end("--no-trails --speed 200 --follow", 0x38C6B4), 0);
}

TEST_F(PictureOptions, ThePenShowsAtTheCursor) {
  const auto ghost = [&](const std::string& options) {
    const Picture picture =
        first_frame("--board 99x99 --density 0 --zoom 64 --no-borders --cursor 990,570 " + options);
    Board cells({30, 17});
    for (int y = 0; y < 17; ++y) {
      for (int x = 0; x < 30; ++x) cells.set(x, y, picture.pixels[64 * (1920 * y + x)] == 0x6B4F2A);
    }
    return shape_of(cells);
  };
  EXPECT_EQ(ghost("--brush 4").size(), 16);
  EXPECT_EQ(ghost("--tool glider"), shape_of(world_from_rle(glider_rle).board));
  EXPECT_EQ(ghost("--tool r-pentomino --mirror --turn 90"),
            shape_of(world_from_rle("2bo$3o$bo!").board));
}

TEST_F(PictureOptions, ShowModeTakesOverASoupButNotAFile) {
  write("g.rle", glider_rle);
  const auto wanders = [&](const std::string& options) {
    succeed("record --speed 1/64 --zoom 4 --no-status-line --frames 3 --out f " + options);
    return read_frame("f", 0) != read_frame("f", 2);
  };
  EXPECT_TRUE(wanders("--show"));
  EXPECT_FALSE(wanders(""));
  EXPECT_FALSE(wanders("--show g.rle"));
}

using VideoOption = PictureOptions;

TEST_F(VideoOption, ChoosesTheModelsPicture) {
  const World soup{make_soup(default_board_size, {})};
  for (const auto& [mode, size] : std::map<std::string, Size>{{"1080p30", {1920, 1080}},
                                                              {"720p60", {1280, 720}},
                                                              {"480p60", {640, 480}},
                                                              {"240p60", {320, 240}}}) {
    const Point view{1100 - size.width / 2, 562 - size.height / 2};
    EXPECT_TRUE(shows(first_frame("--no-status-line --video " + mode), soup, view, false, 1, size));
  }
  succeed("view --video 240p60 --frames 1 --out v");
  EXPECT_EQ(read_frame("v", 0).size, (Size{320, 240}));
}

TEST_F(VideoOption, SetsTheLengthOfASecond) {
  const std::string record = "record --board 8x8 --speed 60/s --frames 3 --out f --video ";
  EXPECT_EQ(json(record + "240p60")["generation"], "2");
  EXPECT_EQ(json(record + "1080p30")["generation"], "4");
}

TEST_F(VideoOption, BoundsTheCursorInEitherOrder) {
  const std::string record = "record --frames 1 --out f ";
  expect_refusal(record + "--cursor 320,0 --video 240p60", {"--cursor 320,0", "320x240"});
  expect_refusal(record + "--video 240p60 --cursor 0,240", {"--cursor 0,240", "320x240"});
  succeed(record + "--cursor 319,239 --video 240p60");
}

TEST_F(VideoOption, RefusesAModeThatTheEngineLacks) {
  const std::string record = "record --frames 1 --out f --video ";
  expect_refusal(record + "480p", {"--video 480p", "1080p60", "240p60"});
  expect_refusal(record + "480p60 --engine classic", {"built for 1080p60", "--engine auto"});
  for (const sim::VideoMode& mode : sim::video_modes) {
    const std::string name(mode.name);
    if (mode.raster == sim::built_geometry().raster) continue;
    for (const std::string engine : {"rtl", "rtl-xl"}) {
      expect_refusal(record + name, {"make VIDEO=" + name}, {"--engine", engine});
    }
  }
}

TEST_F(VideoOption, TheCoreDrawsItsOwnModeAsTheModelDoes) {
  const Geometry built = sim::built_geometry();
  const std::string options =
      fmt::format("--board {} --zoom 4 --video {}", to_string(built.board),
                  std::ranges::find(sim::video_modes, built.raster, &sim::VideoMode::raster)->name);
  const Picture model = first_frame(options);
  EXPECT_TRUE(first_frame(options + " --engine rtl") == model);
}

using RuleOption = LifeTest;

TEST_F(RuleOption, TakesEveryFamilyAndSavesIt) {
  const std::string table = to_string(Rule::from_table(parse_rule("B2e3/S23-a").rule.table()));
  for (const auto& [given, written] :
       std::map<std::string, std::string>{{"b3s2-i34q", "B3/S2-i34q"},
                                          {"B2/S013V", "B2/S013V"},
                                          {"B2/S34H", "B2/S34H"},
                                          {"HighLife", "B36/S23"},
                                          {table, table}}) {
    EXPECT_EQ(json("run --board 40x30 --gens 6 --out a.rle --rule " + given)["rule"],
              '"' + written + '"');
    const World soup{make_soup({40, 30}, {}), parse_rule(written).rule};
    EXPECT_TRUE(
        same_world({bgolly_advance(soup, 6), soup.rule, Edges::torus, 6}, read_world("a.rle")))
        << given;
  }
}

}  // namespace
}  // namespace life::test
