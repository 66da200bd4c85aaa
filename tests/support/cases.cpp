#include "support/cases.hpp"

#include <sstream>
#include <stdexcept>

#include "support/disk.hpp"

namespace life::test {
namespace {

enum Column { file, outcome, width, height, population, rule, cause, cells };

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream in(text);
  for (std::string part; std::getline(in, part, separator);) parts.push_back(part);
  return parts;
}

Cause cause_named(const std::string& name) {
  for (const Cause candidate : {Cause::format, Cause::rule, Cause::topology, Cause::state,
                                Cause::too_large, Cause::gzip, Cause::node}) {
    if (to_string(candidate) == name) return candidate;
  }
  throw std::runtime_error("expected.tsv names an unknown cause: " + name);
}

Case parse_row(const std::vector<std::string>& columns) {
  Case row;
  row.path = case_path(columns.at(file));
  if (columns.at(outcome) == "refuse") {
    row.cause = cause_named(columns.at(cause));
    return row;
  }
  row.size = {std::stoi(columns.at(width)), std::stoi(columns.at(height))};
  row.population = std::stoull(columns.at(population));
  row.rule = columns.at(rule);
  std::istringstream pairs(columns.at(cells));
  char comma = 0;
  for (Point cell; pairs >> cell.x >> comma >> cell.y;) row.cells.push_back(cell);
  return row;
}

}  // namespace

std::vector<Case> all_cases() {
  const std::vector<std::string> lines = split(read_file(case_path("expected.tsv")), '\n');
  std::vector<Case> cases;
  for (std::size_t i = 1; i < lines.size(); ++i) cases.push_back(parse_row(split(lines[i], '\t')));
  return cases;
}

std::filesystem::path case_path(const std::string& file_name) {
  return std::filesystem::path(LIFE_TESTS_DIR) / "cases" / file_name;
}

std::filesystem::path fuzz_corpus() { return LIFE_TESTS_DIR "/fuzz/corpus"; }

void PrintTo(const Case& row, std::ostream* out) { *out << row.path.filename().string(); }

}  // namespace life::test
