// Work that the viewer does on the machine's thread, in its turn among the user's other input.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace life::sim {

class Editor;

// What a task has for the window.
struct Reply {
  enum class Kind : std::uint8_t { done, wrote_file, refused, closed, quit };

  std::string message{};
  Kind kind = Kind::done;
  std::optional<std::string> clipboard{};
  std::optional<std::string> answer{};  // the prompt's text, if it was refused
};

// What it throws becomes a refusal.
using Task = std::function<Reply(Editor&)>;

}  // namespace life::sim
