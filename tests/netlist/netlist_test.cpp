// The frame comparison on the cells that Yosys maps the core to.
#include <gtest/gtest.h>

#include "netlist/tour.hpp"
#include "rtl/cores.hpp"
#include "rtl/sequence.hpp"

namespace life::test {
namespace {

class Unobserved final : public SequenceObserver {
  void at_power_on(CheckedCore& /*core*/) override {}
  void before_reset_in_mid_frame(CheckedCore& /*core*/) override {}
  void after_frame(const sim::FrameRecord& /*frame*/, CheckedCore& /*core*/) override {}
};

class Netlist : public testing::TestWithParam<std::string> {};

TEST_P(Netlist, AgreesWithTheModel) {
  take_the_tour(CheckedCore(make_core(GetParam(), options_for())));
  Unobserved nobody;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    Sequence(GetParam(), seed, options_for(seed), nobody).run();
  }
}

INSTANTIATE_TEST_SUITE_P(, Netlist, testing::Values("gates", "xl_gates"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace life::test
