#include "engines/tile_world.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <functional>
#include <mutex>
#include <numeric>
#include <utility>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "engines/abilities.hpp"
#include "life/engine.hpp"

namespace life {
namespace {

// About 30 microseconds of work.
constexpr std::size_t tiles_in_job = 128;

// A change in the length of a step wakes every tile, so a short run is cut into equal steps.
int generations_in_step(std::uint64_t wanted, int most, const Rule& rule) {
  // Steps of six let periods 3 and 6 sleep, which outweighs the extra steps if the kernel is slow.
  if (!is_b_s(rule) && (wanted % 6 == 0 || wanted >= 256)) most = std::min(most, 6);
  int generations = std::min<std::uint64_t>(wanted, most);
  while (wanted < 4 * most_tile_halo && wanted % generations != 0) --generations;
  return generations;
}

std::uint64_t or_of(std::span<const std::uint64_t> rows) {
  return std::reduce(rows.begin(), rows.end(), std::uint64_t{0}, std::bit_or());
}

}  // namespace

TileWorld::TileWorld(const AnyWorld& world)
    : info_(info_of(world)), rule_(info_.rule), map_(info_) {
  if (const World* bounded = std::get_if<World>(&world)) {
    add_board(bounded->board);
  } else {
    std::get<UnboundedWorld>(world).plane.for_each_word([&](const CellWord& word) {
      change_word({word.x, word.y}, word.cells, true);
    });
  }
  note_edits();
}

// A tile at a time, which spares a search for each of its rows.
void TileWorld::add_board(const Board& board) {
  for (int row = 0; row < map_.rows.tiles(); ++row) {
    const int top = map_.rows.start_of(row);
    const int height = map_.rows.side_of(row);
    std::vector<std::uint64_t> any_row(board.row(0).size());
    for (int y = top; y < top + height; ++y) {
      std::ranges::transform(any_row, board.row(y), any_row.begin(), std::bit_or());
    }
    for (int column = 0; column < map_.columns.tiles(); ++column) {
      const int left = map_.columns.start_of(column);
      const int width = map_.columns.side_of(column);
      std::uint64_t any = 0;
      add_bits({&any, 1}, 0, any_row, left, width);
      if (any == 0) continue;
      const TileId id = edited_.emplace_back(map_.tile_at(column, row));
      for (int y = 0; y < height; ++y) {
        add_bits({&map_.cells[now_][id][y], 1}, 0, board.row(top + y), left, width);
      }
    }
  }
}

void TileWorld::set_cells(std::span<const Point> cells, bool alive) {
  for (const Point cell : cells) change_word(cell, 1, alive);
  note_edits();
}

void TileWorld::change_word(Point from, std::uint64_t cells, bool alive) {
  const std::int64_t row = map_.rows.tile_at(from.y);
  while (cells != 0) {
    from.x += std::countr_zero(cells);
    cells >>= std::countr_zero(cells);
    const std::int64_t column = map_.columns.tile_at(from.x);
    if (!map_.has_place(column, row)) {
      cells ^= 1;
      continue;
    }
    const TileId id = map_.tile_at(column, row);
    if (edited_.empty() || edited_.back() != id) edited_.push_back(id);

    const Box box = map_.box_of(id);
    const int x = from.x - box.corner.x;
    const std::uint64_t on_tile = cells & low_bits(box.size.width - x);
    std::uint64_t& word = map_.cells[now_][id][from.y - box.corner.y];
    word = alive ? word | on_tile << x : word & ~(on_tile << x);
    cells ^= on_tile;
  }
}

void TileWorld::note_edits() {
  std::ranges::sort(edited_);
  edited_.erase(std::unique(edited_.begin(), edited_.end()), edited_.end());
  for (const TileId id : edited_) {
    Tile& tile = map_.tiles[id];
    const auto rows = std::span(map_.cells[now_][id]).first(tile.height);
    tile.reach[now_] =
        map_.reach_of(tile, or_of(rows.first(map_.halo)), or_of(rows), or_of(rows.last(map_.halo)));
    map_.make_neighbours_in_reach(id);
  }
}

void TileWorld::advance(std::uint64_t generations, const Workers& workers) {
  for (std::uint64_t left = generations; left > 0;) {
    // A shorter step comes first, so that the last one shows which tiles really are awake.
    std::uint64_t done = (left - 1) % generations_in_step(generations, map_.halo, info_.rule) + 1;
    step(done, workers);
    if (map_.is_near_the_end) check_is_on_plane();
    // With every tile asleep, each two further steps change nothing.
    if (awake_.empty()) done = left - (left - done) % (2 * done);
    info_.generation = (info_.generation + done) & max_generation;
    left -= done;
  }
}

void TileWorld::check_is_on_plane() const {
  const auto [first, size] = live_box();
  if (std::max({-first.x, -first.y, first.x + size.width - 1, first.y + size.height - 1}) >
      max_plane_coordinate) {
    throw EngineError(fmt::format("too large: the pattern has gone more than {} cells from 0,0",
                                  max_plane_coordinate));
  }
}

Box TileWorld::live_box() const {
  BoxFinder finder;
  for_each_tile([&](Box tile, std::span<const std::uint64_t> rows) {
    if (finder.covers(tile)) return;
    for (int y = 0; y < tile.size.height; ++y) {
      finder.add({tile.corner.x, tile.corner.y + y}, rows[y]);
    }
  });
  return finder.box();
}

std::vector<CellWord> TileWorld::words() const {
  std::vector<CellWord> words;
  for_each_tile([&](Box tile, std::span<const std::uint64_t> rows) {
    for (std::int64_t y = tile.corner.y; const std::uint64_t cells : rows) {
      if (cells != 0) words.push_back({tile.corner.x, y, cells});
      ++y;
    }
  });
  return words;
}

void TileWorld::step(int generations, const Workers& workers) {
  if (std::exchange(step_generations_, generations) != generations) steps_with_all_awake_ = 2;
  list_awake_tiles();

  std::mutex mutex;
  std::vector<TileId> spreading;  // into a tile that does not exist
  const TileStep step{map_, rule_, info_.generation, generations, now_};
  changed_.resize(awake_.size());
  workers.run(divide_up(awake_.size(), tiles_in_job), [&](int job) {
    const std::size_t first = job * tiles_in_job;
    const std::size_t count = std::min(tiles_in_job, awake_.size() - first);
    step_tiles(step, std::span(awake_).subspan(first, count), {&changed_[first], count});
    for (std::size_t i = first; i < first + count; ++i) {
      const Tile& tile = map_.tiles[awake_[i]];
      wake(awake_[i], changed_[i]);
      if ((tile.reach[now_ ^ 1] & ~tile.present & ~tile.walls) == 0) continue;
      const std::lock_guard lock(mutex);
      spreading.push_back(awake_[i]);
    }
  });
  now_ ^= 1;

  std::ranges::sort(spreading);
  for (const TileId id : spreading) map_.make_neighbours_in_reach(id);
  wakes_.resize(map_.tiles.size());
  for (const TileId id : spreading) wake(id, map_.tiles[id].reach[now_]);
  // An edited tile must stay until its neighbours have woken twice.
  if (edited_before_.empty()) map_.tidy();
}

void TileWorld::wake(TileId id, Places places) {
  const Tile& tile = map_.tiles[id];
  std::uint8_t* const wakes = wakes_.data();
  for (unsigned left = places & tile.present; left != 0; left &= left - 1) {
    std::atomic_ref(wakes[tile.around[std::countr_zero(left)]]).store(1, std::memory_order_relaxed);
  }
}

void TileWorld::list_awake_tiles() {
  wakes_.resize(divide_up(map_.tiles.size(), 8) * 8);
  for (const TileId id : edited_before_) wake(id, all_places);
  for (const TileId id : edited_) wake(id, all_places);
  edited_before_ = std::exchange(edited_, {});
  if (steps_with_all_awake_ > 0) {
    --steps_with_all_awake_;
    std::fill_n(wakes_.begin(), map_.tiles.size(), 1);
  }

  awake_.clear();
  for (TileId first = 0; first < wakes_.size(); first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &wakes_[first], 8);
    for (; eight != 0; eight &= eight - 1) {
      const TileId id = first + std::countr_zero(eight) / 8;
      wakes_[id] = 0;
      if (map_.tiles[id].present != 0) awake_.push_back(id);
    }
  }
}

}  // namespace life
