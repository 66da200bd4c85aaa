// sim/rtl/join.cmake must keep an inline function that a model's two halves share.
#include <Vunclocked.h>
#include <gtest/gtest.h>

namespace life::test {
namespace {

TEST(UnclockedModel, LinksAndSettles) {
  Vunclocked model;
  model.value_i = 41;
  model.eval();
  EXPECT_EQ(model.next_o, 42);
}

}  // namespace
}  // namespace life::test
