// The files of tests/cases, with the answers of its expected.tsv.
#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include "life/board.hpp"
#include "life/error.hpp"

namespace life::test {

struct Case {
  std::filesystem::path path;
  Cause cause = Cause::none;  // none if the file loads; only then do the fields below apply
  Size size;                  // of the live cells' box
  std::uint64_t population = 0;
  std::string rule;          // as to_string(Rule) gives it
  std::vector<Point> cells;  // as shape_of() gives them
};

[[nodiscard]] std::vector<Case> all_cases();
[[nodiscard]] std::filesystem::path case_path(const std::string& file_name);
// The folder of small files that fuzzing starts from.
[[nodiscard]] std::filesystem::path fuzz_corpus();

void PrintTo(const Case& row, std::ostream* out);

}  // namespace life::test
