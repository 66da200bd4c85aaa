#include "viewer/tasks.hpp"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>
#include <utility>

#include "output/new_file.hpp"
#include "output/streamed_file.hpp"
#include "output/text.hpp"
#include "viewer/editor.hpp"

namespace life::sim::tasks {
namespace {

// SDL hands the clipboard to X11 in one request, and a request ends at 16 MiB.
constexpr std::size_t most_copied_mebibytes = 8;
constexpr std::size_t most_copied_bytes = most_copied_mebibytes << 20;

Reply open_scene(Editor& editor, Scene scene) {
  std::string message =
      fmt::format("{} on a {} board", scene.name, to_string(scene.start.world.board.size()));
  for (const std::string& note : scene.notes) message += "; " + note;
  editor.open(std::move(scene));
  return {message};
}

Reply alter(Editor& editor, const Overrides& changes) {
  editor.alter(changes);
  const BoardFacts& board = editor.facts();
  const std::optional<std::string_view> name = name_of(board.rule);
  return {fmt::format("{}{} on a {} board", to_string(board.rule.summary()),
                      name ? fmt::format(" ({})", *name) : "", to_string(board.size))};
}

std::optional<std::string> clipboard_text(const World& world) {
  if (world.board.population() > most_copied_bytes) return std::nullopt;
  std::ostringstream out;
  write_rle(out, world);
  if (out.view().size() > most_copied_bytes) return std::nullopt;
  return std::move(out).str();
}

}  // namespace

Task open(std::function<Scene()> read) {
  return [read = std::move(read)](Editor& editor) { return open_scene(editor, read()); };
}

Task answer(std::string text, std::function<Answer(const std::string&)> interpret) {
  return [text = std::move(text), interpret = std::move(interpret)](Editor& editor) -> Reply {
    try {
      Answer wanted = interpret(text);
      if (auto* scene = std::get_if<Scene>(&wanted)) return open_scene(editor, std::move(*scene));
      return alter(editor, std::get<Overrides>(wanted));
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
    if (!change) return {undoes ? "Nothing to undo" : "Nothing to redo"};
    return {(undoes ? "Undid " : "Redid ") + *change};
  };
}

Task save() {
  return [](Editor& editor) -> Reply {
    const World world = editor.read_board();
    const auto write = [&](std::ostream& out) { write_rle(out, world); };
    const auto file = write_new_file("life", ".rle", [&](const std::filesystem::path& path) {
      write_streamed(path, write, [&] { editor.beat(); });
    });
    editor.mark_saved();
    return {"Saved " + std::filesystem::absolute(file).string(), Reply::Kind::wrote_file};
  };
}

Task copy() {
  return [](Editor& editor) -> Reply {
    const World world = editor.read_board();
    std::optional<std::string> text = clipboard_text(world);
    if (!text) {
      throw std::runtime_error(fmt::format(
          "too large: the clipboard takes {} MiB; Ctrl+S saves the board", most_copied_mebibytes));
    }
    return {fmt::format("Copied {} as RLE", counted(world.board.population(), "cell")),
            Reply::Kind::done, std::move(text)};
  };
}

Task escape() {
  return [](Editor& editor) -> Reply {
    if (editor.close_help()) return {"", Reply::Kind::closed_help};
    if (!editor.facts().label.has_unsaved_drawing) return {"", Reply::Kind::quit};
    return {"Your drawing is not saved. Ctrl+S saves it; Esc again quits"};
  };
}

Task quit() {
  return [](Editor&) -> Reply { return {"", Reply::Kind::quit}; };
}

}  // namespace life::sim::tasks
