// Reads and searches the repository's files, and judges what a check has found in them.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

namespace life::test {

using Strings = std::vector<std::string>;

[[nodiscard]] std::filesystem::path repository();
[[nodiscard]] std::string source(const std::string& path);
// At any depth, counted from `folder`, in order.
[[nodiscard]] Strings files_under(const std::filesystem::path& folder,
                                  const std::string& extension = "");

// Keeps empty parts.
[[nodiscard]] Strings split(const std::string& text, char separator);
// Throws if `from` is not there, so that a planted fault cannot go unplanted.
[[nodiscard]] std::string replaced(std::string text, const std::string& from,
                                   const std::string& to);
[[nodiscard]] std::string without_verilog_comments(const std::string& text);

// Patterns are POSIX extended ones, line by line: <regex> takes longer to compile than these tests.
// Each match is its whole text, then its groups.
[[nodiscard]] std::vector<Strings> matches(const std::string& text, const std::string& pattern);
// The first group of each match.
[[nodiscard]] Strings captures(const std::string& text, const std::string& pattern);

// For EXPECT_TRUE.
[[nodiscard]] testing::AssertionResult contains(const std::string& text, const std::string& part);
[[nodiscard]] testing::AssertionResult none(const Strings& problems);
[[nodiscard]] testing::AssertionResult names(const Strings& problems, const std::string& part);

}  // namespace life::test
