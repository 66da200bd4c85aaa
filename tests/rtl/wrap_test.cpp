// The two dividers over their whole range. Only a far view or a very large board uses its ends.
#include <Vmodulo.h>
#include <Vwrap.h>
#include <gtest/gtest.h>

#include "rtl/counted.hpp"

namespace life::test {
namespace {

template <typename Model>
void run(Model& model, int clocks) {
  for (int edge = 0; edge < 2 * clocks; ++edge) {
    model.clk_i = edge % 2;
    model.eval();
  }
}

TEST(Wrap, OnATorusOfAFixedSize) {
  constexpr int size = 9000;  // as built
  constexpr int range = 49'152;
  sim::Counted<Vwrap> wrap;
  for (int place = 1 - range; place < range; ++place) {
    wrap.value_i = place & 0x1FFFF;
    run(wrap, 15);
    ASSERT_EQ(wrap.value_o, (place % size + size) % size) << place;
  }
}

TEST(Wrap, OnATorusOfAnySize) {
  sim::Counted<Vmodulo> modulo;
  for (const int size : {1, 1125, 16384}) {
    for (int place = -65'536; place < 65'536; place += 3) {
      modulo.size_i = size;
      modulo.value_i = place & 0x1FFFF;
      modulo.start_i = 1;
      run(modulo, 1);
      modulo.start_i = 0;
      run(modulo, 16);
      ASSERT_EQ(modulo.value_o, (place % size + size) % size) << place << " in " << size;
    }
  }
}

}  // namespace
}  // namespace life::test
