// Joins what a file says with what the user chose.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/board_choice.hpp"
#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/plaintext.hpp"
#include "life/error.hpp"
#include "life/files.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

constexpr Size mem_board_size = default_board_size;

// What the user has replaced need not be understood.
RuleText read_rule(const RleHeader& header, const Overrides& overrides) {
  RuleText text;
  try {
    text = parse_rule_name(header.rule, header.rule_place);
  } catch (const InputError&) {
    if (!overrides.rule) throw;
  }
  if (!overrides.board || !overrides.edges) text.grid = parse_grid(header.rule, header.rule_place);
  return text;
}

void check_grid_size(const RleHeader& header, Size grid) {
  if (std::max(grid.width, grid.height) <= max_board_side) return;
  throw InputError(Cause::too_large, header.rule_place,
                   fmt::format("a grid has at most {} cells a side", max_board_side));
}

std::string note_of_larger_board(Size usual, Size chosen) {
  return fmt::format("the pattern does not fit {}, so the board is {}", to_string(usual),
                     to_string(chosen));
}

Reading read_rle_pattern(const PatternFile& file, const Overrides& overrides) {
  const RleHeader header = read_rle_header(file.bytes);
  const RuleText rule = read_rule(header, overrides);
  const Grid grid = rule.grid.value_or(Grid{});
  if (!overrides.board) check_grid_size(header, grid.size);

  const BoardChoice choice(header, overrides.board.value_or(grid.size));
  const CellSurvey survey = survey_rle_cells(header.cells, rule.history, choice.roomiest());
  const Layout layout = choice.choose(survey.extent);

  Reading reading{{read_rle_cells(header.cells, rule.history, layout), rule.rule, grid.edges,
                   header.generation},
                  {}};
  if (layout.board != choice.usual_size()) {
    reading.notes.push_back(note_of_larger_board(choice.usual_size(), layout.board));
  }
  if (survey.first_f) {
    reading.notes.push_back(survey.first_f->place() +
                            ": LifeHistory's F is a plain dead cell here; in Golly it also kills "
                            "its neighbours");
  }
  return reading;
}

Reading read_plaintext_pattern(TextCursor rows, const Overrides& overrides) {
  const Box box =
      survey_plaintext(rows, overrides.board.value_or(Size{max_board_side, max_board_side}));
  const Size usual = overrides.board.value_or(default_board_size);
  const bool fits_usual = box.size.width <= usual.width && box.size.height <= usual.height;
  const Size size = fits_usual ? usual : with_margin(box.size);

  Point corner = plaintext_corner(size);
  if (!fits_usual || corner.x + box.corner.x + box.size.width > size.width ||
      corner.y + box.corner.y + box.size.height > size.height) {
    const Point centred = centred_corner(box.size, size);
    corner = {centred.x - box.corner.x, centred.y - box.corner.y};
  }
  Reading reading{{read_plaintext(rows, {size, corner})}, {}};
  if (!fits_usual) reading.notes.push_back(note_of_larger_board(usual, size));
  return reading;
}

Reading read_text_pattern(const PatternFile& file, const Overrides& overrides) {
  const std::optional<TextCursor> rows = find_plaintext(file.bytes);
  return rows ? read_plaintext_pattern(*rows, overrides) : read_rle_pattern(file, overrides);
}

Board centred_on(Size size, const Board& mem) {
  if (size.width < mem.size().width || size.height < mem.size().height) {
    throw InputError(Cause::too_large, "",
                     fmt::format("a .mem file is {}, which does not fit a {} board",
                                 to_string(mem.size()), to_string(size)));
  }
  Board board(size);
  const Point corner = centred_corner(mem.size(), size);
  for (int y = 0; y < mem.size().height; ++y) {
    for (int x = 0; x < mem.size().width; ++x) {
      if (mem.get(x, y)) board.set(corner.x + x, corner.y + y, true);
    }
  }
  return board;
}

Reading read_mem_pattern(const PatternFile& file, const Overrides& overrides) {
  Board board = read_mem(file, mem_board_size);
  if (overrides.board) board = centred_on(*overrides.board, board);
  return {{std::move(board)}, {}};
}

}  // namespace

FileKind kind_of_file(std::string_view name, std::size_t size) {
  TextCursor extension(name.substr(std::min(name.rfind('.'), name.size())));
  if (!extension.take_in_any_case(".mem") || !extension.at_end()) return FileKind::rle;
  constexpr std::size_t raw_size = std::size_t{mem_board_size.width} * mem_board_size.height;
  return size == raw_size ? FileKind::mem_raw : FileKind::mem_run_length;
}

Reading read_pattern(const PatternFile& file, const Overrides& overrides) {
  if (overrides.board) check_board_size(*overrides.board);
  Reading reading = file.kind == FileKind::rle ? read_text_pattern(file, overrides)
                                               : read_mem_pattern(file, overrides);
  if (overrides.rule) reading.world.rule = *overrides.rule;
  if (overrides.edges) reading.world.edges = *overrides.edges;
  return reading;
}

}  // namespace life
