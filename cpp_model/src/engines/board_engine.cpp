#include "engines/board_engine.hpp"

#include <utility>

#include "bits.hpp"
#include "engines/counting.hpp"

namespace life {

void BoardEngine::load(AnyWorld world) {
  check(info_of(world));
  next_.reset();
  world_ = std::get<World>(std::move(world));
}

AnyWorld BoardEngine::unload() {
  next_.reset();
  return *std::exchange(world_, std::nullopt);
}

void BoardEngine::advance(std::uint64_t generations) {
  World& world = *world_;
  while (generations > 0) {
    if (!next_) next_.emplace(world.board.size());
    const int done = pass(world, *next_, generations);
    std::swap(world.board, *next_);
    world.generation = (world.generation + done) & max_generation;
    generations -= done;
  }
}

void BoardEngine::set_cells(std::span<const Point> cells, bool alive) {
  for (const Point cell : cells) world_->board.set(cell.x, cell.y, alive);
}

std::uint64_t BoardEngine::population() const { return world_->board.population(); }

Board BoardEngine::read(Box box) const {
  Board part(box.size);
  for (int y = 0; y < box.size.height; ++y) {
    read_row(world_->board, Edges::dead, {box.corner.x, box.corner.y + y}, part.row(y));
    trim_row(part, y);
  }
  return part;
}

void BoardEngine::count(const Sampling& sampling, std::span<std::uint32_t> counts) const {
  const int width = sampling.squares.width;
  workers_.run(sampling.squares.height, [&](int row) {
    count_row_of_squares(world_->board,
                         {sampling.corner.x, sampling.corner.y + std::int64_t{row} * sampling.side},
                         sampling.side, counts.subspan(row * width, width));
  });
}

}  // namespace life
