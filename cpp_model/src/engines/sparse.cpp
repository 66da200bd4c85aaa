#include "engines/sparse.hpp"

#include <utility>
#include <vector>

#include "bits.hpp"
#include "engines/counting.hpp"
#include "engines/engine_table.hpp"

namespace life {
namespace {

using Rows = std::span<const std::uint64_t>;

}  // namespace

// By area. Thinly spread cells need more tiles, so load() may still refuse what passes here.
void SparseEngine::check_room(const Plane& plane) const {
  constexpr int level = 6;
  constexpr std::uint64_t side = 1 << level;
  if (plane.occupied_squares(level) <= most_tiles * most_tile_side * most_tile_side / side / side) {
    return;
  }
  throw EngineError(
      "too large: unpacked, the pattern needs more than the 2 GiB that the sparse engine may take; "
      "the hashlife engine can hold it");
}

void SparseEngine::load(AnyWorld world) {
  if (const auto* const unbounded = std::get_if<UnboundedWorld>(&world)) {
    check_room(unbounded->plane);
  }
  world_ = std::make_unique<TileWorld>(world);
}

AnyWorld SparseEngine::save() const {
  const auto& [board, rule, edges, generation, strip] = world_->info();
  if (board) return World{read({{}, *board}), rule, edges, generation};
  return UnboundedWorld{Plane(world_->words()), rule, generation, strip};
}

AnyWorld SparseEngine::unload() {
  AnyWorld world = save();
  world_.reset();
  return world;
}

std::uint64_t SparseEngine::population() const {
  std::uint64_t count = 0;
  world_->for_each_tile([&](Box /*tile*/, Rows rows) { count += bit_count(rows); });
  return count;
}

Board SparseEngine::read(Box box) const {
  Board part(box.size);
  world_->for_each_tile([&](Box tile, Rows rows) {
    if (!overlap(tile, box)) return;
    const Point corner{tile.corner.x - box.corner.x, tile.corner.y - box.corner.y};
    for (int y = 0; y < tile.size.height; ++y) {
      if (rows[y] != 0) add_word(part, {corner.x, corner.y + y}, rows[y]);
    }
  });
  return part;
}

void SparseEngine::count(const Sampling& sampling, std::span<std::uint32_t> counts) const {
  const auto [corner, squares, side] = sampling;
  const Box box{corner, {side * squares.width, side * squares.height}};
  world_->for_each_tile([&](Box tile, Rows rows) {
    if (overlap(tile, box)) count_rows_of_word(rows, tile.corner, sampling, counts);
  });
}

std::unique_ptr<Engine> make_sparse_engine(int threads) {
  return std::make_unique<SparseEngine>(threads);
}

}  // namespace life
