// A world in tiles, of which only those that can change are stepped.
//
// Each step reads one copy of the cells and writes the other. If a tile and its halo are as they
// were two steps ago, the other copy already holds the result, and the tile sleeps. That covers
// empty space, still lifes, and every oscillator whose period divides two steps' generations.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/tile_step.hpp"
#include "engines/tiles.hpp"
#include "engines/workers.hpp"

namespace life {

class TileWorld {
 public:
  explicit TileWorld(const AnyWorld& world);

  void advance(std::uint64_t generations, const Workers& workers);
  void set_cells(std::span<const Point> cells, bool alive);

  [[nodiscard]] const WorldInfo& info() const { return info_; }
  [[nodiscard]] std::size_t tiles_in_use() const { return map_.in_use(); }
  // In the latest step.
  [[nodiscard]] std::size_t tiles_awake() const { return awake_.size(); }

  [[nodiscard]] Box live_box() const;
  // In no order.
  [[nodiscard]] std::vector<CellWord> words() const;

  // Calls visit(box, rows) for each tile with a live cell.
  template <typename Visit>
  void for_each_tile(const Visit& visit) const {
    for (TileId id = 1; id < map_.tiles.size(); ++id) {
      const Tile& tile = map_.tiles[id];
      if (tile.reach[now_] == 0) continue;
      visit(map_.box_of(id), std::span(map_.cells[now_][id]).first(tile.height));
    }
  }

 private:
  void add_board(const Board& board);
  void change_word(Point from, std::uint64_t cells, bool alive);
  void note_edits();
  void check_is_on_plane() const;
  void step(int generations, const Workers& workers);
  void wake(TileId id, Places places);
  void list_awake_tiles();

  WorldInfo info_;
  KernelRule rule_;
  TileMap map_;
  int now_ = 0;  // the copy that holds this generation
  int step_generations_ = 0;

  // Tiles whose cells did not come from the other copy by one step. That takes two steps to mend.
  std::vector<TileId> edited_;
  std::vector<TileId> edited_before_;
  int steps_with_all_awake_ = 0;

  std::vector<std::uint8_t> wakes_;  // by TileId, for the next step
  std::vector<TileId> awake_;
  std::vector<Places> changed_;  // for each of those
};

}  // namespace life
