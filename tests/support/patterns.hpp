// Real pattern files. Their licences differ from ours, so they are read from where they lie.
#pragma once

#include <gtest/gtest.h>

#include <cctype>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "life/board.hpp"
#include "support/boards.hpp"
#include "support/disk.hpp"

namespace life::test {

inline const std::filesystem::path golly_patterns = "/usr/share/golly/Patterns";

struct RealPattern {
  std::filesystem::path path;
  bool shared = false;  // from ../shared/patterns, which a clone need not have beside it
  std::string rule;     // a .mem file does not hold its rule, so a test must set this one
  Size size;            // of the live cells' box
  std::uint64_t population = 0;
  std::optional<Size> grid{};     // the board that the file names; a side of 0 is open
  std::optional<Point> corner{};  // of the live cells' box in a .mem file

  [[nodiscard]] bool is_mem() const { return path.extension() == ".mem"; }
  // Whether it goes on the default 2200x1125 board.
  [[nodiscard]] bool fits_default_core() const;
};

// Every file of ../shared/patterns, then some RLE files of Debian's golly package.
[[nodiscard]] std::vector<RealPattern> real_patterns();
// Those that the default core loads as they are.
[[nodiscard]] std::vector<RealPattern> real_patterns_for_default_core();

[[nodiscard]] bool shared_patterns_present();

// A base for suites over real_patterns(). It skips shared ones if their folder is absent.
class RealPatternTest : public testing::TestWithParam<RealPattern> {
 protected:
  void SetUp() override;
};

// Names the tests of a suite over RealPattern or Case after their files.
struct NameOfFile {
  template <typename Param>
  std::string operator()(const testing::TestParamInfo<Param>& info) const {
    std::string name = info.param.path.stem().string();
    for (char& c : name) {
      if (std::isalnum(static_cast<unsigned char>(c)) == 0) c = '_';
    }
    return name;
  }
};

void PrintTo(const RealPattern& pattern, std::ostream* out);

}  // namespace life::test
