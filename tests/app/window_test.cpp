// The real window on a virtual screen, driven from the keyboard. Needs Xvfb and xdotool.
#include <cstdlib>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "output/text.hpp"

namespace life::test {
namespace {

class Window : public LifeTest {
 protected:
  void SetUp() override {
    // Xvfb picks a free display, and prints its number when it is ready.
    ASSERT_TRUE(eventually([&] { return screen_.output_so_far().ends_with('\n'); }))
        << "Xvfb did not start";
    display_ = ":" + std::to_string(std::stoi(screen_.output_so_far()));
  }

  Process start(const Words& words) {
    return {words, path(), [this] {
              ::setenv("DISPLAY", display_.c_str(), 1);
              ::setenv("SDL_VIDEODRIVER", "x11", 1);
            }};
  }

  // On the window of `life`.
  std::string xdotool(const Words& words) {
    Words line{"xdotool", "search", "--name", "life \\("};
    line.insert(line.end(), words.begin(), words.end());
    return start(line).wait().out;
  }

  void press(Words keys) {
    keys.insert(keys.begin(), {"xdotool", "key"});
    EXPECT_EQ(start(keys).wait().status, 0);
  }

  testing::AssertionResult title_gets(const std::string& part) {
    std::string title;
    const bool got = eventually([&] {
      title = xdotool({"getwindowname"});
      return title.find(part) != std::string::npos;
    });
    return testing::AssertionResult(got) << "the title is: " << title;
  }

 private:
  Process screen_{
      {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"},
      path()};
  std::string display_;
};

std::string soup_title(std::uint32_t seed, int generation) {
  const World world = advanced({make_soup({300, 200}, {seed, 64})}, generation);
  return "soup " + std::to_string(seed) + " | B3/S23 | generation " + std::to_string(generation) +
         " | population " + sim::with_commas(world.board.population()) + " | paused";
}

TEST_F(Window, AnswersTheKeyboard) {
  write("glider.rle", glider_rle);
  Process viewer = start(command("view glider.rle --board 300x200 --density 25% --speed 0 --json"));
  ASSERT_TRUE(title_gets("glider.rle | B3/S23 | generation 0 | population 5 | paused | "));
  xdotool({"windowfocus", "--sync"});

  press({"space", "space", "space", "space"});
  ASSERT_TRUE(title_gets("generation 4 | population 5 | paused"));
  press({"Delete"});
  ASSERT_TRUE(title_gets("generation 0 | population 0 | paused"));
  press({"r"});
  ASSERT_TRUE(title_gets(soup_title(1, 0)));
  press({"r", "space", "space"});
  ASSERT_TRUE(title_gets(soup_title(2, 2)));

  press({"plus", "equal", "KP_Add", "minus", "Return"});
  ASSERT_TRUE(title_gets("| speed 4 | "));
  press({"Tab"});
  ASSERT_TRUE(title_gets("| fast-forward | "));
  press({"F1", "Escape", "t"});  // this Esc only closes the help
  ASSERT_TRUE(title_gets("B3/S23, dead edges"));

  press({"Escape"});
  const Outcome outcome = viewer.wait();
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::HasSubstr(R"("board":"300x200")"));
}

}  // namespace
}  // namespace life::test
