#include "viewer/tasks.hpp"

#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <utility>

#include "machine/boards.hpp"
#include "viewer/editor.hpp"

namespace life::sim::tasks {
namespace {

Reply open_scene(Editor& editor, Scene scene) {
  std::string message = fmt::format("{} on {}", scene.name, place_name(info_of(scene.start.world)));
  for (const std::string& note : scene.notes) message += "; " + note;
  editor.open(std::move(scene));
  return {message};
}

Reply rule_and_board(const Editor& editor) {
  const WorldInfo& board = editor.facts().world;
  const std::optional<std::string_view> name = name_of(board.rule);
  return {fmt::format("{}{} on {}", to_string(board.rule.summary()),
                      name ? fmt::format(" ({})", *name) : "", place_name(board))};
}

Reply use_engine(Editor& editor, std::string_view name) {
  std::string message = fmt::format("Engine: {}", name);
  for (const std::string& change : editor.use_engine(name)) message += ". " + change;
  return {message};
}

Reply carry_out(Editor& editor, Answer wanted) {
  if (auto* scene = std::get_if<Scene>(&wanted)) return open_scene(editor, std::move(*scene));
  if (const auto* engine = std::get_if<EngineName>(&wanted))
    return use_engine(editor, engine->name);
  if (const auto* goal = std::get_if<GoTo>(&wanted)) return go_to(*goal)(editor);
  if (const auto* file = std::get_if<SaveAs>(&wanted)) return save_as(*file)(editor);
  if (const auto* changes = std::get_if<Overrides>(&wanted)) {
    editor.alter(*changes);
  } else {
    editor.remove_bounds();
  }
  return rule_and_board(editor);
}

}  // namespace

Task open(Reader read) {
  return [read = std::move(read)](Editor& editor) {
    return open_scene(editor, read(editor.engine_chosen()));
  };
}

Task answer(std::string text, Interpreter interpret) {
  return [text = std::move(text), interpret = std::move(interpret)](Editor& editor) -> Reply {
    try {
      return carry_out(editor, interpret(text, editor.engine_chosen()));
    } catch (const std::runtime_error& refusal) {
      return {fmt::format("{}. Ctrl+O brings your text back", refusal.what()), Reply::Kind::refused,
              std::nullopt, text};
    }
  };
}

Task return_to_loaded() {
  return [](Editor& editor) -> Reply {
    editor.return_to_loaded();
    return {editor.facts().label.name + ", as loaded"};
  };
}

Task travel(History::Direction direction) {
  return [direction](Editor& editor) -> Reply {
    const bool undoes = direction == History::Direction::undo;
    const std::optional<std::string> change = editor.travel(direction);
    if (!change && editor.is_too_large_to_undo()) {
      throw std::runtime_error(fmt::format("too large: undo keeps no board of over {} MiB",
                                           History::Limits{}.bytes >> 20));
    }
    if (!change) return {undoes ? "Nothing to undo" : "Nothing to redo"};
    return {(undoes ? "Undid " : "Redid ") + *change};
  };
}

Task next_engine() {
  return [](Editor& editor) -> Reply {
    if (const EngineSetup& first = editor.first_engine(); first.is_rtl) {
      const bool is_on_rtl = editor.engine_chosen() == first.name;
      return use_engine(editor, is_on_rtl ? automatic_engine : first.name);
    }
    const std::span<const EngineType> types = engine_types();
    const std::size_t chosen = &engine_type(editor.engine_chosen()) - types.data();
    std::string refusals;
    for (std::size_t turns = 1; turns < types.size(); ++turns) {
      const std::string_view name = types[(chosen + turns) % types.size()].name;
      try {
        return {use_engine(editor, name).message + refusals};
      } catch (const EngineError& refusal) {
        refusals += fmt::format(". Not {} ({})", name, refusal.what());
      }
    }
    return {"The engine stays " + editor.engine_chosen() + refusals, Reply::Kind::refused};
  };
}

Task select_all() {
  return [](Editor& editor) -> Reply { return {editor.hand().select_all()}; };
}

Task escape() {
  return [](Editor& editor) -> Reply {
    if (editor.close_help() || editor.hand().let_go()) return {"", Reply::Kind::closed};
    if (!editor.facts().label.has_unsaved_drawing) return {"", Reply::Kind::quit};
    return {
        "Your drawing is not saved. Ctrl+S saves it; Esc again quits, and keeps a recovery file"};
  };
}

Task quit() {
  return [](Editor&) -> Reply { return {"", Reply::Kind::quit}; };
}

}  // namespace life::sim::tasks
