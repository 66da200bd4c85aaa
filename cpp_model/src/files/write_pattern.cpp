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

// The limit on the population lets the file be read back: each run of RLE takes two bytes and adds
// two words at most, beyond those that its length fills. The other one bounds the time and memory.
void check_can_unpack(const FileFormat& format, const PatternView& view) {
  constexpr std::uint64_t most_leaves = 1 << 25;
  if (format.id == Format::macrocell || fits(view.box.size, largest_board_size)) return;
  if (view.tree->population() / 64 <= max_unpacked_words &&
      view.tree->occupied_squares(Plane::leaf_level) <= most_leaves) {
    return;
  }
  throw InputError(Cause::too_large, "",
                   fmt::format("{} live cells are too many for {}; .mc holds them",
                               view.tree->population(), format.name));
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
        fmt::format("the pattern is {}, and {} holds at most {}; .mc holds it",
                    to_string(view.box.size), format.name, to_string(*format.largest_pattern)));
  }
  check_can_unpack(format, view);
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
