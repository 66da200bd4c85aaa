#include "engines/tiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "arithmetic.hpp"
#include "life/engine.hpp"

namespace life {
namespace {

constexpr int opposite(int place) { return 8 - place; }

}  // namespace

TileAxis::TileAxis(const WorldInfo& info, int Size::*side)
    : bound_(info.board.value_or(info.strip.size).*side),
      first_cell_(-(info.strip.size.*side / 2)),
      cells_(bound_ > 0 ? bound_ : most_tile_side),
      tiles_(divide_up(cells_, most_tile_side)) {}

std::int64_t TileAxis::start_of(std::int64_t tile) const {
  return first_cell_ + divide_down(tile * cells_, tiles_);
}

std::int64_t TileAxis::tile_at(std::int64_t cell) const {
  return divide_down((cell - first_cell_ + 1) * tiles_ - 1, cells_);
}

std::int64_t TileAxis::wrapped(std::int64_t tile) const {
  return bound_ > 0 ? wrap(tile, tiles_) : tile;
}

TileMap::TileMap(const WorldInfo& info)
    : columns(info, &Size::width),
      rows(info, &Size::height),
      edges(info.board ? info.edges : info.strip.edges),
      halo(std::min({most_tile_halo, columns.side_of(0), rows.side_of(0)})) {
  take_free_tile();  // no_tile
}

TileId TileMap::tile_at(std::int64_t column, std::int64_t row) {
  if (const auto found = ids_.find(Point{column, row}); found != ids_.end()) return found->second;
  if (std::max(std::abs(column), std::abs(row)) >= max_plane_coordinate / most_tile_side - 2) {
    is_near_the_end = true;
  }
  if (ids_.size() == most_tiles) {
    throw EngineError(
        fmt::format("too large: the pattern is spread over more than {} tiles of {}x{} cells, "
                    "which is the 2 GiB that the sparse engine may take; the hashlife engine "
                    "may hold it",
                    most_tiles, most_tile_side, most_tile_side));
  }

  const TileId id = take_free_tile();
  ids_.emplace(Point{column, row}, id);
  Tile& tile = tiles[id];
  tile.column = column;
  tile.row = row;
  tile.width = columns.side_of(column);
  tile.height = rows.side_of(row);
  tile.left_width = columns.side_of(column - 1);
  tile.above_height = rows.side_of(row - 1);
  connect(id);
  return id;
}

TileId TileMap::take_free_tile() {
  if (free_.empty()) {
    tiles.emplace_back();
    for (std::vector<TileRows>& copy : cells) copy.emplace_back();
    return tiles.size() - 1;
  }
  const TileId id = free_.back();
  free_.pop_back();
  return id;
}

void TileMap::connect(TileId id) {
  Tile& tile = tiles[id];
  for (int place = 0; place < 9; ++place) {
    const std::int64_t column = tile.column + place % 3 - 1;
    const std::int64_t row = tile.row + place / 3 - 1;
    if (edges != Edges::torus && !has_place(column, row)) {
      tile.walls |= 1U << place;
      continue;
    }
    const auto found = ids_.find(Point{columns.wrapped(column), rows.wrapped(row)});
    if (found == ids_.end()) continue;
    tile.around[place] = found->second;
    tile.present |= 1U << place;
    tiles[found->second].around[opposite(place)] = id;
    tiles[found->second].present |= 1U << opposite(place);
  }
}

void TileMap::make_neighbours_in_reach(TileId id) {
  const Tile tile = tiles[id];  // a copy, as the vector may move
  const Places missing = (tile.reach[0] | tile.reach[1]) & ~tile.present & ~tile.walls;
  for (int place = 0; place < 9; ++place) {
    if ((missing >> place & 1U) == 0) continue;
    tile_at(columns.wrapped(tile.column + place % 3 - 1), rows.wrapped(tile.row + place / 3 - 1));
  }
}

void TileMap::tidy() {
  if (in_use() < in_use_when_tidied_ + tiles.size() / 4 + 8) return;
  for (TileId id = 1; id < tiles.size(); ++id) {
    if (tiles[id].present != 0 && !is_reached(tiles[id])) release(id);
  }
  in_use_when_tidied_ = in_use();
}

bool TileMap::is_reached(const Tile& tile) const {
  for (int place = 0; place < 9; ++place) {
    const Tile& neighbour = tiles[tile.around[place]];
    if (((neighbour.reach[0] | neighbour.reach[1]) >> opposite(place) & 1U) != 0) return true;
  }
  return false;
}

// Its cells are all dead, as the next user expects.
void TileMap::release(TileId id) {
  const Tile tile = tiles[id];
  for (int place = 0; place < 9; ++place) {
    Tile& neighbour = tiles[tile.around[place]];
    neighbour.around[opposite(place)] = no_tile;
    neighbour.present &= ~(1U << opposite(place));
  }
  ids_.erase(Point{tile.column, tile.row});
  tiles[id] = {};
  free_.push_back(id);
}

Box TileMap::box_of(TileId id) const {
  const Tile& tile = tiles[id];
  return {{columns.start_of(tile.column), rows.start_of(tile.row)}, {tile.width, tile.height}};
}

}  // namespace life
