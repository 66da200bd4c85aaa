// The tasks that save the board.
#pragma once

#include <filesystem>
#include <string_view>

#include "viewer/task.hpp"

namespace life::sim {

// The words that start these answers to the prompt.
inline constexpr std::string_view save_word = "save ";
inline constexpr std::string_view overwrite_word = "overwrite ";

struct SaveAs {
  std::filesystem::path file;  // with no extension, it gets .rle
  bool overwrites = false;     // a file that this board was not saved in
};

namespace tasks {

// To the board's own file. If it has none, or another program has changed that, to a new one.
[[nodiscard]] Task save();
// The file becomes the board's own.
[[nodiscard]] Task save_as(SaveAs wanted);

}  // namespace tasks
}  // namespace life::sim
