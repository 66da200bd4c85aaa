#include <algorithm>
#include <memory>
#include <utility>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "identify/cell_sets.hpp"
#include "identify/proof.hpp"
#include "life/plane_edits.hpp"

namespace life::fate {
namespace {

// Where a pattern starts on a ring: after the widest gap. None unless there is just one such gap.
std::optional<int> start_on_ring(const std::vector<int>& occupied, int side) {
  std::optional<int> start;
  int widest = 1;
  int before = occupied.back() - side;
  for (const int place : occupied) {
    const int gap = place - std::exchange(before, place);
    if (gap >= widest) start = gap > widest ? std::optional(place) : std::nullopt;
    widest = std::max(widest, gap);
  }
  return start;
}

struct Starts {
  std::optional<int> x;
  std::optional<int> y;
};

Starts starts_on_torus(const Board& board) {
  const auto [width, height] = board.size();
  Board any_row({width, 1});
  std::vector<int> columns;
  std::vector<int> rows;
  for (int y = 0; y < height; ++y) {
    if (bit_count(board.row(y)) == 0) continue;
    rows.push_back(y);
    std::ranges::transform(any_row.row(0), board.row(y), any_row.row(0).begin(), std::bit_or());
  }
  for (int x = 0; x < width; ++x) {
    if (any_row.get(x, 0)) columns.push_back(x);
  }
  if (rows.empty()) return {};
  return {start_on_ring(columns, width), start_on_ring(rows, height)};
}

std::optional<Point> shift_between(const World& first, const World& second) {
  if (first.board == second.board) return Point{};
  if (first.edges != Edges::torus) return std::nullopt;
  const auto shortest = [](std::optional<int> from, std::optional<int> to, int side) {
    return from && to ? side / 2 - wrap(side / 2 - (*to - *from), side) : 0;
  };
  const Size size = first.board.size();
  const Starts from = starts_on_torus(first.board);
  const Starts to = starts_on_torus(second.board);
  const Point shift{shortest(from.x, to.x, size.width), shortest(from.y, to.y, size.height)};
  Board row({size.width, 1});
  for (int y = 0; y < size.height; ++y) {
    read_row(second.board, Edges::torus, {shift.x, y + shift.y}, row.row(0));
    trim_row(row, 0);
    if (!std::ranges::equal(row.row(0), first.board.row(y))) return std::nullopt;
  }
  return shift;
}

std::optional<Point> shift_between(const UnboundedWorld& first, const UnboundedWorld& second) {
  Point shift = second.plane.live_box().corner - first.plane.live_box().corner;
  (first.strip.size.width > 0 ? shift.x : shift.y) = 0;
  return moved(first.plane, shift) == second.plane ? std::optional(shift) : std::nullopt;
}

std::optional<Point> shift_since(const AnyWorld& first, const Engine& now) {
  return std::visit(
      [&]<typename Kind>(const Kind& world) {
        return shift_between(world, std::get<Kind>(now.save()));
      },
      first);
}

}  // namespace

std::optional<Proof> prove_whole(const AnyWorld& world, Time window, int threads,
                                 const Tick& tick) {
  const std::shared_ptr<Engine> engine = make_automatic_engine(threads);
  engine->load(world);
  const std::uint64_t population = engine->population();
  const Laws laws{info_of(world).rule};
  for (Time period = 1; period <= window; ++period) {
    tick();
    engine->advance(1);
    if (!laws.can_be_period(period) || engine->population() != population) continue;
    const std::optional<Point> shift = shift_since(world, *engine);
    if (!shift) continue;
    const auto repeats = [engine, period](Time, const AnyWorld& earlier) {
      engine->load(earlier);
      engine->advance(period);
      return shift_since(earlier, *engine).has_value();
    };
    return Proof{.periods = {period}, .shift = *shift, .ships = shift != Point{}, .holds = repeats};
  }
  return std::nullopt;
}

}  // namespace life::fate
