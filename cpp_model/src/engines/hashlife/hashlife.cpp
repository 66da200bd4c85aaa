#include "engines/hashlife/hashlife.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "engines/engine_table.hpp"
#include "engines/hashlife/cells.hpp"
#include "engines/hashlife/looks.hpp"

namespace life {
namespace {

using hashlife::Stepper;
using hashlife::Tree;

// The odd generations go first. All later leaps then begin a multiple of the stride before the
// goal, whatever the stride becomes, and so meet the same squares again.
std::uint64_t leap_towards(std::uint64_t wanted, std::uint64_t stride) {
  return (wanted - 1) % stride + 1;
}

// Every leap walks the top of the tree, and that is all that a longer one would save.
bool spends_more_on_top_than(const Stepper::Work& work, int one_in) {
  const auto [whole, part] = work;
  return part * one_in > whole + part;
}

}  // namespace

void HashLifeEngine::load(AnyWorld world) {
  const WorldInfo info = info_of(world);
  check(info);
  const Plane& plane = std::get<UnboundedWorld>(world).plane;
  std::optional<Tree> tree;
  if (memory_ && info.rule == info_.rule) tree = tree_of(memory_->store, plane);
  if (!tree) {
    auto fresh = std::make_unique<Memory>(byte_limit_, info.rule);
    tree = tree_of(fresh->store, plane);
    if (!tree) fresh->store.refuse_as_full();
    memory_ = std::move(fresh);
  }
  info_ = info;
  tree_ = *tree;
  stride_ = {};
  longest_leap_ = Stepper::longest_leap;
}

AnyWorld HashLifeEngine::save() const {
  return UnboundedWorld{plane_of(memory_->store, tree_), info_.rule, info_.generation};
}

AnyWorld HashLifeEngine::unload() {
  AnyWorld world = save();
  forget();
  return world;
}

void HashLifeEngine::advance(std::uint64_t generations) {
  while (generations > 0) generations -= leap(generations, Clock::time_point::max());
}

std::optional<std::uint64_t> HashLifeEngine::advance_for(std::uint64_t wanted, Seconds time) {
  Clock::time_point now = Clock::now();
  const auto deadline = now + std::chrono::duration_cast<Clock::duration>(time);
  std::uint64_t left = wanted;
  while (left > 0) {
    const std::uint64_t length = leap_towards(left, stride_.generations);
    const std::uint64_t done = leap(length, deadline);
    left -= done;

    const Clock::time_point began = std::exchange(now, Clock::now());
    stride_.time += now - began;
    const Stepper::Work work = memory_->stepper.take_work();
    stride_.work = {stride_.work[0] + work[0], stride_.work[1] + work[1]};
    if (done > 0) {
      const bool is_short = stride_.time < time || spends_more_on_top_than(stride_.work, 8);
      const int growth = stride_.time < time / 8 ? 4 : is_short ? 2 : 1;
      const std::uint64_t longer = std::min(std::bit_ceil(done) * growth, Stepper::longest_leap);
      stride_ = {std::max(stride_.generations, longer)};
    } else if (stride_.time > 4 * time && length > 1 &&
               !spends_more_on_top_than(stride_.work, 32)) {
      stride_ = {std::bit_ceil(length) / 2};
    }
    if (now >= deadline) break;
  }
  return wanted - left;
}

// Says how far it went: not at all if the deadline came first.
std::uint64_t HashLifeEngine::leap(std::uint64_t wanted, Clock::time_point deadline) {
  for (;;) {
    const int parity = info_.rule.strobes() ? info_.generation % 2 : 0;
    std::uint64_t length = leap_towards(wanted, longest_leap_);
    if (info_.rule.strobes() && length > 1) length -= (parity + length) % 2;

    if (const std::optional<Tree> later = memory_->stepper.leap(tree_, parity, length, deadline)) {
      check_limits(*later);
      tree_ = *later;
      info_.generation = (info_.generation + length) & max_generation;
      return length;
    }
    if (!memory_->store.is_full()) return 0;
    if (memory_->stepper.collect(tree_)) continue;
    // A shorter leap has fewer generations in hand at once.
    if (length == 1) memory_->store.refuse_as_full();
    longest_leap_ = std::bit_ceil(length) / 2;
  }
}

void HashLifeEngine::check_limits(Tree tree) const {
  constexpr int least_level_to_overflow = 32;
  const auto is_off_the_plane = [&] {
    const auto [first, size] = live_box_of(memory_->store, tree);
    return std::max({-first.x, -first.y, first.x + size.width - 1, first.y + size.height - 1}) >
           max_plane_coordinate;
  };
  if (tree.level > Plane::most_level || (tree.level == Plane::most_level && is_off_the_plane())) {
    throw EngineError(fmt::format("too large: the pattern has gone more than {} cells from 0,0",
                                  max_plane_coordinate));
  }
  if (tree.level >= least_level_to_overflow)
    static_cast<void>(memory_->store.population(tree.root));
}

void HashLifeEngine::set_cells(std::span<const Point> cells, bool alive) {
  // So few that they cannot take the store far past its limit.
  constexpr std::size_t cells_at_once = 4096;
  for (std::size_t first = 0; first < cells.size(); first += cells_at_once) {
    if (memory_->store.is_full() && !memory_->stepper.collect(tree_)) {
      memory_->store.refuse_as_full();
    }
    const auto some = cells.subspan(first, std::min(cells_at_once, cells.size() - first));
    tree_ = with_cells(memory_->store, tree_, some, alive);
  }
  stride_ = {};
}

std::uint64_t HashLifeEngine::population() const { return memory_->store.population(tree_.root); }

Box HashLifeEngine::live_box() const { return live_box_of(memory_->store, tree_); }

Board HashLifeEngine::read(Box box) const { return read_cells(memory_->store, tree_, box); }

void HashLifeEngine::count(const Sampling& sampling, std::span<std::uint32_t> counts) const {
  count_cells(memory_->store, tree_, sampling, counts);
}

std::uint64_t HashLifeEngine::occupied_squares(int level, std::uint64_t most) const {
  return hashlife::occupied_squares(memory_->store, tree_, level, most);
}

std::unique_ptr<Engine> make_hashlife_engine(int /*threads*/) {
  return std::make_unique<HashLifeEngine>();
}

}  // namespace life
