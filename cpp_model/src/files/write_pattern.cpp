// Decides whether a format can hold a pattern, and says what it leaves out.
#include <fmt/format.h>

#include "files/formats.hpp"
#include "files/placement.hpp"
#include "life/error.hpp"
#include "life/files.hpp"

namespace life {
namespace {

Notes notes_of(const Losses& losses, const FileFormat& format, const PatternView& view) {
  std::vector<std::string> lost;
  if (losses.rule && view.rule != Rule{})
    lost.push_back("the rule " + to_string(view.rule.summary()));
  if (losses.grid && view.grid) lost.push_back("the grid " + to_string(*view.grid));
  Notes notes;
  if (!lost.empty()) {
    notes.push_back(
        fmt::format("{} does not keep {}; .rle does", format.name, fmt::join(lost, " or ")));
  }
  if (!losses.note.empty()) notes.push_back(losses.note);
  return notes;
}

Notes write_view(std::ostream& out, Format id, const PatternView& view) {
  const FileFormat& format = file_format(id);
  if (!format.write) {
    throw InputError(Cause::format, "",
                     fmt::format("{} can be read, but not written", format.name));
  }
  if (format.largest_pattern && !fits(view.box.size, *format.largest_pattern)) {
    throw InputError(
        Cause::too_large, "",
        fmt::format("the pattern is {}, and {} holds at most {}", to_string(view.box.size),
                    format.name, to_string(*format.largest_pattern)));
  }
  return notes_of(format.write(out, view), format, view);
}

}  // namespace

Notes write_pattern(std::ostream& out, Format format, const AnyWorld& world,
                    std::string_view comments) {
  PatternView view = std::visit([](const auto& held) { return view_of(held); }, world);
  view.comments = comments;
  return write_view(out, format, view);
}

Notes write_pattern(std::ostream& out, Format format, const World& world) {
  return write_view(out, format, view_of(world));
}

Notes write_pattern(std::ostream& out, Format format, const UnboundedWorld& world) {
  return write_view(out, format, view_of(world));
}

Notes write_pattern(std::ostream& out, Format format, const Pattern& pattern) {
  return write_view(out, format, view_of(pattern));
}

void write_rle(std::ostream& out, const World& world) {
  write_view(out, Format::rle, view_of(world));
}

void write_life106(std::ostream& out, const Board& board) {
  write_view(out, Format::life106, view_of(board));
}

}  // namespace life
