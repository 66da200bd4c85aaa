// Measures the figures of docs/figures.md, and exits with 1 if one misses its target.
//
// Usage: bench [core|xl|engines|hashlife|chaos]
#include <cstdio>
#include <exception>
#include <string_view>

#include "bench/table.hpp"

int main(int argc, char** argv) {
  const std::string_view only = argc > 1 ? argv[1] : "";
  if (!only.empty() && only != "core" && only != "xl" && only != "engines" && only != "hashlife" &&
      only != "chaos") {
    std::fputs("bench: expected core, xl, engines, hashlife or chaos\n", stderr);
    return 2;
  }
  try {
    life::test::Table table;
    if (only.empty() || only == "core") life::test::measure_core(table);
    if (only.empty() || only == "xl") life::test::measure_xl(table);
    if (only.empty() || only == "engines") life::test::measure_engines(table);
    if (only.empty() || only == "hashlife") life::test::measure_hashlife(table);
    if (only.empty() || only == "chaos") life::test::measure_chaos(table);
    table.show_verdict();
    return table.all_met() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 2;
  }
}
