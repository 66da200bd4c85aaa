// Every list of sources names the files that are there, once each, and packages before their users.
#include <algorithm>
#include <map>

#include "project/text.hpp"

namespace life::test {
namespace {

// The text of each file, by its path in the repository.
using Tree = std::map<std::string, std::string>;

Tree read_tree() {
  Tree tree;
  for (const std::string folder : {"rtl/", "mister/", "quartus/"}) {
    for (const char* extension : {".sv", ".v", ".f", ".qip", ".qsf", ".sdc"}) {
      for (const std::string& name : files_under(repository() / folder, extension)) {
        tree[folder + name] = source(folder + name);
      }
    }
  }
  return tree;
}

// The paths, counted from `base`, that match the pattern.
Strings present(const Tree& tree, const std::string& base, const std::string& pattern) {
  Strings found;
  for (const auto& [path, text] : tree) {
    if (path.starts_with(base) && !matches(path.substr(base.size()), pattern).empty()) {
      found.push_back(path.substr(base.size()));
    }
  }
  return found;
}

// Quartus would read a .sv that is named as a VERILOG_FILE in the wrong language.
Strings listed_for_quartus(const std::string& text) {
  const std::map<std::string, std::string> extensions{
      {"SYSTEMVERILOG", ".sv"}, {"VERILOG", ".v"}, {"QIP", ".qip"}, {"SDC", ".sdc"}};
  Strings files;
  for (const Strings& match :
       matches(text, R"(^set_global_assignment -name (SYSTEMVERILOG|VERILOG|QIP|SDC)_FILE )"
                     R"((\[file join \$::quartus\(qip_path\) )?([^] ]+))")) {
    const bool is_of_its_kind = match[3].ends_with(extensions.at(match[1]));
    files.push_back(is_of_its_kind ? match[3] : match[3] + " as " + match[1]);
  }
  return files;
}

void check_list(const Tree& tree, const std::string& list, const Strings& expected,
                Strings& problems) {
  const auto note = [&](const std::string& verb, const std::string& file) {
    problems.push_back(list + " " + verb + " " + file);
  };
  const Strings listed = list.ends_with(".f") ? captures(tree.at(list), R"((\S+))")
                                              : listed_for_quartus(tree.at(list));
  for (const std::string& file : expected) {
    if (std::ranges::count(listed, file) == 0) note("lacks", file);
    if (std::ranges::count(listed, file) > 1) note("repeats", file);
  }

  const std::string folder = list.substr(0, list.rfind('/') + 1);
  bool after_a_module = false;
  for (const std::string& file : listed) {
    if (std::ranges::count(expected, file) == 0) note("should not name", file);
    const auto entry = tree.find(folder + file);
    const std::string text = entry == tree.end() ? "" : entry->second;
    const bool has_package = file.ends_with("life.qip") || !matches(text, "^package ").empty();
    if (has_package && after_a_module) note("has a module before", file);
    after_a_module |= !has_package;
  }
}

Strings with(Strings files, const std::string& one_more) {
  files.push_back(one_more);
  return files;
}

Strings list_problems(const Tree& tree) {
  Strings problems;
  const Strings core = present(tree, "rtl/", R"(\.s?v$)");
  check_list(tree, "rtl/files.f", core, problems);
  check_list(tree, "rtl/life.qip", core, problems);

  // Other folders hold the PLL, or what Quartus's window has left.
  const std::string sources = R"(^(rtl/.*|[^/]*)\.(s?v|sdc)$)";
  check_list(tree, "quartus/files.f", present(tree, "quartus/", R"(^rtl/.*\.s?v$)"), problems);
  check_list(tree, "quartus/life_de10_nano.qsf",
             with(present(tree, "quartus/", sources), "../rtl/life.qip"), problems);

  check_list(tree, "mister/files.f", present(tree, "mister/", R"(^rtl/.*\.s?v$)"), problems);
  check_list(tree, "mister/files.qip", with(present(tree, "mister/", sources), "rtl/life.qip"),
             problems);
  check_list(tree, "mister/pll/pll.qip", present(tree, "mister/pll/", R"(\.s?v$)"), problems);
  return problems;
}

TEST(SourceLists, MatchTheTree) { EXPECT_TRUE(none(list_problems(read_tree()))); }

TEST(SourceLists, ANewFileIsMissedInEveryListThatNeedsIt) {
  Tree tree = read_tree();
  for (const char* path : {"rtl/video/a.sv", "quartus/rtl/b.sv", "mister/rtl/c.sv",
                           "mister/pll/d.v", "mister/e.sdc"}) {
    tree[path] = "";
  }
  const Strings problems = list_problems(tree);
  for (const char* problem :
       {"rtl/files.f lacks video/a.sv", "life.qip lacks video/a.sv", "files.f lacks rtl/b.sv",
        ".qsf lacks rtl/b.sv", "files.f lacks rtl/c.sv", "files.qip lacks rtl/c.sv",
        "pll.qip lacks d.v", "files.qip lacks e.sdc"}) {
    EXPECT_TRUE(names(problems, problem));
  }
}

TEST(SourceLists, APlantedFaultIsFound) {
  Tree tree = read_tree();
  const auto plant = [&](const std::string& path, const char* from, const char* to) {
    tree[path] = replaced(tree.at(path), from, to);
  };
  tree.erase("rtl/life_classic.sv");
  tree["quartus/files.f"] += "rtl/life_ticker.sv\n";
  tree["rtl/files.f"] = replaced(tree["rtl/files.f"], "life_pkg.sv\n", "") + "life_pkg.sv\n";
  plant("mister/files.qip", "SYSTEMVERILOG_FILE Life.sv", "VERILOG_FILE Life.sv");
  plant("quartus/life_de10_nano.qsf", "set_global_assignment -name SDC_FILE", "#");

  const Strings problems = list_problems(tree);
  for (const char* problem :
       {"life.qip should not name life_classic.sv", "files.f repeats rtl/life_ticker.sv",
        "has a module before life_pkg.sv", "Life.sv as VERILOG", "lacks life_de10_nano.sdc"}) {
    EXPECT_TRUE(names(problems, problem));
  }
}

}  // namespace
}  // namespace life::test
