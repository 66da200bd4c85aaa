// The `gpu` engine in a build with LIFE_GPU off.
#include <gmock/gmock.h>

#include "life/engine.hpp"
#include "life/gpu.hpp"

namespace life::test {
namespace {

TEST(GpuLeftOut, SaysSoAndNamesSimd) {
  const auto says_so = testing::ThrowsMessage<EngineError>(
      testing::EndsWith("built without EGL; use the simd engine"));
  EXPECT_THAT([] { return make_engine("gpu"); }, says_so);
  EXPECT_THAT([] { return find_gpu_renderer(); }, says_so);
}

}  // namespace
}  // namespace life::test
