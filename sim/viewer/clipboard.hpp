// The tasks that copy cells to the clipboard, and take a pattern from it in hand.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "viewer/task.hpp"
#include "viewer/tasks.hpp"

namespace life::sim::tasks {

// The clipboard's text. None stands for that of a copy whose turn has yet to come.
using Pasted = std::optional<std::string>;
using TextReader = std::function<Scene(const std::string&, std::string_view engine)>;

// The selection, or with none the board.
[[nodiscard]] Task copy();
[[nodiscard]] Task cut();
// The board keeps its rule.
[[nodiscard]] Task paste(Pasted text);
// As a file, with its own rule and board.
[[nodiscard]] Task open_pasted(Pasted text, TextReader read);

}  // namespace life::sim::tasks
