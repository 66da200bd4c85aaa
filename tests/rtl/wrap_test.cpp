// life_wrap over its whole range, of which only a very large board uses the ends.
#include <Vwrap.h>
#include <gtest/gtest.h>

#include "rtl/counted.hpp"

namespace life::test {
namespace {

TEST(Wrap, PutsEveryPlaceOnTheTorus) {
  constexpr int size = 9000;  // as built
  constexpr int range = 49'152;
  sim::Counted<Vwrap> wrap;
  for (int place = 1 - range; place < range; ++place) {
    wrap.value_i = place & 0x1FFFF;
    for (int edge = 0; edge < 2 * 15; ++edge) {
      wrap.clk_i = edge % 2;
      wrap.eval();
    }
    ASSERT_EQ(wrap.value_o, (place % size + size) % size) << place;
  }
}

}  // namespace
}  // namespace life::test
