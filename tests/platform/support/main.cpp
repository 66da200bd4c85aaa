// GoogleTest under SystemC, which can build only one simulation in a process.
#include <gtest/gtest.h>
#include <verilated.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <systemc>
#include <utility>

#include "platform/support/seed.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

std::string full_name(const testing::TestInfo& test) {
  return std::string(test.test_suite_name()) + "." + test.name();
}

// Asked for several tests, the program runs itself once for each.
class OneProcessPerTest : public testing::EmptyTestEventListener {
 public:
  explicit OneProcessPerTest(Words arguments) : arguments_(std::move(arguments)) {}

  void OnTestProgramStart(const testing::UnitTest& tests) override {
    if (tests.test_to_run_count() <= 1) return;
    std::string failures;
    for (int s = 0; s < tests.total_test_suite_count(); ++s) {
      const testing::TestSuite& suite = *tests.GetTestSuite(s);
      for (int t = 0; t < suite.total_test_count(); ++t) {
        const testing::TestInfo& test = *suite.GetTestInfo(t);
        if (!test.should_run() || (!failures.empty() && GTEST_FLAG_GET(fail_fast))) continue;
        if (!passes(test)) failures += "  " + full_name(test) + "\n";
      }
    }
    std::cout << "\nOf " << tests.test_to_run_count() << " tests, "
              << (failures.empty() ? "all passed.\n" : "these failed:\n" + failures);
    std::exit(failures.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
  }

 private:
  [[nodiscard]] bool passes(const testing::TestInfo& test) const {
    Words words = arguments_;
    words.push_back("--gtest_filter=" + full_name(test));
    const Outcome outcome = Process(words, ".", lift_time_limit).wait();
    std::cout << outcome.out << std::flush;
    std::cerr << outcome.err;
    return outcome.status == 0;
  }

  Words arguments_;
};

// As on a chip, so that a missing reset shows.
class JunkInRegisters : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override {
    VerilatedContext& context = *Verilated::defaultContextp();
    context.threads(1);
    context.randReset(2);
    context.randSeed(static_cast<int>(test_seed() % 0x7FFFFFFF) + 1);  // 0 means "any"
  }
};

}  // namespace

std::uint32_t test_seed() {
  const std::string name = full_name(*testing::UnitTest::GetInstance()->current_test_info());
  auto seed = static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed));
  for (const char c : name) seed = seed * 31 + c;
  return seed;
}

}  // namespace life::test

#ifdef __SANITIZE_ADDRESS__
// SystemC 2.3.4 gives these the wrong bounds for the main stack, after which any exception leads to
// false reports.
extern "C" void __sanitizer_start_switch_fiber(void**, const void*, std::size_t) {}
extern "C" void __sanitizer_finish_switch_fiber(void*, const void**, std::size_t*) {}
#endif

extern "C" int sc_main(int argc, char* argv[]) {
  const life::test::Words arguments(argv, argv + argc);
  testing::InitGoogleTest(&argc, argv);
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  listeners.Append(new life::test::OneProcessPerTest(arguments));
  listeners.Append(new life::test::JunkInRegisters);
  return RUN_ALL_TESTS();
}

int main(int argc, char* argv[]) {
  setenv("SYSTEMC_DISABLE_COPYRIGHT_MESSAGE", "1", 0);
  return sc_core::sc_elab_and_sim(argc, argv);
}
