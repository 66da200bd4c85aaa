// Replays the files that fuzzing starts from. They include each input that has shown a fault.
#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.hpp"
#include "support/cases.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

class FuzzCorpus : public testing::TestWithParam<std::pair<const std::string, FuzzTarget>> {};

TEST_P(FuzzCorpus, ShowsNoFault) {
  int read = 0;
  for (const auto& folder : {fuzz_corpus(), case_path("")}) {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      EXPECT_NO_THROW(read += GetParam().second(read_file(file))) << file.path();
    }
  }
  EXPECT_GE(read, 2) << "the fuzzer would start with almost nothing that this target reads";
}

INSTANTIATE_TEST_SUITE_P(, FuzzCorpus, testing::ValuesIn(fuzz_targets),
                         [](const auto& test) { return test.param.first; });

}  // namespace
}  // namespace life::test
