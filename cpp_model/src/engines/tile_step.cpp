#include "engines/tile_step.hpp"

#include <algorithm>

#include "bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/tile_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/adders-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

constexpr int lanes = sizeof(Cells) / sizeof(std::uint64_t);
constexpr int batch_rows = 64;

struct TileColumn {
  std::uint64_t* first;

  HWY_INLINE Row read(int y) const {
    const Cells centre = hn::Load(Words(), first + y * lanes);
    return row_of(hn::Add(centre, centre), centre, hn::ShiftRight<1>(centre));
  }
  HWY_INLINE void write(int y, Cells cells) const { hn::Store(cells, Words(), first + y * lanes); }
};

// Some tiles with their margins, side by side.
class Batch {
 public:
  explicit Batch(const TileStep& step) : step_(step), margin_(step.map.margin) {}

  template <typename Rule>
  void run(const Rule& rule, std::span<const TileId> ids, std::span<Places> changed) {
    bool has_walls = false;
    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      gather(tile(ids[lane]), lane);
      has_walls |= tile(ids[lane]).walls != 0;
    }
    // Each generation need only make the rows that the later ones read.
    for (int extra = step_.generations - 1; extra >= 0; --extra) {
      step_column(rule, TileColumn{rows_[margin_ - extra]}, most_tile_side + 2 * extra);
      if (has_walls) clear_outside(ids);
    }
    for (int lane = 0; lane < std::ssize(ids); ++lane) changed[lane] = put_back(ids[lane], lane);
  }

 private:
  [[nodiscard]] Tile& tile(TileId id) const { return step_.map.tiles[id]; }

  HWY_INLINE void gather(const Tile& tile, int lane) {
    gather_rows(tile, 0, tile.above_height - margin_, margin_, &rows_[0][lane]);
    gather_rows(tile, 3, 0, tile.height, &rows_[margin_][lane]);
    gather_rows(tile, 6, 0, margin_, &rows_[margin_ + tile.height][lane]);
  }

  // From the three places that start at `left_place`.
  HWY_INLINE void gather_rows(const Tile& tile, int left_place, int first, int count,
                              std::uint64_t* HWY_RESTRICT out) const {
    const TileRows* const cells = step_.map.cells[step_.from].data();
    const std::uint64_t* const left = &cells[tile.around[left_place]][first];
    const std::uint64_t* const middle = &cells[tile.around[left_place + 1]][first];
    const std::uint64_t* const right = &cells[tile.around[left_place + 2]][first];
    const int margin = margin_;
    const int left_shift = tile.left_width - margin;
    const int right_shift = margin + tile.width;
#pragma GCC unroll 4
    for (int y = 0; y < count; ++y) {
      out[y * lanes] = left[y] >> left_shift | middle[y] << margin | right[y] << right_shift;
    }
  }

  // Nothing gets past one line of dead cells round the board.
  void clear_outside(std::span<const TileId> ids) {
    alignas(Cells) std::uint64_t outside[lanes] = {};
    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      const Tile& here = tile(ids[lane]);
      const auto is_wall = [&](int place) { return (here.walls >> place & 1U) != 0; };
      if (is_wall(1)) rows_[margin_ - 1][lane] = 0;
      if (is_wall(3)) outside[lane] |= std::uint64_t{1} << (margin_ - 1);
      if (is_wall(5)) outside[lane] |= std::uint64_t{1} << (margin_ + here.width);
      if (is_wall(7)) rows_[margin_ + here.height][lane] = 0;
    }
    const Words d;
    for (std::uint64_t* row : rows_) {
      hn::Store(hn::AndNot(hn::Load(d, outside), hn::Load(d, row)), d, row);
    }
  }

  struct Ors {
    std::uint64_t alive = 0;
    std::uint64_t changed = 0;
  };

  HWY_INLINE Places put_back(TileId id, int lane) {
    Tile& here = tile(id);
    std::uint64_t* HWY_RESTRICT const cells = step_.map.cells[step_.from ^ 1][id].data();
    const int margin = margin_;
    const std::uint64_t on_tile = low_bits(here.width);
    const auto put_rows = [&](int first, int end) HWY_ATTR {
      Ors ors;
#pragma GCC unroll 4
      for (int y = first; y < end; ++y) {
        const std::uint64_t row = rows_[margin + y][lane] >> margin & on_tile;
        ors.alive |= row;
        ors.changed |= row ^ cells[y];
        cells[y] = row;
      }
      return ors;
    };
    const Ors top = put_rows(0, margin);
    const Ors middle = put_rows(margin, here.height - margin);
    Ors bottom = put_rows(here.height - margin, here.height);
    // In a low tile the two margins share rows, which no longer differ the second time.
    if (here.height < 2 * margin) bottom.changed |= top.changed;

    const TileMap& map = step_.map;
    here.reach[step_.from ^ 1] =
        map.reach_of(here, top.alive, top.alive | middle.alive | bottom.alive, bottom.alive);
    return map.reach_of(here, top.changed, top.changed | middle.changed | bottom.changed,
                        bottom.changed);
  }

  const TileStep& step_;
  int margin_;
  alignas(Cells) std::uint64_t rows_[batch_rows][lanes] = {};
};

template <typename Rule>
void step_in_batches(const Rule& rule, const TileStep& step, std::span<const TileId> ids,
                     std::span<Places> changed) {
  Batch batch(step);
  for (std::size_t first = 0; first < ids.size(); first += lanes) {
    const std::size_t count = std::min<std::size_t>(lanes, ids.size() - first);
    batch.run(rule, ids.subspan(first, count), changed.subspan(first, count));
  }
}

}  // namespace

void step_tiles(const TileStep& step, std::span<const TileId> ids, std::span<Places> changed) {
  static const Rule conway;
  if (step.rule == conway) return step_in_batches(Conway(), step, ids, changed);
  step_in_batches(AnyCounts(step.rule), step, ids, changed);
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

HWY_EXPORT(step_tiles);

void step_tiles(const TileStep& step, std::span<const TileId> ids, std::span<Places> changed) {
  HWY_DYNAMIC_DISPATCH(step_tiles)(step, ids, changed);
}

}  // namespace life
#endif
