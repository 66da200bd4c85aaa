// The tasks behind the viewer's own keys.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "viewer/history.hpp"
#include "viewer/scene.hpp"
#include "viewer/task.hpp"

namespace life::sim {

// What the prompt's text asks for: another pattern, or a change to this one's rule or board.
using Answer = std::variant<Scene, Overrides>;

namespace tasks {

[[nodiscard]] Task open(std::function<Scene()> read);
[[nodiscard]] Task answer(std::string text, std::function<Answer(const std::string&)> interpret);
[[nodiscard]] Task return_to_loaded();
[[nodiscard]] Task travel(History::Direction direction);
[[nodiscard]] Task save();
[[nodiscard]] Task copy();
// Closes the help, or warns of a drawing that is not saved, or quits.
[[nodiscard]] Task escape();
[[nodiscard]] Task quit();

}  // namespace tasks
}  // namespace life::sim
