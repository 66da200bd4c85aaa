#include "interaction/escaping_ships.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "life/engine.hpp"

namespace life {
namespace {

constexpr std::size_t most_ship_cells = 64;
constexpr int longest_ship_period = 32;
// A glider is in one piece even in the densest stream, but other ships have loose sparks.
constexpr int widest_reach_in_ship = 3;

std::int64_t along(Point direction, Point cell) {
  return direction.x * cell.x + direction.y * cell.y;
}

Plane plane_of(const std::vector<Point>& cells, Point origin) {
  std::vector<CellWord> words;
  words.reserve(cells.size());
  for (const auto [x, y] : cells) {
    words.push_back({static_cast<int>(x - origin.x), static_cast<int>(y - origin.y), 1});
  }
  return Plane(std::move(words));
}

// Takes ships off the outside of a pattern, so the work goes by their number and not by its size.
class Peeler {
 public:
  explicit Peeler(const UnboundedWorld& world)
      : world_(world), words_(world.plane.words().begin(), world.plane.words().end()) {}

  // Goes inwards from one side. Says whether it was stopped by something that is no ship.
  bool peel(Point outwards) {
    const auto outermost = [&](const CellWord& word) {
      const int bit =
          outwards.x > 0 ? 63 - std::countl_zero(word.cells) : std::countr_zero(word.cells);
      return Point{word.x + bit, word.y};
    };
    using Entry = std::pair<std::int64_t, const CellWord*>;
    std::vector<Entry> entries;
    for (const CellWord& word : words_) {
      if (word.cells != 0) entries.emplace_back(along(outwards, outermost(word)), &word);
    }
    for (std::priority_queue<Entry> queue({}, std::move(entries)); !queue.empty();) {
      const auto [place, word] = queue.top();
      queue.pop();
      if (word->cells != 0 && along(outwards, outermost(*word)) == place) {
        const std::optional<Ship> ship = ship_at(outermost(*word));
        if (!ship || along(outwards, ship->shift) < 0) return !ship;
        for (const Point cell : ship->cells) word_of(cell)->cells &= ~bit_of(cell);
        ship_cells_ += ship->cells.size();
      }
      if (word->cells != 0) queue.emplace(along(outwards, outermost(*word)), word);
    }
    return false;
  }

  [[nodiscard]] Body rest() const {
    BoxFinder finder;
    for (const CellWord& word : words_) finder.add({word.x, word.y}, word.cells);
    return {finder.box(), ship_cells_};
  }

 private:
  struct Ship {
    std::vector<Point> cells;
    Point shift;
  };

  static std::uint64_t bit_of(Point cell) { return std::uint64_t{1} << wrap(cell.x, 64); }

  CellWord* word_of(Point cell) {
    using Place = std::pair<std::int64_t, std::int64_t>;
    const auto place_of = [](const CellWord& word) { return Place(word.y, word.x); };
    const Place place(cell.y, cell.x - wrap(cell.x, 64));
    const auto found = std::ranges::lower_bound(words_, place, {}, place_of);
    return found != words_.end() && place_of(*found) == place ? &*found : nullptr;
  }

  // The cells that steps of `reach` lead to. It gives up once they are too many for a ship.
  std::vector<Point> cluster_at(Point first, int reach) {
    std::vector<Point> cells{first};
    for (std::size_t i = 0; i < cells.size() && cells.size() <= most_ship_cells; ++i) {
      const Point from = cells[i];
      for (Point cell{0, from.y - reach}; cell.y <= from.y + reach; ++cell.y) {
        for (cell.x = from.x - reach; cell.x <= from.x + reach; ++cell.x) {
          const CellWord* const word = word_of(cell);
          if (word == nullptr || (word->cells & bit_of(cell)) == 0) continue;
          if (std::ranges::find(cells, cell) == cells.end()) cells.push_back(cell);
        }
      }
    }
    return cells;
  }

  std::optional<Ship> ship_at(Point cell) {
    for (int reach = 1; reach <= widest_reach_in_ship; ++reach) {
      std::vector<Point> cells = cluster_at(cell, reach);
      if (cells.size() > most_ship_cells) break;
      std::vector<std::int64_t> shape;
      for (const auto [x, y] : cells) shape.insert(shape.end(), {x - cell.x, y - cell.y});
      const auto [known, is_new] = shifts_.try_emplace(std::move(shape));
      if (is_new) known->second = shift_of(cells);
      if (known->second != Point{}) return Ship{std::move(cells), known->second};
    }
    return std::nullopt;
  }

  // How far the cells have gone, left to themselves, when they first recur. 0,0 if they do not.
  Point shift_of(const std::vector<Point>& cells) {
    const Point origin = cells.front();
    engine_->load(UnboundedWorld{plane_of(cells, origin), world_.rule, world_.generation});
    const Box first = engine_->live_box();
    const Board shape = engine_->read(first);
    for (int period = 1; period <= longest_ship_period; ++period) {
      engine_->advance(1);
      const Box box = engine_->live_box();
      if (box.size.width == 0) break;
      if (box.size != first.size || engine_->read(box) != shape) continue;
      return {box.corner.x - first.corner.x, box.corner.y - first.corner.y};
    }
    return {};
  }

  const UnboundedWorld& world_;
  std::vector<CellWord> words_;
  std::uint64_t ship_cells_ = 0;
  std::map<std::vector<std::int64_t>, Point> shifts_;
  std::unique_ptr<Engine> engine_ = make_engine("sparse", 1);
};

}  // namespace

Body body_of(const UnboundedWorld& world) {
  Peeler peeler(world);
  bool has_body = false;
  for (const Point outwards : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    has_body |= peeler.peel(outwards);
  }
  Body body = peeler.rest();
  if (!has_body) body.box = world.plane.live_box();
  return body;
}

}  // namespace life
