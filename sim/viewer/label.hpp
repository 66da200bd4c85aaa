// What the viewer knows of a board beside its cells. Undo brings it back with them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "life/files.hpp"
#include "viewer/timeline.hpp"

namespace life::sim {

// The file that Ctrl+S writes again.
struct SavedFile {
  std::filesystem::path path;  // empty before the first save
  // As that left it, so that another program's work is not replaced.
  std::filesystem::file_time_type time;
  std::uintmax_t bytes = 0;
  int saves = 0;
};

// A new one stands for another board, which has no past and no file. Copies share those.
struct Label {
  std::string name;  // printable
  bool has_unsaved_drawing = false;
  std::shared_ptr<const Comments> comments{};  // the file's
  std::optional<Box> selection{};
  std::shared_ptr<Era> era = std::make_shared<Era>();
  std::shared_ptr<SavedFile> file = std::make_shared<SavedFile>();
  int save = 0;  // which of the file's saves held this drawing, if any

  [[nodiscard]] std::string_view remarks() const {
    return comments ? *comments : std::string_view();
  }
};

}  // namespace life::sim
