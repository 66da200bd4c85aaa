#include "engines/sparse.hpp"

#include <utility>
#include <vector>

#include "bits.hpp"
#include "engines/counting.hpp"
#include "engines/engine_table.hpp"

namespace life {
namespace {

using Rows = std::span<const std::uint64_t>;

bool overlap(Box tile, Point corner, std::int64_t width, std::int64_t height) {
  return tile.corner.x < corner.x + width && corner.x < tile.corner.x + tile.size.width &&
         tile.corner.y < corner.y + height && corner.y < tile.corner.y + tile.size.height;
}

}  // namespace

void SparseEngine::load(AnyWorld world) { world_ = std::make_unique<TileWorld>(world); }

AnyWorld SparseEngine::save() const {
  const auto& [board, rule, edges, generation, strip] = world_->info();
  if (board) return World{read({{}, *board}), rule, edges, generation};

  std::vector<CellWord> words;
  world_->for_each_tile([&](Box tile, Rows rows) {
    CellWord word{static_cast<std::int32_t>(tile.corner.x),
                  static_cast<std::int32_t>(tile.corner.y)};
    for (const std::uint64_t cells : rows) {
      if (cells != 0) words.push_back({word.x, word.y, cells});
      ++word.y;
    }
  });
  return UnboundedWorld{Plane(std::move(words)), rule, generation, strip};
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

Box SparseEngine::live_box() const {
  BoxFinder finder;
  world_->for_each_tile([&](Box tile, Rows rows) {
    if (finder.covers(tile)) return;
    for (int y = 0; y < tile.size.height; ++y) {
      finder.add({tile.corner.x, tile.corner.y + y}, rows[y]);
    }
  });
  return finder.box();
}

Board SparseEngine::read(Box box) const {
  Board part(box.size);
  world_->for_each_tile([&](Box tile, Rows rows) {
    if (!overlap(tile, box.corner, box.size.width, box.size.height)) return;
    const Point corner{tile.corner.x - box.corner.x, tile.corner.y - box.corner.y};
    for (int y = 0; y < tile.size.height; ++y) {
      if (rows[y] != 0) add_word(part, {corner.x, corner.y + y}, rows[y]);
    }
  });
  return part;
}

void SparseEngine::count(const Sampling& sampling, std::span<std::uint32_t> counts) const {
  const std::int64_t width = std::int64_t{sampling.side} * sampling.squares.width;
  const std::int64_t height = std::int64_t{sampling.side} * sampling.squares.height;
  world_->for_each_tile([&](Box tile, Rows rows) {
    if (overlap(tile, sampling.corner, width, height)) {
      count_rows_of_word(rows, tile.corner, sampling, counts);
    }
  });
}

std::unique_ptr<Engine> make_sparse_engine(int threads) {
  return std::make_unique<SparseEngine>(threads);
}

}  // namespace life
