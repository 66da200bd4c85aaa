#include "viewer/clipboard.hpp"

#include <fmt/core.h>

#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "life/error.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"
#include "viewer/editor.hpp"

namespace life::sim::tasks {
namespace {

// SDL hands the clipboard to X11 in one request, and a request ends at 16 MiB.
constexpr std::size_t most_copied_mebibytes = 8;
constexpr std::size_t most_copied_bytes = most_copied_mebibytes << 20;

std::optional<std::string> text_as(Format format, const AnyWorld& world,
                                   std::string_view comments) {
  const auto* const unbounded = std::get_if<UnboundedWorld>(&world);
  const bool may_fit = format == Format::rle
                           ? population_of(world) <= most_copied_bytes
                           : unbounded != nullptr && unbounded->plane.bytes() <= most_copied_bytes;
  if (!may_fit) return std::nullopt;
  std::ostringstream out;
  try {
    write_pattern(out, format, world, comments);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return out.view().size() <= most_copied_bytes ? std::optional(std::move(out).str())
                                                : std::nullopt;
}

// With no grid, which would be that of the whole board.
AnyWorld part_of(const AnyWorld& world, Box box) {
  const Clip clip = clip_of(copy_of(world, box).cells);
  if (clip.cells.population() == 0) throw std::runtime_error("the selection has no live cells");
  const WorldInfo info = info_of(world);
  return UnboundedWorld{clip.cells, info.rule, info.generation};
}

Reply copied(Editor& editor, std::string_view verb, const AnyWorld& cells,
             std::string_view comments = {}) {
  for (const Format format : {Format::rle, Format::macrocell}) {
    std::optional<std::string> text = text_as(format, cells, comments);
    if (!text) continue;
    editor.hand().copied = *text;
    return {
        fmt::format("{} {} as {}", verb, counted(population_of(cells), "cell"), to_string(format)),
        Reply::Kind::done, std::move(text)};
  }
  throw std::runtime_error(fmt::format(
      "too large: the clipboard takes {} MiB; Ctrl+S saves the board", most_copied_mebibytes));
}

const std::string& text_of(const Pasted& pasted, Editor& editor) {
  const std::string& text = pasted ? *pasted : editor.hand().copied;
  if (text.empty()) throw std::runtime_error("clipboard: it holds no text");
  return text;
}

UnboundedReading read_pasted(const std::string& text) {
  try {
    return read_unbounded({FileKind::rle, text});
  } catch (const InputError& error) {
    throw std::runtime_error(fmt::format("clipboard: {}", error.what()));
  }
}

// Why the pattern would not do here what it did where it came from.
std::string warning_for(const UnboundedWorld& pattern, bool names_rule, const Editor& editor) {
  const Rule& rule = editor.facts().world.rule;
  if (names_rule && pattern.rule.table() != rule.table()) {
    return fmt::format(". They are for {}, but the board stays {}; Ctrl+Shift+V opens them instead",
                       to_string(pattern.rule.summary()), to_string(rule.summary()));
  }
  if (!rule.strobes()) return "";
  return fmt::format(". Under this rule they belong in an {} generation",
                     pattern.generation % 2 == 0 ? "even" : "odd");
}

}  // namespace

Task copy() {
  return [](Editor& editor) {
    editor.hand().copied.clear();
    const AnyWorld world = editor.read_board();
    const Label& label = editor.facts().label;
    return label.selection ? copied(editor, "Copied", part_of(world, *label.selection))
                           : copied(editor, "Copied", world, label.remarks());
  };
}

Task cut() {
  return [](Editor& editor) {
    editor.hand().copied.clear();
    const std::optional<Box> box = editor.facts().label.selection;
    if (!box) throw std::runtime_error("nothing is selected; Shift+drag or Ctrl+A selects");
    AnyWorld before = editor.board_to_edit();
    Reply reply = copied(editor, "Cut", part_of(before, *box));
    AnyWorld after = before;
    erase(after, *box);
    editor.edit(std::move(before), std::move(after), "the cut");
    return reply;
  };
}

Task paste(Pasted text) {
  return [pasted = std::move(text)](Editor& editor) -> Reply {
    const std::string& source = text_of(pasted, editor);
    const UnboundedReading reading = read_pasted(source);
    const UnboundedWorld& pattern = reading.world;
    if (pattern.plane.population() == 0)
      throw std::runtime_error("clipboard: it has no live cells");

    // A pattern that names no rule is read as B3/S23.
    const bool names_rule = pattern.rule != Rule{} || source.find("rule") != std::string::npos;
    std::string message = editor.hand().hold(clip_of(pattern.plane));
    for (const std::string& note : reading.notes) message += "; " + note;
    return {message + warning_for(pattern, names_rule, editor)};
  };
}

Task open_pasted(Pasted text, TextReader read) {
  return [pasted = std::move(text), read = std::move(read)](Editor& editor) {
    return open(std::bind_front(read, text_of(pasted, editor)))(editor);
  };
}

}  // namespace life::sim::tasks
