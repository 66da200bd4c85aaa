// The window's own text, in each video mode.
#include "viewer/overlay.hpp"

#include "life/core/text_box.hpp"
#include "life_test.hpp"
#include "machine/video_modes.hpp"

namespace life::test {
namespace {

using sim::Running;

constexpr Colour untouched = 0x123456;

Picture bare(Size size) { return {size, std::vector(size.width * size.height, untouched)}; }

Box pixels_of(const TextArea& area, Size character) {
  return {area.corner,
          {area.characters.width * character.width, area.characters.height * character.height}};
}

// How many pixels of `box` were drawn on.
int drawn_in(const Picture& picture, Box box) {
  int drawn = 0;
  for (std::int64_t y = box.corner.y; y < box.corner.y + box.size.height; ++y) {
    for (std::int64_t x = box.corner.x; x < box.corner.x + box.size.width; ++x) {
      drawn += picture.pixels[y * picture.size.width + x] != untouched ? 1 : 0;
    }
  }
  return drawn;
}

int drawn_in(const Picture& picture) { return drawn_in(picture, {{}, picture.size}); }

TEST(Overlay, StaysInTheSafeAreaAndOffTheStatusLineAndTheLabel) {
  for (const auto& mode : sim::video_modes) {
    const Size size = mode.raster.picture_size();
    const TextLayout text = text_layout(size);
    const Box safe{{size.width / 20, size.height / 20},
                   {size.width * 9 / 10, size.height * 9 / 10}};
    const Box label_row{safe.corner, {safe.size.width, text.character.height}};
    sim::Overlay overlay(/*classic=*/false);
    const int label = drawn_in(overlay.over(bare(size), {}, Running::rtl, {}), label_row);
    EXPECT_GT(label, 0) << mode.name;

    overlay.say(std::string(4000, 'x') + ": no such file", sim::Overlay::Tone::error);
    const Picture full =
        overlay.over(bare(size), {}, Running::rtl, sim::Prompt(std::string(300, 'y')));
    EXPECT_GT(drawn_in(full), 4 * label) << mode.name;
    EXPECT_EQ(drawn_in(full, safe), drawn_in(full)) << mode.name;
    EXPECT_EQ(drawn_in(full, pixels_of(text.status_line, text.character)), 0) << mode.name;
    EXPECT_EQ(drawn_in(full, label_row), label) << mode.name;
  }
}

TEST(Overlay, CoversTheCoresHelpOnlyOnItsSecondPage) {
  for (const auto& mode : sim::video_modes) {
    const Size size = mode.raster.picture_size();
    const Box help = pixels_of(text_layout(size).help, text_layout(size).character);
    sim::Overlay overlay(/*classic=*/false);
    const auto with_help = [&](bool open) {
      return Picture(overlay.over(bare(size), {.settings = {.help = open}}, Running::rtl, {}));
    };
    for (int time = 0; time < 2; ++time) {
      with_help(false);
      EXPECT_FALSE(overlay.turn_help_page());
      EXPECT_EQ(drawn_in(with_help(true), help), 0) << mode.name;
      EXPECT_GT(drawn_in(with_help(true)), 0) << mode.name;
      EXPECT_TRUE(overlay.turn_help_page());
      EXPECT_EQ(drawn_in(with_help(true), help), help.size.width * help.size.height) << mode.name;
      EXPECT_FALSE(overlay.turn_help_page());
    }
  }
}

TEST(Overlay, TheWindowsKeysAllFitOnTheirPage) {
  const ThemeColours& colours = colours_of(Theme::dark);
  for (const auto& mode : sim::video_modes) {
    const Size size = mode.raster.picture_size();
    const Box help = pixels_of(text_layout(size).help, text_layout(size).character);
    Picture picture = bare(size);
    sim::draw_help_page(picture, /*classic=*/false, colours);
    EXPECT_EQ(drawn_in(picture), help.size.width * help.size.height) << mode.name;
  }
}

TEST(Overlay, AlwaysTellsTheRtlFromTheModel) {
  const Picture picture = bare({320, 240});
  sim::Overlay overlay(/*classic=*/false);
  const auto over = [&](Running running) {
    return Picture(overlay.over(picture, {.settings = {.status_line = false}}, running, {}));
  };
  EXPECT_GT(drawn_in(over(Running::rtl)), 0);
  EXPECT_GT(drawn_in(over(Running::model_for_rtl)), 0);
  EXPECT_FALSE(over(Running::rtl) == over(Running::model_for_rtl));
  EXPECT_EQ(drawn_in(over(Running::model_alone)), 0);
}

}  // namespace
}  // namespace life::test
