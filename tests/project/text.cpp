#include "project/text.hpp"

#include <regex.h>

#include <algorithm>
#include <stdexcept>

#include "support/disk.hpp"

namespace life::test {
namespace {

std::string as_lines(const Strings& strings) {
  std::string text;
  for (const std::string& line : strings) text += "\n" + line;
  return text;
}

}  // namespace

std::filesystem::path repository() { return LIFE_ROOT_DIR; }

std::string source(const std::string& path) { return read_file(repository() / path); }

Strings files_under(const std::filesystem::path& folder, const std::string& extension) {
  Strings files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (entry.is_regular_file() && name.ends_with(extension)) files.push_back(name);
  }
  std::sort(files.begin(), files.end());
  return files;
}

Strings split(const std::string& text, char separator) {
  Strings parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const std::size_t place = text.find(from);
  if (place == std::string::npos) throw std::invalid_argument("there is no " + from);
  return text.replace(place, from.size(), to);
}

// Line ends stay, and so do line numbers.
std::string without_verilog_comments(const std::string& text) {
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '"') {
      std::size_t end = at + 1;
      while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
      kept += text.substr(at, end + 1 - at);
      at = end + 1;
    } else if (text.compare(at, 2, "//") == 0) {
      at = text.find('\n', at);
    } else if (text.compare(at, 2, "/*") == 0) {
      const std::size_t end = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
      for (; at < end; ++at) kept += text[at] == '\n' ? '\n' : ' ';
    } else {
      kept += text[at++];
    }
  }
  return kept;
}

std::vector<Strings> matches(const std::string& text, const std::string& pattern) {
  regex_t regex;
  if (regcomp(&regex, pattern.c_str(), REG_EXTENDED) != 0) {
    throw std::invalid_argument("bad pattern: " + pattern);
  }
  std::vector<Strings> found;
  std::vector<regmatch_t> groups(regex.re_nsub + 1);
  for (const std::string& line : split(text, '\n')) {
    const char* rest = line.c_str();
    for (int flags = 0; regexec(&regex, rest, groups.size(), groups.data(), flags) == 0;) {
      Strings& match = found.emplace_back();
      for (const auto& [start, end] : groups) {
        match.push_back(start < 0 ? "" : std::string(rest + start, rest + end));
      }
      if (groups[0].rm_eo == 0) break;
      rest += groups[0].rm_eo;
      flags = REG_NOTBOL;
    }
  }
  regfree(&regex);
  return found;
}

Strings captures(const std::string& text, const std::string& pattern) {
  Strings found;
  for (const Strings& match : matches(text, pattern)) found.push_back(match.at(1));
  return found;
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "there is no \"" + part + "\" in:\n" + text;
}

testing::AssertionResult none(const Strings& problems) {
  return testing::AssertionResult(problems.empty()) << as_lines(problems);
}

testing::AssertionResult names(const Strings& problems, const std::string& part) {
  return contains(as_lines(problems), part);
}

}  // namespace life::test
