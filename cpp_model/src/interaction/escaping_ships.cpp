#include "interaction/escaping_ships.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>
#include <queue>
#include <utility>
#include <vector>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "life/engine.hpp"

namespace life {
namespace {

// Enough for the Corderships that guns make.
constexpr std::size_t most_ship_cells = 400;
constexpr int longest_ship_period = 96;
constexpr int most_swelling = 48;  // of a ship's width plus height, from one phase to another
// How far apart its cells may be. A glider is in one piece, even in the densest stream.
constexpr std::array reaches{1, 2, 4, 12};

std::int64_t along(Point direction, Point cell) {
  return direction.x * cell.x + direction.y * cell.y;
}

Plane plane_of(const std::vector<Point>& cells, Point origin) {
  std::vector<CellWord> words;
  words.reserve(cells.size());
  for (const auto [x, y] : cells) {
    words.push_back({x - origin.x, y - origin.y, 1});
  }
  return Plane(std::move(words));
}

// Takes ships off the outside of a pattern, so the work goes by their number and not by its size.
class Peeler {
 public:
  explicit Peeler(const UnboundedWorld& world) : world_(world), words_(world.plane.words()) {}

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
        std::vector<Point> cells;
        const Point shift = take_ship(outermost(*word), cells);
        if (shift == Point{} || along(outwards, shift) < 0) {
          for (const Point cell : cells) first_word_from(cell)->cells |= 1ULL << wrap(cell.x, 64);
          return shift == Point{};
        }
        ship_cells_ += cells.size();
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
  std::vector<CellWord>::iterator first_word_from(Point cell) {
    using Key = std::pair<std::int64_t, std::int64_t>;
    return std::ranges::lower_bound(words_, Key(cell.y, cell.x - wrap(cell.x, 64)), {},
                                    [](const CellWord& word) { return Key(word.y, word.x); });
  }

  // Moves the cells within `reach` of one from the pattern to `cells`.
  void take_round(Point middle, int reach, std::vector<Point>& cells) {
    const std::int64_t left = middle.x - reach;
    const std::int64_t end = middle.x + reach + 1;
    for (std::int64_t y = middle.y - reach; y <= middle.y + reach; ++y) {
      for (auto word = first_word_from({left, y});
           word != words_.end() && word->y == y && word->x < end; ++word) {
        std::uint64_t near = word->cells & low_bits(std::min<std::int64_t>(end - word->x, 64)) &
                             ~low_bits(std::max<std::int64_t>(left - word->x, 0));
        word->cells ^= near;
        for (; near != 0; near &= near - 1) cells.push_back({word->x + std::countr_zero(near), y});
      }
    }
  }

  // Takes ever looser clusters round a cell until one is a ship, and gives its shift, or else 0,0.
  Point take_ship(Point first, std::vector<Point>& cells) {
    take_round(first, 0, cells);
    for (const int reach : reaches) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        take_round(cells[i], reach, cells);
        if (cells.size() > most_ship_cells) return {};
      }
      std::vector<std::int64_t> shape;
      for (const auto [x, y] : cells) shape.insert(shape.end(), {x - first.x, y - first.y});
      const auto [known, is_new] = shifts_.try_emplace(std::move(shape));
      if (is_new) known->second = shift_of(cells);
      if (known->second != Point{}) return known->second;
    }
    return {};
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
      const std::int64_t swelling =
          box.size.width + box.size.height - first.size.width - first.size.height;
      if (box.size.width == 0 || swelling > most_swelling) break;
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
