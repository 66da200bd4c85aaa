// A folder that is being filled for an SD card. No file in it is ever replaced.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "life/files.hpp"

namespace life::app {

class CardFolder {
 public:
  explicit CardFolder(std::filesystem::path root) : root_(std::move(root)) {}

  // Stores `file` under the nearest free name to `source`, a path within the folder being
  // converted, and gives the whole path. A file that already has these bytes counts as free.
  std::filesystem::path store(const std::filesystem::path& source, const PatternFile& file);

 private:
  struct Entry {
    std::filesystem::path path;
    bool claimed = false;  // by this run
  };
  // By name in lower case, since a card's file system tells no others apart.
  using Listing = std::map<std::string, Entry>;

  Listing& listing_of(const std::filesystem::path& folder);
  std::filesystem::path make_folder(const std::filesystem::path& parent, const std::string& name);

  std::filesystem::path root_;
  std::map<std::filesystem::path, Listing> listings_;
};

}  // namespace life::app
