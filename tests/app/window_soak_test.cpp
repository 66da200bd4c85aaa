// Ten minutes of random keys and mouse. The window must keep answering, in the same memory.
#include <fmt/format.h>

#include <chrono>
#include <fstream>

#include "support/dice.hpp"
#include "support/median.hpp"
#include "window.hpp"

namespace life::test {
namespace {

class LongWindowSoak : public Window {
 protected:
  // Not Ctrl+Shift+V: a selection would open on the plane, and grow there to any size.
  void do_something(Dice& dice) {
    const auto somewhere = [&] {
      return fmt::format("mousemove {} {} ", dice.between(0, 959), dice.between(0, 699));
    };
    switch (dice.between(0, 9)) {
      case 0:
        return answer(dice.pick({"320x200", "257x131", "B36/S23", "B2-a/S12", "B3/S23", "B0123/S8",
                                 "glider.rle", "nonsense", "simd", "sparse", "+50", "-50"}));
      case 1:
      case 2:
        xdotool(fmt::format("{1}mousedown {0} {2}{3}mouseup {0}", dice.between(1, 3), somewhere(),
                            somewhere(), somewhere()));
        return;
      case 3:
        xdotool(fmt::format("{}click {}", somewhere(), dice.between(4, 5)));
        return;
      case 4:
        if (dice.one_in(8)) {
          xdotool(fmt::format("{}keydown shift mousedown 1 {}mouseup 1 keyup shift", somewhere(),
                              somewhere()));
        }
        return press(dice.pick({"ctrl+z", "ctrl+y", "ctrl+v", "ctrl+c", "ctrl+a", "ctrl+x",
                                "ctrl+r", "shift+space", "shift+Tab", "Home", "e", "v"}));
      default:
        return press(dice.pick({"Return", "space", "minus", "plus", "Tab",   "r r", "Delete Delete",
                                "t",      "a",     "w",     "g",    "q",     "m",   "i",
                                "o",      "c",     "b",     "d",    "l",     "p",   "s",
                                "h",      "Left",  "Up",    "Down", "Right", "y",   "z",
                                "k"}));
    }
  }

  [[nodiscard]] double resident_megabytes() const {
    std::ifstream pages(fmt::format("/proc/{}/statm", viewer_->id()));
    double all = 0;
    double resident = 0;
    EXPECT_TRUE(pages >> all >> resident);
    return resident * static_cast<double>(::getpagesize()) / 1e6;
  }
};

TEST_F(LongWindowSoak, AnswersAndKeepsItsSize) {
  using namespace std::chrono_literals;
  write("glider.rle", "x = 3, y = 3, rule = B3/S23:T200,150\nbo$2bo$3o!");
  ASSERT_NO_FATAL_FAILURE(open("--board 320x200 --soup 1"));

  Dice dice(1);
  std::vector<double> sizes;
  const auto end = std::chrono::steady_clock::now() + 10min;
  while (std::chrono::steady_clock::now() < end && !HasFailure()) {
    for (int action = 0; action < 25; ++action) do_something(dice);
    saved();
    sizes.push_back(resident_megabytes());
  }

  // A leak raises the size all the time. A working buffer, or what the allocator holds back, raises
  // it once, and that may come at any time.
  constexpr std::size_t half_minutes = 20;
  ASSERT_GE(sizes.size(), half_minutes);
  const auto size_in = [&](std::size_t part) {
    return median({sizes.begin() + sizes.size() * part / half_minutes,
                   sizes.begin() + sizes.size() * (part + 1) / half_minutes});
  };
  std::vector<double> rises;
  for (std::size_t part = 1; part < half_minutes; ++part) {
    rises.push_back(size_in(part) - size_in(part - 1));
  }
  const double megabytes_a_minute = 2 * median(rises);
  fmt::print("{} actions; {:.0f} MB at the end; a median rise of {:.2f} MB a minute\n",
             25 * sizes.size(), sizes.back(), megabytes_a_minute);
  EXPECT_LT(megabytes_a_minute, 1);
}

}  // namespace
}  // namespace life::test
