// Files and folders for tests. Everything here throws if the disk does not cooperate.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "life/files.hpp"

namespace life::test {

[[nodiscard]] std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);

// The bytes, and the kind that the name and size imply.
[[nodiscard]] PatternFile read_pattern_file(const std::filesystem::path& path);

// Whether the extension is that of a format which the core's own loader reads.
[[nodiscard]] bool is_for_the_core(const std::filesystem::path& path);

// A new, empty folder, removed with all its contents when this goes out of scope.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace life::test
