// Follows docs/spec/picture.md, "With a software engine".
#include "picture/shade_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#include "arithmetic.hpp"
#include "interaction/axis.hpp"

namespace life {
namespace {

// Some neighbouring squares, and the cell of the board at which the first starts.
struct Stretch {
  int first_square = 0;
  int squares = 0;
  std::int64_t cell = 0;
};

ShadeAxis axis_of_view(const Axis& axis, const View& view, const WorldInfo& info, bool margin) {
  const std::int64_t side = view.zoom.pixel_cells();
  const std::int64_t first = axis.of(view.cell_at({0, 0}));
  const std::int64_t last =
      axis.of(view.cell_at({view.picture.width - 1, view.picture.height - 1}));
  const std::int64_t shown = (last - first) / side + 1;
  const std::int64_t room = (max_view_coordinate - std::max(-first, last)) / side;
  const std::int64_t beyond = margin ? std::min(shown / 2, room) : 0;
  const ShadeAxis wanted{first - beyond * side, static_cast<int>(shown + 2 * beyond)};
  if (info.edges != Edges::torus) return wanted;

  const int board = axis.of(*info.board);
  if (side >= board) return {0, 1, true};  // each pixel holds every cell of the way round
  const int period = board / std::gcd(board, side);
  return period <= wanted.squares ? ShadeAxis{first, period, true} : wanted;
}

// One for each turn of a torus. A square on a seam is in two.
std::vector<Stretch> stretches_of(const ShadeAxis& grid, std::int64_t side, const Axis& axis,
                                  const WorldInfo& info) {
  if (!info.board) return {{0, grid.squares, grid.first_cell}};
  const std::int64_t board = axis.of(*info.board);
  const bool wraps = info.edges == Edges::torus && side < board;
  const std::int64_t first = wraps ? wrap(grid.first_cell, board) : grid.first_cell;
  const std::int64_t turns = wraps ? divide_up(first + grid.squares * side, board) : 1;

  std::vector<Stretch> stretches;
  for (std::int64_t start = 0; start < turns * board; start += board) {
    const auto from = std::max<std::int64_t>(divide_down(start - first, side), 0);
    const auto end = std::min<std::int64_t>(divide_up(start + board - first, side), grid.squares);
    if (from >= end) continue;
    stretches.push_back(
        {static_cast<int>(from), static_cast<int>(end - from), first + from * side - start});
  }
  return stretches;
}

// For each square, how many of the cells along its side are on the board.
std::vector<std::int64_t> cells_on_board(const ShadeAxis& grid, std::int64_t side, const Axis& axis,
                                         const WorldInfo& info) {
  std::vector<std::int64_t> cells(grid.squares, side);
  if (!info.board) return cells;
  const std::int64_t board = axis.of(*info.board);
  for (std::int64_t square = 0; square < grid.squares; ++square) {
    const std::int64_t first = info.edges == Edges::torus ? 0 : grid.first_cell + square * side;
    cells[square] = std::clamp<std::int64_t>(first + side, 0, board) -
                    std::clamp<std::int64_t>(first, 0, board);
  }
  return cells;
}

constexpr int density_steps = 1024;

// By density, from none up to a half. The root spreads out the low densities, where patterns are.
// Further out a whole pattern may be one pixel, so the least shade rises. It is full by the side at
// which a count may stop short.
std::array<Shade, density_steps + 1> shades_by_density(std::int64_t side) {
  const double far_out = std::clamp((std::log2(side) - 7) / 9, 0.0, 1.0);
  const double least = std::lerp(0.3, 1.0, far_out);
  std::array<Shade, density_steps + 1> shades{};
  for (int step = 0; step <= density_steps; ++step) {
    const double share = least + (1 - least) * std::sqrt(static_cast<double>(step) / density_steps);
    shades[step] = static_cast<Shade>(std::lround(full_shade * share));
  }
  return shades;
}

void spread_to_bytes(std::span<const std::uint64_t> row, std::span<Shade> shades) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const auto eight_from = [&](std::size_t x) {
    const std::uint64_t cells = row[x / 64] >> x % 64 & 0xFFU;
    const std::uint64_t own_bits = cells * each_byte & 0x8040201008040201;
    return ((own_bits + 0x7F * each_byte) >> 7 & each_byte) * full_shade;
  };
  std::size_t x = 0;
  for (; x + 8 <= shades.size(); x += 8) {
    const std::uint64_t eight = eight_from(x);
    std::memcpy(&shades[x], &eight, 8);
  }
  if (x == shades.size()) return;
  const std::uint64_t rest = eight_from(x);
  std::memcpy(&shades[x], &rest, shades.size() - x);
}

void shade_single_cells(const Engine& engine, const WorldInfo& info, ShadeMap& map) {
  for (const Stretch& rows : stretches_of(map.rows, 1, up_and_down, info)) {
    for (const Stretch& columns : stretches_of(map.columns, 1, sideways, info)) {
      const Board part = engine.read({{columns.cell, rows.cell}, {columns.squares, rows.squares}});
      for (int y = 0; y < rows.squares; ++y) {
        const int first = (rows.first_square + y) * map.columns.squares + columns.first_square;
        spread_to_bytes(part.row(y), std::span(map.shades).subspan(first, columns.squares));
      }
    }
  }
}

void shade_counts(std::span<const std::uint32_t> counts, const WorldInfo& info, bool by_density,
                  ShadeMap& map) {
  const auto shades = shades_by_density(map.side);
  const auto widths = cells_on_board(map.columns, map.side, sideways, info);
  const auto heights = cells_on_board(map.rows, map.side, up_and_down, info);
  const std::uint32_t* count = counts.data();
  Shade* shade = map.shades.data();
  for (const std::int64_t height : heights) {
    for (const std::int64_t width : widths) {
      const std::int64_t live = *count;
      if (!by_density) {
        *shade = live > 0 ? full_shade : 0;
      } else if (live > 0) {
        const double density =
            static_cast<double>(live) / static_cast<double>(width) / static_cast<double>(height);
        *shade = shades[std::min(static_cast<int>(2 * density_steps * density), density_steps)];
      }
      ++count;
      ++shade;
    }
  }
}

}  // namespace

ShadeMap Shader::shade(const Engine& engine, const View& view, bool plain, bool margin) {
  const WorldInfo info = engine.info();
  ShadeMap map{view.zoom.pixel_cells(),
               axis_of_view(sideways, view, info, margin),
               axis_of_view(up_and_down, view, info, margin),
               {}};
  map.shades.resize(map.columns.squares * map.rows.squares);
  if (map.side == 1) {
    shade_single_cells(engine, info, map);
  } else {
    count_squares(engine, info, map);
    shade_counts(counts_, info, !plain && !view.zoom.is_in_hardware(), map);
  }
  return map;
}

// Ages go by unwrapped cells, so a small torus is laid out as often as the view shows it.
void Shader::age(ShadeMap& map, const View& view, bool stepped) {
  const Size mapped{map.columns.squares, map.rows.squares};
  const Size shown = narrowed(cells_in(view).size);
  const Size size{std::max(mapped.width, shown.width), std::max(mapped.height, shown.height)};
  ages_.begin_frame({{map.columns.first_cell, map.rows.first_cell}, size}, stepped);
  std::vector<Shade> lit(size.width);
  for (int y = 0; y < size.height; ++y) {
    const Shade* const row = &map.shades[y % mapped.height * mapped.width];
    for (int x = 0; x < size.width; x += mapped.width) {
      std::copy_n(row, std::min(mapped.width, size.width - x), &lit[x]);
    }
    ages_.age_row(map.rows.first_cell + y, lit);
  }
  map.columns = {map.columns.first_cell, size.width};
  map.rows = {map.rows.first_cell, size.height};
  map.shades = ages_.cells();
  map.is_aged = true;
}

void Shader::count_squares(const Engine& engine, const WorldInfo& info, const ShadeMap& map) {
  counts_.assign(map.shades.size(), 0);
  const std::vector<Stretch> across = stretches_of(map.columns, map.side, sideways, info);
  for (const Stretch& rows : stretches_of(map.rows, map.side, up_and_down, info)) {
    for (const Stretch& columns : across) {
      const Sampling sampling{{columns.cell, rows.cell}, {columns.squares, rows.squares}, map.side};
      const auto whole_rows = std::span(counts_).subspan(rows.first_square * map.columns.squares,
                                                         rows.squares * map.columns.squares);
      if (columns.squares == map.columns.squares) {
        engine.count(sampling, whole_rows);
        continue;
      }
      counts_of_part_.assign(columns.squares * rows.squares, 0);
      engine.count(sampling, counts_of_part_);
      for (int y = 0; y < rows.squares; ++y) {
        const auto part = counts_of_part_.begin() + y * columns.squares;
        const auto sums = whole_rows.begin() + y * map.columns.squares + columns.first_square;
        std::transform(part, part + columns.squares, sums, sums, std::plus());
      }
    }
  }
}

}  // namespace life
