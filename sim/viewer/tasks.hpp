// The tasks behind the viewer's own keys.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "viewer/history.hpp"
#include "viewer/rewind.hpp"
#include "viewer/saving.hpp"
#include "viewer/scene.hpp"
#include "viewer/task.hpp"

namespace life::sim {

struct UnboundedBoard {};
struct EngineName {
  std::string name;
};

// What the prompt's text asks for: another pattern, a change to this one's rule or board,
// another engine, another generation, or a save.
using Answer = std::variant<Scene, Overrides, UnboundedBoard, EngineName, GoTo, SaveAs>;

namespace tasks {

using Reader = std::function<Scene(std::string_view engine)>;
using Interpreter = std::function<Answer(const std::string&, std::string_view engine)>;

[[nodiscard]] Task open(Reader read);
[[nodiscard]] Task answer(std::string text, Interpreter interpret);
[[nodiscard]] Task return_to_loaded();
[[nodiscard]] Task travel(History::Direction direction);
// From the RTL to the model and back. With no RTL, it goes round the software engines, passes over
// those that refuse, and says why they did.
[[nodiscard]] Task next_engine();
[[nodiscard]] Task select_all();
// Closes the help, or lets go of what is in hand, or warns of a drawing that is not saved, or
// quits.
[[nodiscard]] Task escape();
[[nodiscard]] Task quit();

}  // namespace tasks
}  // namespace life::sim
