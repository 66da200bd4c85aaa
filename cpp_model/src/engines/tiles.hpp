// The tiles of the `sparse` engine: where they lie, and which exist.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "life/world.hpp"

namespace life {

// With a halo on each side, a tile is one word wide.
inline constexpr int most_tile_halo = 8;
inline constexpr int most_tile_side = 64 - 2 * most_tile_halo;

// The nine places round a tile are numbered in row order, so 4 is the tile itself.
inline constexpr int own_place = 4;
// Bit n is for place n.
using Places = std::uint16_t;
inline constexpr Places all_places = 0x1FF;

using TileId = std::uint32_t;
// It has no live cell, and stands for every tile that does not exist.
inline constexpr TileId no_tile = 0;

struct alignas(64) TileRows : std::array<std::uint64_t, most_tile_side> {};

struct alignas(64) Tile {
  std::int64_t column = 0;
  std::int64_t row = 0;
  std::array<TileId, 9> around{};
  // For each copy of its cells: the places that have one of its live cells within their halo.
  std::array<Places, 2> reach{};
  Places present = 0;  // where a tile exists. None if this one is not in use
  Places walls = 0;    // which lie past a dead edge
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  std::uint8_t left_width = 0;
  std::uint8_t above_height = 0;
};

// They fit in 2 GiB. The largest board has fewer.
inline constexpr std::size_t most_tiles = (1U << 21) - 1;

struct PointHash {
  std::size_t operator()(Point point) const noexcept {
    return static_cast<std::size_t>(point.y) * 0x9E3779B1 + static_cast<std::size_t>(point.x);
  }
};

// One direction of the grid. A board is cut evenly, so that no tile is narrower than the halo.
class TileAxis {
 public:
  TileAxis(const WorldInfo& info, int Size::*side);

  [[nodiscard]] std::int64_t start_of(std::int64_t tile) const;
  [[nodiscard]] int side_of(std::int64_t tile) const { return start_of(tile + 1) - start_of(tile); }
  [[nodiscard]] std::int64_t tile_at(std::int64_t cell) const;
  // As on a torus.
  [[nodiscard]] std::int64_t wrapped(std::int64_t tile) const;
  [[nodiscard]] int tiles() const { return tiles_; }

 private:
  int bound_;  // 0 if there is none
  int first_cell_;
  int cells_;  // in so many tiles:
  int tiles_;
};

// Every tile that a live cell reaches exists, so no cell can be born in one that does not.
class TileMap {
 public:
  explicit TileMap(const WorldInfo& info);

  [[nodiscard]] bool has_place(std::int64_t column, std::int64_t row) const {
    return columns.wrapped(column) == column && rows.wrapped(row) == row;
  }

  // Both make what is missing, and throw EngineError past most_tiles.
  TileId tile_at(std::int64_t column, std::int64_t row);
  void make_neighbours_in_reach(TileId id);
  // Frees the tiles that no live cell reaches, once enough new ones make that worth a search.
  void tidy();

  [[nodiscard]] Box box_of(TileId id) const;
  // Of the cells in a tile's rows, each given as the OR of those rows.
  [[nodiscard]] Places reach_of(const Tile& tile, std::uint64_t top_halo, std::uint64_t all,
                                std::uint64_t bottom_halo) const {
    const auto across = [&](std::uint64_t live) {
      return (live << (64 - halo) != 0 ? 1 : 0) | (live != 0 ? 2 : 0) |
             (live >> (tile.width - halo) != 0 ? 4 : 0);
    };
    return across(top_halo) | across(all) << 3 | across(bottom_halo) << 6;
  }
  [[nodiscard]] std::size_t in_use() const { return ids_.size(); }

  const TileAxis columns;
  const TileAxis rows;
  const Edges edges;  // in the directions that have an end
  const int halo;     // less than most_tile_halo only if the board is

  bool is_near_the_end = false;  // of the plane: some tile is or was

  // By TileId. The cells are kept twice, for even and odd steps.
  std::vector<Tile> tiles;
  std::array<std::vector<TileRows>, 2> cells;

 private:
  TileId take_free_tile();
  void connect(TileId id);
  [[nodiscard]] bool is_reached(const Tile& tile) const;
  void release(TileId id);

  std::unordered_map<Point, TileId, PointHash> ids_;
  std::vector<TileId> free_;
  std::size_t in_use_when_tidied_ = 0;
};

}  // namespace life
