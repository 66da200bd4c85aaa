#include "files/checked_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "files/board_choice.hpp"
#include "files/images.hpp"
#include "files/life_text.hpp"
#include "files/macrocell.hpp"
#include "files/mem.hpp"
#include "files/placement.hpp"
#include "files/plaintext.hpp"
#include "life/error.hpp"
#include "quote.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

constexpr Extent whole_plane{{-max_plane_coordinate, -max_plane_coordinate},
                             {max_plane_coordinate + 1, max_plane_coordinate + 1}};
constexpr Size plane_size{2 * max_plane_coordinate + 1, 2 * max_plane_coordinate + 1};

bool may_repeat_cells(Format format) {
  return format == Format::life105 || format == Format::life106;
}

std::uint64_t population_of(const std::variant<Plane, Board>& cells) {
  return std::visit([](const auto& stored) { return stored.population(); }, cells);
}

}  // namespace

CheckedPattern::CheckedPattern(const PatternFile& file, const Overrides& overrides, Space space)
    : content_(file), overrides_(overrides), space_(space) {
  if (space == Space::board && overrides.board) check_board_size(*overrides.board);
  switch (content_.format()) {
    case Format::rle:
      check_rle();
      break;
    case Format::plaintext:
      check_plaintext();
      break;
    case Format::life105:
    case Format::life106:
      check_life_text();
      break;
    case Format::macrocell:
      check_macrocell();
      break;
    case Format::mem:
      check_mem();
      break;
    default:
      check_image();
  }
  space == Space::board ? place_on_board() : place_on_plane();
  if (overrides.rule) rule_.rule = *overrides.rule;
  if (overrides.invert && !is_image(content_.format())) {
    notes_.emplace_back("only an image can be inverted, so this file is read as it is");
  }
}

// The header decides where the cells go, so a cell off the board is refused where it stands.
void CheckedPattern::check_rle() {
  const RleHeader header = read_rle_header(content_.bytes());
  take_preamble(header);
  origin_ = header.position;

  std::optional<BoardChoice> choice;
  if (space_ == Space::board) choice.emplace(header, wanted_board());
  const Layout room = choice ? choice->roomiest() : Layout{plane_size, {}};
  const auto send = [text = header.cells, history = rule_.history, room](CellSink& sink) {
    return send_rle_cells(text, history, room, sink);
  };
  cells_ = send;
  survey_ = survey_cells([&](CellSink& sink) {
    if (const std::optional<TextCursor> first_f = send(sink)) {
      notes_.push_back(first_f->place() +
                       ": LifeHistory's F is a plain dead cell here; in Golly it also kills its "
                       "neighbours");
    }
  });
  const Point end = survey_.extent.end;
  if (choice) layout_ = choice->choose({static_cast<int>(end.x), static_cast<int>(end.y)});
}

void CheckedPattern::check_plaintext() {
  const Size room = space_ == Space::plane
                        ? plane_size
                        : overrides_.board.value_or(Size{max_board_side, max_board_side});
  cells_ = [rows = find_plaintext(content_.bytes()), room](CellSink& sink) {
    if (rows) send_plaintext_cells(*rows, room, sink);
  };
  survey_ = survey_cells(cells_);
  origin_.reset();
}

void CheckedPattern::check_life_text() {
  take_preamble(read_preamble(content_.bytes()));
  const auto send = content_.format() == Format::life105 ? send_life105_cells : send_life106_cells;
  cells_ = [send, text = content_.bytes()](CellSink& sink) { send(text, sink); };
  survey_ = survey_cells(cells_);
}

void CheckedPattern::check_macrocell() {
  take_preamble(read_preamble(content_.bytes()));
  const auto tree = std::make_shared<const Macrocell>(content_.bytes(), rule_.history);
  cells_ = [tree](CellSink& sink) { tree->send_cells(sink); };
  survey_ = tree->survey();
  for (const std::string& line : tree->notes()) notes_.push_back(line);
}

void CheckedPattern::check_mem() {
  const std::string_view bytes = content_.bytes();
  const auto board =
      std::make_shared<const Board>(read_mem(mem_kind_of(bytes.size()), bytes, mem_board_size));
  const Size room = space_ == Space::board ? overrides_.board.value_or(mem_board_size) : plane_size;
  if (room.width < mem_board_size.width || room.height < mem_board_size.height) {
    throw InputError(Cause::too_large, "",
                     fmt::format("a .mem file is {}, which does not fit a {} board",
                                 to_string(mem_board_size), to_string(room)));
  }
  cells_ = [board](CellSink& sink) { send_board(*board, golly_corner(mem_board_size), sink); };
  survey_ = survey_cells(cells_);
}

void CheckedPattern::check_image() {
  if (content_.format() == Format::png) {
    cells_ = [bytes = content_.bytes(), invert = overrides_.invert](CellSink& sink) {
      send_png_cells(bytes, invert, sink);
    };
  } else {
    cells_ = decode_image(content_.bytes(), content_.format(), overrides_.invert);
  }
  survey_ = survey_cells(cells_);
}

// What the user has replaced need not be understood.
void CheckedPattern::take_preamble(const Preamble& preamble) {
  generation_ = preamble.generation;
  try {
    rule_ = parse_rule_name(preamble.rule, preamble.rule_place);
  } catch (const InputError&) {
    if (!overrides_.rule) throw;
  }
  try {
    rule_.grid = parse_grid(preamble.rule, preamble.rule_place);
  } catch (const InputError&) {
    if (space_ == Space::board && !(overrides_.board && overrides_.edges)) throw;
  }

  if (const std::size_t colon = preamble.rule.find(':');
      space_ == Space::plane && colon != std::string_view::npos) {
    notes_.push_back(fmt::format("the board is unbounded, so the file's grid {} is not used",
                                 quote(preamble.rule.substr(colon))));
  }
  const Size wanted = wanted_board();
  if (space_ == Space::board && std::max(wanted.width, wanted.height) > max_board_side) {
    throw InputError(Cause::too_large, preamble.rule_place,
                     fmt::format("a grid has at most {} cells a side", max_board_side));
  }
}

void CheckedPattern::place_on_board() {
  if (content_.format() == Format::rle) return;
  const Size usual = usual_board_size(wanted_board());
  layout_ = place_extent(survey_.extent, wanted_board(),
                         origin_ ? golly_origin(usual) : plaintext_corner(usual));
}

void CheckedPattern::place_on_plane() {
  check_unpacked_size(survey_);
  const Extent& extent = survey_.extent;
  origin_ = origin_.value_or(Point{});
  if (extent.moved(*origin_).lies_within(whole_plane)) return;
  if (std::max(extent.width(), extent.height()) > plane_size.width) {
    throw InputError(Cause::too_large, "",
                     fmt::format("the pattern is {}x{}, and an unbounded board ends {} cells from "
                                 "its middle",
                                 extent.width(), extent.height(), max_plane_coordinate));
  }
  origin_ = {-extent.first.x - extent.width() / 2, -extent.first.y - extent.height() / 2};
  notes_.push_back(fmt::format("the pattern lies more than {} cells from 0,0, so it is centred",
                               max_plane_coordinate));
}

Size CheckedPattern::wanted_board() const {
  return overrides_.board.value_or(rule_.grid.value_or(Grid{}).size);
}

Edges CheckedPattern::edges() const {
  return overrides_.edges.value_or(rule_.grid.value_or(Grid{}).edges);
}

Reading CheckedPattern::on_board() const {
  Reading reading{
      {store_on_board(cells_, layout_.board, layout_.corner), rule_.rule, edges(), generation_},
      notes_,
      content_.format(),
      rule_.grid};
  if (const Size usual = usual_board_size(wanted_board()); layout_.board != usual) {
    reading.notes.insert(reading.notes.begin(),
                         fmt::format("the pattern does not fit {}, so the board is {}",
                                     to_string(usual), to_string(layout_.board)));
  }
  return reading;
}

UnboundedReading CheckedPattern::on_plane() const {
  return {{store_on_plane(cells_, survey_, shift_to_golly()), rule_.rule, generation_},
          notes_,
          content_.format(),
          rule_.grid};
}

std::optional<Grid> CheckedPattern::grid_to_keep() const {
  if (space_ == Space::plane) return std::nullopt;
  if (overrides_.board || overrides_.edges) return Grid{edges(), layout_.board};
  return rule_.grid;
}

// Cells with no place of their own, or a grid to stay within, keep the place that they get on the
// board. A converted file then loads as its source does.
Point CheckedPattern::shift_to_golly() const {
  if (origin_ && !grid_to_keep() && survey_.extent.moved(*origin_).lies_within(whole_plane)) {
    return *origin_;
  }
  const Point corner = golly_corner(layout_.board);
  return {corner.x + layout_.corner.x, corner.y + layout_.corner.y};
}

PatternSummary CheckedPattern::summary_of_survey() const {
  const Extent extent = survey_.extent.moved(shift_to_golly());
  return {content_.format(),
          content_.gzipped(),
          rule_.rule,
          grid_to_keep(),
          generation_,
          {extent.first, {static_cast<int>(extent.width()), static_cast<int>(extent.height())}},
          survey_.population,
          notes_};
}

std::variant<Plane, Board> CheckedPattern::compact_cells() const {
  const Extent& extent = survey_.extent;
  const Size size = summary_of_survey().box.size;
  const std::uint64_t board_bytes = (extent.width() + 63) / 64 * 8 * extent.height();
  if (board_bytes < survey_.words * sizeof(CellWord) &&
      std::max(size.width, size.height) <= max_board_side) {
    return store_on_board(cells_, size, {-extent.first.x, -extent.first.y});
  }
  return store_on_plane(cells_, survey_, shift_to_golly());
}

PatternSummary CheckedPattern::summary() const {
  PatternSummary summary = summary_of_survey();
  if (may_repeat_cells(summary.format)) summary.population = population_of(compact_cells());
  return summary;
}

Pattern CheckedPattern::for_conversion() const {
  Pattern pattern{summary_of_survey(), compact_cells(), {}};
  pattern.summary.population = population_of(pattern.cells);
  if (content_.format() != Format::mem && !is_image(content_.format())) {
    pattern.comments = read_comments(content_.bytes());
  }
  return pattern;
}

Reading read_pattern(const PatternFile& file, const Overrides& overrides) {
  return CheckedPattern(file, overrides, Space::board).on_board();
}

UnboundedReading read_unbounded(const PatternFile& file, const Overrides& overrides) {
  return CheckedPattern(file, overrides, Space::plane).on_plane();
}

PatternSummary summarise_pattern(const PatternFile& file, const Overrides& overrides, Space space) {
  return CheckedPattern(file, overrides, space).summary();
}

Pattern read_for_conversion(const PatternFile& file, const Overrides& overrides, Space space) {
  return CheckedPattern(file, overrides, space).for_conversion();
}

}  // namespace life
