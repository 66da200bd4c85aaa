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
  if (fits(pattern, most)) return;
  throw InputError(Cause::too_large, "",
                   fmt::format("the pattern is {}, and {} holds at most {}", to_string(pattern),
                               to_string(format), to_string(most)));
}

// Each run of RLE takes two bytes and adds two words at most, beyond those that its length fills.
void check_rle_reads_back(const Sheet& sheet) {
  if (fits(sheet.box.size, largest_board_size)) return;
  check_unpacked_size({.extent = {}, .words = survey_cells(sheet.cells).population / 64});
}

bool keeps_grid(Format format, const Sheet& sheet) {
  if (format == Format::mem) return sheet.grid == Grid{Edges::torus, mem_board_size};
  return format == Format::png || (format == Format::life106 && sheet.rule != Rule{});
}

Notes notes_of_losses(Format format, const Sheet& sheet) {
  std::vector<std::string> lost;
  if (format == Format::mem && sheet.rule != Rule{}) {
    lost.push_back("the rule " + to_string(sheet.rule.summary()));
  }
  if (sheet.grid && !keeps_grid(format, sheet))
    lost.push_back("the grid " + to_string(*sheet.grid));
  if (lost.empty()) return {};
  return {
      fmt::format("{} does not keep {}; .rle does", to_string(format), fmt::join(lost, " or "))};
}

Box frame_of_mem(Box live, Notes& notes) {
  const Point corner = golly_corner(mem_board_size);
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
  const Box live = has_area(sheet.box.size) ? sheet.box : Box{{}, {1, 1}};
  const Point corner = golly_corner(grid);
  return {{grid.width > 0 ? corner.x : live.corner.x, grid.height > 0 ? corner.y : live.corner.y},
          with_open_sides(grid, live.size)};
}

Notes write_sheet(std::ostream& out, Format format, const Sheet& sheet) {
  Notes notes = notes_of_losses(format, sheet);
  switch (format) {
    case Format::rle:
      check_rle_reads_back(sheet);
      put_rle(out, sheet);
      return {};
    case Format::life106:
      put_life106(out, sheet);
      return notes;
    case Format::plaintext:
      check_format_holds(format, sheet.box.size, largest_board_size);
      put_plaintext(out, sheet);
      return notes;
    case Format::mem:
      check_format_holds(format, sheet.box.size, mem_board_size);
      put_mem(out, sheet, frame_of_mem(sheet.box, notes));
      return notes;
    case Format::png:
      check_format_holds(format, sheet.box.size, largest_board_size);
      put_png(out, sheet, frame_of_picture(sheet));
      return notes;
    default:
      throw InputError(Cause::format, "",
                       fmt::format("{} can be read, but not written", to_string(format)));
  }
}

}  // namespace

Notes write_pattern(std::ostream& out, Format format, const AnyWorld& world,
                    std::string_view comments) {
  Sheet sheet = std::visit([](const auto& held) { return sheet_of(held); }, world);
  sheet.comments = comments;
  return write_sheet(out, format, sheet);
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
