// Decides whether a format can hold a pattern, and says what it leaves out.
#include <fmt/format.h>

#include <algorithm>

#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/writers.hpp"
#include "life/error.hpp"
#include "life/files.hpp"

namespace life {
namespace {

void check_format_holds(Format format, Size pattern, Size most) {
  if (pattern.width <= most.width && pattern.height <= most.height) return;
  throw InputError(Cause::too_large, "",
                   fmt::format("the pattern is {}, and {} holds at most {}; write .rle instead",
                               to_string(pattern), to_string(format), to_string(most)));
}

// A reader assumes B3/S23 on the default torus, so to lose those is no loss.
Notes notes_of_losses(Format format, const Sheet& sheet) {
  std::vector<std::string> lost;
  if (sheet.rule != Rule{}) lost.push_back("the rule " + to_string(sheet.rule.summary()));
  if (sheet.grid && sheet.grid != Grid{Edges::torus, default_board_size}) {
    lost.push_back("the grid " + to_string(*sheet.grid));
  }
  if (lost.empty()) return {};
  return {
      fmt::format("{} does not keep {}; .rle does", to_string(format), fmt::join(lost, " or "))};
}

Box frame_of_mem(Box live, Notes& notes) {
  const Point corner = golly_corner(mem_board_size);
  const auto extent_of = [](Box box) {
    return Extent{box.corner, {box.corner.x + box.size.width, box.corner.y + box.size.height}};
  };
  if (extent_of(live).lies_within(extent_of({corner, mem_board_size}))) {
    return {corner, mem_board_size};
  }
  notes.push_back(
      fmt::format("the pattern is moved to the middle of the {} board", to_string(mem_board_size)));
  const Point centred = centred_corner(live.size, mem_board_size);
  return {{live.corner.x - centred.x, live.corner.y - centred.y}, mem_board_size};
}

// A whole board reads back onto the same cells.
Box frame_of_picture(const Sheet& sheet) {
  const Size grid = sheet.grid.value_or(Grid{}).size;
  if (grid.width > 0 && grid.height > 0) return {golly_corner(grid), grid};
  return sheet.box.size.width > 0 ? sheet.box : Box{{}, {1, 1}};
}

Notes write_sheet(std::ostream& out, Format format, const Sheet& sheet) {
  constexpr Size largest_board{max_board_side, max_board_side};
  Notes notes = notes_of_losses(format, sheet);
  switch (format) {
    case Format::rle:
      put_rle(out, sheet);
      return {};
    case Format::life106:
      put_life106(out, sheet);
      return notes;
    case Format::plaintext:
      check_format_holds(format, sheet.box.size, largest_board);
      put_plaintext(out, sheet);
      return notes;
    case Format::mem:
      check_format_holds(format, sheet.box.size, mem_board_size);
      put_mem(out, sheet, frame_of_mem(sheet.box, notes));
      return notes;
    case Format::png:
      check_format_holds(format, sheet.box.size, largest_board);
      put_png(out, sheet, frame_of_picture(sheet));
      return notes;
    default:
      throw InputError(Cause::format, "",
                       fmt::format("{} can be read, but not written", to_string(format)));
  }
}

}  // namespace

Notes write_pattern(std::ostream& out, Format format, const AnyWorld& world) {
  return std::visit([&](const auto& held) { return write_pattern(out, format, held); }, world);
}

Notes write_pattern(std::ostream& out, Format format, const World& world) {
  return write_sheet(out, format, sheet_of(world));
}

Notes write_pattern(std::ostream& out, Format format, const UnboundedWorld& world) {
  return write_sheet(out, format, sheet_of(world));
}

Notes write_pattern(std::ostream& out, Format format, const Pattern& pattern) {
  return write_sheet(out, format, sheet_of(pattern));
}

void write_rle(std::ostream& out, const World& world) { put_rle(out, sheet_of(world)); }

void write_life106(std::ostream& out, const Board& board) { put_life106(out, sheet_of(board)); }

}  // namespace life
