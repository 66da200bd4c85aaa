#include "files/checked_pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "files/comments.hpp"
#include "files/formats.hpp"
#include "life/error.hpp"
#include "life/plane_edits.hpp"
#include "plane_builder.hpp"
#include "quote.hpp"
#include "rules/parse.hpp"

namespace life {
namespace {

constexpr BoxSize plane_size{2 * max_plane_coordinate + 1, 2 * max_plane_coordinate + 1};

Extent extent_of_grid(BoxSize grid) { return extent_of({golly_corner(grid), grid}); }

std::uint64_t population_of(const std::variant<Plane, Board>& cells) {
  return std::visit([](const auto& stored) { return stored.population(); }, cells);
}

template <typename Cells>
ReadingOf<Cells> reading_of(AnyReading any) {
  return {std::get<Cells>(std::move(any.world)),
          std::move(any.notes),
          any.format,
          any.grid,
          std::move(any.comments),
          any.board_corner};
}

}  // namespace

CheckedPattern::CheckedPattern(const PatternFile& file, const Overrides& overrides, Space space)
    : content_(file), overrides_(overrides), space_(space) {
  if (space != Space::plane && overrides.board) check_board_size(*overrides.board);
  if (space == Space::automatic && content_.format() == Format::mem) space_ = Space::board;
  const FileFormat& format = file_format(content_.format());
  take_metadata(format.read_metadata ? format.read_metadata(content_.bytes()) : Metadata{});
  cells_ = format.read_cells({content_.bytes(), rule_.states, room(), overrides.invert});
  survey_ = cells_.survey ? *cells_.survey : survey_cells(cells_.source);
  space_ == Space::board ? place_on_board() : place_on_plane();
  if (overrides.rule) rule_.rule = *overrides.rule;
  if (overrides.invert && !is_image(content_.format())) invert_board();
}

// What the user has replaced need not be understood.
void CheckedPattern::take_metadata(const Metadata& metadata) {
  generation_ = metadata.generation;
  try {
    rule_ = parse_rule_name(metadata.rule, metadata.rule_place);
  } catch (const InputError&) {
    if (!overrides_.rule) throw;
  }
  try {
    rule_.grid = parse_grid(metadata.rule, metadata.rule_place);
  } catch (const InputError&) {
    if (space_ != Space::plane && !(overrides_.board && overrides_.edges)) throw;
  }

  if (space_ == Space::plane) {
    const std::size_t colon = metadata.rule.find(':');
    if (colon == std::string::npos) return;
    notes_.push_back(fmt::format("the board is unbounded, so the file's grid {} is not used",
                                 quote(metadata.rule.substr(colon))));
    return;
  }
  if (!fits(wanted_board(), largest_board_size)) {
    throw InputError(Cause::too_large, metadata.rule_place,
                     fmt::format("a grid has at most {} cells a side", max_board_side));
  }
  if (space_ == Space::automatic) {
    space_ = has_area(wanted_board()) || overrides_.edges ? Space::board : Space::plane;
    if (space_ == Space::plane) strip_ = rule_.grid.value_or(Grid{});
  }
}

Size CheckedPattern::wanted_board() const {
  return overrides_.board.value_or(rule_.grid.value_or(Grid{}).size);
}

BoxSize CheckedPattern::room() const {
  if (space_ == Space::board) return with_open_sides(wanted_board(), largest_board_size);
  const auto [width, height] = strip_.size;
  return {width > 0 ? width : plane_size.width, height > 0 ? height : plane_size.height};
}

Layout CheckedPattern::layout_on(Size wanted) const {
  const Size usual = with_open_sides(wanted, default_board_size);
  if (!cells_.header) return place_extent(survey_.extent, wanted, golly_origin(usual));

  TextHeader header = *cells_.header;
  Extent box = survey_.extent;
  if (has_area(header.size)) box.include(extent_of({{}, header.size}));
  if (box.fits(with_open_sides(wanted, largest_board_size))) {
    return place_extent(box, wanted, first_cell_of(header, usual, rule_.grid.has_value()));
  }
  // As in Golly, a header that is too large says nothing.
  header.size = {};
  const Point origin = golly_origin(usual);
  return place_extent(survey_.extent, wanted,
                      header.position
                          ? Point{origin.x + header.position->x, origin.y + header.position->y}
                          : first_cell_of(header, usual, rule_.grid.has_value()));
}

void CheckedPattern::place_on_board() {
  layout_ = layout_on(wanted_board());
  const Point corner = golly_corner(layout_.board);
  shift_ = {corner.x + layout_.corner.x, corner.y + layout_.corner.y};

  // With no board of its own, a converted file keeps the coordinates that it has.
  const std::optional<Point> own = cells_.header ? cells_.header->position : Point{};
  if (own && !rule_.grid && !overrides_.board && !overrides_.edges &&
      survey_.extent.moved(*own).lies_within(extent_of_grid(plane_size))) {
    shift_ = *own;
  }
}

void CheckedPattern::invert_board() {
  if (space_ == Space::plane || (!has_area(wanted_board()) && content_.format() != Format::mem)) {
    throw InputError(Cause::topology, "",
                     "only an image or a bounded board can be inverted; give it a --board");
  }
  const auto board =
      std::make_shared<Board>(store_on_board(cells_.source, layout_.board, layout_.corner));
  board->invert();
  cells_.tree.reset();
  cells_.source = [board](CellSink& sink) {
    send_board(*board, golly_corner(board->size()), sink);
  };
  survey_ = survey_cells(cells_.source);
  layout_.corner = golly_origin(layout_.board);
  shift_ = {};
}

void CheckedPattern::place_on_plane() {
  const Extent& extent = survey_.extent;
  // A few long runs can stand for more cells than any memory holds.
  if (!cells_.tree && !extent.fits(largest_board_size)) {
    check_unpacked_size(survey_, content_.bytes().size());
  }

  const bool is_strip = strip_.size != Size{};
  if (cells_.header && cells_.header->position) {
    shift_ = *cells_.header->position;
  } else if (cells_.header && is_strip) {
    const Size size = cells_.header->size;
    shift_ = golly_corner(has_area(size) && fits(size, room()) ? size : strip_.size);
  }
  if (extent.moved(shift_).lies_within(extent_of_grid(room()))) return;
  if (!is_strip) refuse_as_off_the_plane();
  if (!extent.fits(room())) {
    throw InputError(Cause::too_large, "",
                     fmt::format("the pattern is {}x{}, and its grid is {}", extent.width(),
                                 extent.height(), to_string(strip_)));
  }
  shift_ = {-extent.first.x - extent.width() / 2, -extent.first.y - extent.height() / 2};
}

Edges CheckedPattern::edges() const {
  if (space_ == Space::plane) return strip_.size == Size{} ? Edges::none : strip_.edges;
  if (overrides_.edges) return *overrides_.edges;
  if (rule_.grid) return rule_.grid->edges;
  return overrides_.board || content_.format() == Format::mem ? Edges::torus : Edges::open;
}

Point CheckedPattern::board_corner_on_plane() const {
  if (!survey_.extent.fits(largest_board_size)) return survey_.extent.moved(shift_).first;
  const Point corner = layout_on(strip_.size).corner;
  return {shift_.x - corner.x, shift_.y - corner.y};
}

AnyReading CheckedPattern::reading() const {
  AnyReading reading{UnboundedWorld{}, notes_, content_.format(), rule_.grid,
                     read_comments(content_.bytes(), content_.format())};
  if (space_ == Space::plane) {
    reading.world = UnboundedWorld{plane(), rule_.rule, generation_, strip_};
    reading.board_corner = board_corner_on_plane();
    return reading;
  }
  reading.world = World{store_on_board(cells_.source, layout_.board, layout_.corner), rule_.rule,
                        edges(), generation_};
  if (const Size usual = with_open_sides(wanted_board(), default_board_size);
      layout_.board != usual) {
    reading.notes.insert(reading.notes.begin(),
                         fmt::format("the pattern does not fit {}, so the board is {}",
                                     to_string(usual), to_string(layout_.board)));
  }
  return reading;
}

std::optional<Grid> CheckedPattern::grid_to_keep() const {
  if (edges() == Edges::none || edges() == Edges::open) return std::nullopt;
  if (rule_.grid && !overrides_.board && !overrides_.edges) return rule_.grid;
  return Grid{edges(), layout_.board};
}

PatternSummary CheckedPattern::summary_of_survey() const {
  const Extent extent = survey_.extent.moved(shift_);
  return {content_.format(),
          content_.gzipped(),
          rule_.rule,
          grid_to_keep(),
          generation_,
          {extent.first, {extent.width(), extent.height()}},
          survey_.population,
          notes_,
          edges()};
}

Plane CheckedPattern::plane() const {
  return cells_.tree ? moved(*cells_.tree, shift_) : store_on_plane(cells_.source, survey_, shift_);
}

std::variant<Plane, Board> CheckedPattern::compact_cells() const {
  const Extent& extent = survey_.extent;
  if (cells_.tree || !extent.fits(largest_board_size)) return plane();
  const std::uint64_t board_bytes = (extent.width() + 63) / 64 * 8 * extent.height();
  if (board_bytes >= survey_.words * sizeof(CellWord)) return plane();
  return store_on_board(cells_.source, narrowed(summary_of_survey().box.size),
                        {-extent.first.x, -extent.first.y});
}

PatternSummary CheckedPattern::summary() const {
  PatternSummary summary = summary_of_survey();
  if (cells_.may_repeat) summary.population = population_of(compact_cells());
  return summary;
}

Pattern CheckedPattern::for_conversion() const {
  Pattern pattern{summary_of_survey(), compact_cells(),
                  read_comments(content_.bytes(), content_.format())};
  pattern.summary.population = population_of(pattern.cells);
  return pattern;
}

AnyReading read_any(const PatternFile& file, const Overrides& overrides, Space space) {
  return CheckedPattern(file, overrides, space).reading();
}

Reading read_pattern(const PatternFile& file, const Overrides& overrides) {
  return reading_of<World>(read_any(file, overrides, Space::board));
}

UnboundedReading read_unbounded(const PatternFile& file, const Overrides& overrides) {
  return reading_of<UnboundedWorld>(read_any(file, overrides, Space::plane));
}

PatternSummary summarise_pattern(const PatternFile& file, const Overrides& overrides, Space space) {
  return CheckedPattern(file, overrides, space).summary();
}

Pattern read_for_conversion(const PatternFile& file, const Overrides& overrides, Space space) {
  return CheckedPattern(file, overrides, space).for_conversion();
}

}  // namespace life
