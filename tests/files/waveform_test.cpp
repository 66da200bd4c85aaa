// whole.fst has 40 wires that toggle, from the FST writer that comes with Verilator 5.006.
#include <gtest/gtest.h>

#include "output/fst.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

TEST(Waveform, IsKnownToBeCutAtAnyByte) {
  EXPECT_TRUE(sim::is_whole_fst(LIFE_WAVEFORM));
  const std::string whole = read_file(LIFE_WAVEFORM);
  const TempFolder folder;
  for (std::size_t size = 0; size < whole.size(); ++size) {
    write_file(folder.path() / "cut.fst", whole.substr(0, size));
    EXPECT_FALSE(sim::is_whole_fst(folder.path() / "cut.fst")) << size;
  }
}

}  // namespace
}  // namespace life::test
