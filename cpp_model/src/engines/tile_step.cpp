#include "engines/tile_step.hpp"

#include <algorithm>

#include "bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/tile_step.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/kernels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

constexpr int lanes = WordColumn::lanes;
constexpr int batch_rows = 64;

// Turns a square of words about its diagonal. `from` and `to` give the address of each vector.
template <typename From, typename To>
HWY_INLINE void transpose(const From from, const To to) {
  const Words d;
  Cells square[lanes];
#pragma GCC unroll 8
  for (int i = 0; i < lanes; ++i) square[i] = hn::LoadU(d, from[i]);
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 3
  for (int round = 1; round < lanes; round *= 2) {
    Cells dealt[lanes];
#pragma GCC unroll 4
    for (int i = 0; i < lanes / 2; ++i) {
      dealt[i] = hn::ConcatEven(d, square[2 * i + 1], square[2 * i]);
      dealt[i + lanes / 2] = hn::ConcatOdd(d, square[2 * i + 1], square[2 * i]);
    }
#pragma GCC unroll 8
    for (int i = 0; i < lanes; ++i) square[i] = dealt[i];
  }
#endif
#pragma GCC unroll 8
  for (int i = 0; i < lanes; ++i) hn::StoreU(square[i], d, to[i]);
}

// Row y and those after it, of each tile.
struct RowsOfEach {
  std::uint64_t* const* tiles;
  int y;
  HWY_INLINE std::uint64_t* operator[](int lane) const { return tiles[lane] + y; }
};

// The OR of a tile's top halo, of all its rows, and of its bottom halo.
struct Ors {
  Cells top;
  Cells all;
  Cells bottom;
};

// Some tiles with their halos, side by side.
class Batch {
 public:
  explicit Batch(const TileStep& step) : step_(step), halo_(step.map.halo) {
    for (int lane = 0; lane < lanes; ++lane) gathered_rows_[lane] = gathered_[lane] + most_halo;
  }

  template <typename Rule>
  void run(const Rule* rule, const Rule* next_rule, std::span<const TileId> ids,
           std::span<Places> changed) {
    bool has_walls = false;
    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      gather(tile(ids[lane]), gathered_rows_[lane]);
      has_walls |= tile(ids[lane]).walls != 0;
    }
    for (int y = 0; y < batch_rows; y += lanes) transpose(RowsOfEach{gathered_rows_, y}, &rows_[y]);

    // Each generation need only make the rows that the later ones read.
    for (int extra = step_.generations - 1; extra >= 0; --extra) {
      if (has_walls) find_lost_cells(ids);
      step_column(*rule, WordColumn{rows_[halo_ - extra]}, most_tile_side + 2 * extra);
      if (has_walls) clear_lost_cells();
      std::swap(rule, next_rule);
    }
    put_back(ids, changed);
  }

 private:
  static constexpr int most_halo = most_tile_halo;

  [[nodiscard]] Tile& tile(TileId id) const { return step_.map.tiles[id]; }

  // Each part may write past its end, where the next then writes.
  HWY_INLINE void gather(const Tile& tile, std::uint64_t* out) const {
    const int above = std::min<int>(most_halo, tile.above_height);
    gather_rows<most_halo>(tile, 0, tile.above_height - above, out + halo_ - above);
    gather_rows<most_tile_side>(tile, 3, 0, out + halo_);
    gather_rows<most_halo>(tile, 6, 0, out + halo_ + tile.height);
  }

  // From the three places that start at `left_place`.
  template <int count>
  HWY_INLINE void gather_rows(const Tile& tile, int left_place, int first,
                              std::uint64_t* HWY_RESTRICT out) const {
    const Words d;
    const TileRows* const cells = step_.map.cells[step_.from].data();
    const std::uint64_t* const left = &cells[tile.around[left_place]][first];
    const std::uint64_t* const middle = &cells[tile.around[left_place + 1]][first];
    const std::uint64_t* const right = &cells[tile.around[left_place + 2]][first];
    const Cells left_shift = hn::Set(d, tile.left_width - halo_);
    const Cells middle_shift = hn::Set(d, halo_);
    const Cells right_shift = hn::Set(d, halo_ + tile.width);
#pragma GCC unroll 6
    for (int y = 0; y < count; y += lanes) {
      hn::StoreU(
          hn::Or3(hn::LoadU(d, left + y) >> left_shift, hn::LoadU(d, middle + y) << middle_shift,
                  hn::LoadU(d, right + y) << right_shift),
          d, out + y);
    }
  }

  // Those that the next generation cannot have: one line of cells round the board, which nothing
  // gets past, and at open edges the live ones just inside it.
  void find_lost_cells(std::span<const TileId> ids) {
    constexpr std::uint64_t whole_row = ~std::uint64_t{0};
    const std::uint64_t if_open = step_.map.edges == Edges::open ? whole_row : 0;
    alignas(Cells) std::uint64_t outside[lanes] = {};
    alignas(Cells) std::uint64_t outermost[lanes] = {};
    const auto has_wall = [&](int lane, int place) {
      return (tile(ids[lane]).walls >> place & 1U) != 0;
    };
    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      const std::uint64_t left = has_wall(lane, 3) ? std::uint64_t{1} << halo_ : 0;
      const std::uint64_t right =
          has_wall(lane, 5) ? std::uint64_t{1} << (halo_ + tile(ids[lane]).width - 1) : 0;
      outside[lane] = left >> 1 | right << 1;
      outermost[lane] = (left | right) & if_open;
    }
    const Words d;
    for (int y = 0; y < batch_rows; ++y) {
      hn::Store(hn::Load(d, outside) | (hn::Load(d, outermost) & hn::Load(d, rows_[y])), d,
                lost_[y]);
    }
    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      const auto close_row = [&](int y, int outwards) {
        lost_[y][lane] |= rows_[y][lane] & if_open;
        lost_[y + outwards][lane] = whole_row;
      };
      if (has_wall(lane, 1)) close_row(halo_, -1);
      if (has_wall(lane, 7)) close_row(halo_ + tile(ids[lane]).height - 1, 1);
    }
  }

  void clear_lost_cells() {
    const Words d;
    for (int y = 0; y < batch_rows; ++y) {
      hn::Store(hn::AndNot(hn::Load(d, lost_[y]), hn::Load(d, rows_[y])), d, rows_[y]);
    }
  }

  void put_back(std::span<const TileId> ids, std::span<Places> changed) {
    const Words d;
    const int to = step_.from ^ 1;
    std::uint64_t* targets[lanes];
    alignas(Cells) std::uint64_t on_tile[lanes] = {};
    alignas(Cells) std::uint64_t heights[lanes] = {};
    int lowest = most_tile_side;
    for (int lane = 0; lane < lanes; ++lane) {
      targets[lane] = gathered_rows_[lane];  // for a spare lane
      if (lane >= std::ssize(ids)) continue;
      const Tile& here = tile(ids[lane]);
      targets[lane] = step_.map.cells[to][ids[lane]].data();
      on_tile[lane] = low_bits(here.width);
      heights[lane] = here.height;
      lowest = std::min<int>(lowest, here.height);
    }

    Ors alive{hn::Zero(d), hn::Zero(d), hn::Zero(d)};
    Ors differs = alive;
    const int halo = halo_;
    for (int first = 0; first < most_tile_side; first += lanes) {
      alignas(Cells) std::uint64_t square[lanes][lanes];
      transpose(RowsOfEach{targets, first}, square);
#pragma GCC unroll 8
      for (int i = 0; i < lanes; ++i) {
        const int y = first + i;
        Cells row = (hn::Load(d, rows_[halo + y]) >> hn::Set(d, halo)) & hn::Load(d, on_tile);
        const Cells old = hn::Load(d, square[i]);
        if (y >= lowest - halo) {
          row = hn::IfThenElseZero(hn::Set(d, y) < hn::Load(d, heights), row);
          const auto is_higher = hn::Set(d, y + halo) < hn::Load(d, heights);
          alive.bottom |= hn::IfThenZeroElse(is_higher, row);
          differs.bottom |= hn::IfThenZeroElse(is_higher, row ^ old);
        }
        alive.all |= row;
        differs.all |= row ^ old;
        if (y < halo) {
          alive.top = alive.all;
          differs.top = differs.all;
        }
        hn::Store(row, d, square[i]);
      }
      transpose(square, RowsOfEach{targets, first});
    }

    for (int lane = 0; lane < std::ssize(ids); ++lane) {
      Tile& here = tile(ids[lane]);
      here.reach[to] = reach_of(here, alive, lane);
      changed[lane] = reach_of(here, differs, lane);
    }
  }

  [[nodiscard]] HWY_INLINE Places reach_of(const Tile& tile, const Ors& ors, int lane) const {
    return step_.map.reach_of(tile, hn::ExtractLane(ors.top, lane), hn::ExtractLane(ors.all, lane),
                              hn::ExtractLane(ors.bottom, lane));
  }

  const TileStep& step_;
  int halo_;
  alignas(Cells) std::uint64_t gathered_[lanes][most_halo + batch_rows] = {};
  std::uint64_t* gathered_rows_[lanes] = {};
  alignas(Cells) std::uint64_t rows_[batch_rows][lanes] = {};
  alignas(Cells) std::uint64_t lost_[batch_rows][lanes] = {};
};

template <typename Rule>
void step_in_batches(const Rule& first_rule, const Rule& second_rule, const TileStep& step,
                     std::span<const TileId> ids, std::span<Places> changed) {
  Batch batch(step);
  for (std::size_t first = 0; first < ids.size(); first += lanes) {
    const std::size_t count = std::min<std::size_t>(lanes, ids.size() - first);
    batch.run(&first_rule, &second_rule, ids.subspan(first, count), changed.subspan(first, count));
  }
}

}  // namespace

void step_tiles(const TileStep& step, std::span<const TileId> ids, std::span<Places> changed) {
  with_kernels(step.rule, step.generation, [&](const auto& first, const auto& second) HWY_ATTR {
    step_in_batches(first, second, step, ids, changed);
  });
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
