// `life run FILE`, with no option, against bgolly: every pattern of Debian's golly package that has
// two states and no grid. Those of its HashLife folder are too large to run cell by cell.
#include <algorithm>
#include <regex>

#include "life/files.hpp"
#include "life_test.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

constexpr int golly_generations = 4099;

struct GollyFile {
  fs::path path;
};

void PrintTo(const GollyFile& file, std::ostream* out) { *out << file.path.filename().string(); }

// Chosen by the files' own text, so that a pattern that `life` wrongly refuses is still tried.
bool has_two_states_and_no_grid(const fs::path& path) {
  const std::string name = path.filename();
  if (name.ends_with(".rle.gz") || name.ends_with(".mc") || name.ends_with(".mc.gz")) {
    return path.lexically_relative(golly_patterns).string().starts_with("Life");
  }
  if (!name.ends_with(".rle") && !name.ends_with(".lif")) return false;
  static const std::regex header(R"(\nx ?=.*rule ?= ?(\S+))");
  static const std::regex two_states(R"(Life|MAP[^:]*|B?([0-8][-a-z]*)*[/_]S?([0-8][-a-z]*)*[VH]?)",
                                     std::regex::icase);
  const std::string text = "\n" + read_file(path).substr(0, 20'000);
  std::smatch rule;
  return !std::regex_search(text, rule, header) || std::regex_match(rule.str(1), two_states);
}

// Every eighth is for `make test`.
std::vector<GollyFile> golly_files(bool long_run) {
  std::vector<fs::path> paths(fs::recursive_directory_iterator(golly_patterns), {});
  std::ranges::sort(paths);
  std::vector<GollyFile> files;
  int seen = 0;
  for (const fs::path& path : paths) {
    if (path.string().find("/HashLife/") != std::string::npos) continue;
    if (has_two_states_and_no_grid(path) && (long_run || seen++ % 8 == 0)) files.push_back({path});
  }
  return files;
}

class GollyPattern : public LifeTest, public testing::WithParamInterface<GollyFile> {};

TEST_P(GollyPattern, EqualsBgollyWithNoOption) {
  const fs::path& file = GetParam().path;
  ASSERT_EQ(succeed("run --out later.rle --gens " + std::to_string(golly_generations), {file}).err,
            "");
  const std::vector<Point> cells = bgolly_read(path("later.rle"));
  const std::vector<Point> expected = bgolly_read(file, golly_generations);
  ASSERT_EQ(cells.size(), expected.size());
  EXPECT_TRUE(cells == expected);  // too many to print
}

INSTANTIATE_TEST_SUITE_P(, GollyPattern, testing::ValuesIn(golly_files(false)), NameOfFile());
INSTANTIATE_TEST_SUITE_P(Long, GollyPattern, testing::ValuesIn(golly_files(true)), NameOfFile());

}  // namespace
}  // namespace life::test
