#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "bits.hpp"
#include "identify/contacts.hpp"
#include "identify/proof.hpp"

namespace life::fate {
namespace {

constexpr Time longest_common_period = 256;

bool all_repeat(std::span<const Part> parts) {
  return std::ranges::all_of(parts, [](const Part& part) { return part.orbit != nullptr; });
}
bool is_gun(const Part& part) { return !part.orbit->shots().empty(); }

Time first_time_after(double contact) {
  constexpr double long_ago = -1e18;
  return std::floor(std::max(contact, long_ago)) + 1;
}

// Whether a ship that is flown back by `time` is still beyond the box.
bool left_before(const Part& ship, Box home, Time time) {
  const Box box = ship.at(-time).live_box();
  const Point shift = ship.orbit->shift();
  const auto is_beyond = [&](std::int64_t Point::*axis, std::int64_t BoxSize::*side) {
    return (shift.*axis > 0 && box.corner.*axis > home.corner.*axis + home.size.*side) ||
           (shift.*axis < 0 && box.corner.*axis + box.size.*side < home.corner.*axis);
  };
  return is_beyond(&Point::x, &BoxSize::width) || is_beyond(&Point::y, &BoxSize::height);
}

struct ShapeOrder {
  bool operator()(const CellSet& a, const CellSet& b) const {
    const auto key = [](const CellWord& word) { return std::tuple(word.y, word.x, word.cells); };
    return std::ranges::lexicographical_compare(a.words(), b.words(), {}, key, key);
  }
};

struct Settled {
  std::vector<Part> parts;
  Time apart_from = 0;
};

class PartFinder {
 public:
  PartFinder(const Laws& laws, Time age, Time window, const Tick& tick)
      : laws_(laws), age_(age), longest_window_(window), tick_(tick) {}

  // A short window tells apart ships in one lane, and a long one joins the pieces of a machine.
  std::optional<Settled> find(const CellSet& cells, const Past& past, bool with_guns) {
    std::vector<Part> gone;
    CellSet rest = cells;
    for (Time window = 4;; window *= 4) {
      if (window * 2 > longest_window_) window = longest_window_;
      const bool is_last = window == longest_window_;
      std::vector<CellWord> envelope;
      append(envelope, envelope_of(laws_, rest, window, tick_));
      append(envelope, past_envelope(past, std::min(window, past.ago), gone));
      const std::vector<CellSet> pieces = split_by_islands(rest, CellSet(std::move(envelope)));
      std::vector<Part> parts = parts_of(pieces, window, with_guns);
      // A long ship may carry still lifes that nothing touches for many periods.
      if (is_last && !all_repeat(parts)) parts = parts_of({&rest, 1}, window, /*with_guns=*/false);
      if (all_repeat(parts)) {
        Settled settled{gone};
        settled.parts.insert(settled.parts.end(), parts.begin(), parts.end());
        if (stay_apart(settled, cells)) return settled;
      }
      if (is_last) return std::nullopt;
      rest = set_old_ships_aside(pieces, parts, gone);
    }
  }

 private:
  [[nodiscard]] CellSet past_envelope(const Past& past, Time length,
                                      std::span<const Part> gone) const {
    Runner runner(laws_, past.cells, -past.ago);
    runner.advance(past.ago - length);
    return envelope_of({laws_.rule, laws_.generation - length},
                       without(runner.cells(), cells_of(gone, -length)), length);
  }

  // What is left of a gun's stream must be regular, and must reach past any other that it crosses.
  CellSet set_old_ships_aside(std::span<const CellSet> pieces, std::span<const Part> parts,
                              std::vector<Part>& gone) const {
    BoxFinder home;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (is_ship(parts[i])) continue;
      for (const CellWord& word : pieces[i].words()) home.add({word.x, word.y}, word.cells);
    }
    std::vector<CellWord> rest;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const bool is_old =
          is_ship(parts[i]) && home.box() != Box{} && left_before(parts[i], home.box(), age_ / 8);
      is_old ? gone.push_back(parts[i]) : append(rest, pieces[i]);
    }
    return CellSet(std::move(rest));
  }

  // Where the bounds leave doubt, the cells are run until the parts have passed each other.
  bool stay_apart(Settled& settled, const CellSet& cells) const {
    const double contact = last_contact(settled.parts, horizon());
    if (contact > horizon() || staying_parts_touch(settled.parts)) return false;
    settled.apart_from = first_time_after(contact);
    if (settled.apart_from <= 0) return true;
    Runner runner(laws_, cells);
    runner.advance(settled.apart_from);
    return runner.cells() == cells_of(settled.parts, settled.apart_from);
  }

  [[nodiscard]] double horizon() const { return 2.0 * longest_window_ + age_ / 4.0; }

  // After one that does not repeat, all that is left to do is to find the common ships.
  std::vector<Part> parts_of(std::span<const CellSet> pieces, Time window, bool with_guns) {
    Time longest = std::min(4 * window, longest_window_);
    std::vector<Part> parts;
    for (const CellSet& piece : pieces) {
      Part& part = parts.emplace_back(part_of(piece, longest, with_guns));
      part.alone_until = window;
      if (part.orbit) continue;
      if (window == longest_window_) break;
      longest = std::min(window, longest_common_period);
    }
    return parts;
  }

  // With no orbit unless it repeats within the window.
  Part part_of(const CellSet& piece, Time window, bool with_guns) {
    const Point place = piece.live_box().corner;
    const auto known = shapes_.try_emplace(moved(piece, Point{} - place)).first;
    auto& [orbit, tried] = known->second;
    if (!orbit && std::exchange(tried, std::max(tried, window)) < window) {
      orbit = orbit_of(known->first, window, with_guns);
    }
    return {orbit, place};
  }

  // The cells' box has its corner at 0,0.
  std::shared_ptr<const Orbit> orbit_of(const CellSet& cells, Time window, bool with_guns) {
    CellSet added;  // when the first cells were last all there
    const std::uint64_t population = cells.population();
    const BoxSize size = cells.live_box().size;
    Runner runner(laws_, cells);
    runner.mark();
    for (Time time = 1; time <= window; ++time) {
      tick_();
      runner.advance();
      if (!laws_.can_be_period(time)) continue;
      const std::uint64_t now = runner.population();
      // A piece that was torn from a machine may explode.
      if (now == 0 || now > 8 * population + 2000) break;
      if (now == population) {
        const Box box = runner.live_box();
        if (box.size == size && runner.cells() == moved(cells, box.corner)) {
          return std::make_shared<Orbit>(laws_, cells, time, box.corner);
        }
      } else if (now > population && with_guns && runner.marked_and_alive() == population) {
        const CellSet before = std::exchange(added, without(runner.cells(), cells));
        // Then it grows in place, or it is a gun of a shorter period that could not yet be proved.
        with_guns = before == CellSet{} || !contains(added, before);
        if (!with_guns) continue;
        if (auto gun = gun_of(cells, time, added, window)) return gun;
      }
    }
    return nullptr;
  }

  // None unless the cells are all ships.
  [[nodiscard]] std::vector<Part> ships_in(const CellSet& cells, Time window) const {
    const Time ago = std::min(window, longest_common_period) / 2 * 2;
    Runner runner(laws_, cells);
    runner.advance(ago);
    PartFinder finder(laws_, 0, window, tick_);
    const std::optional<Settled> later =
        finder.find(runner.cells(), {cells, ago}, /*with_guns=*/false);
    if (!later || !std::ranges::all_of(later->parts, is_ship)) return {};
    std::vector<Part> ships;
    for (const Part& ship : later->parts) {
      ships.push_back(finder.part_of(ship.at(-ago), window, /*with_guns=*/false));
    }
    return cells_of(ships, 0) == cells ? ships : std::vector<Part>{};
  }

  // Each period adds one more shot at the head of a stream, so it is enough that the first shot
  // disturbs nothing. Once clear of the gun, that has only its own followers for neighbours.
  std::shared_ptr<const Orbit> gun_of(const CellSet& cells, Time period, const CellSet& added,
                                      Time window) const {
    const std::vector<Part> shots = ships_in(added, window);
    if (shots.empty()) return nullptr;
    const Part gun{std::make_shared<Orbit>(laws_, cells, period, Point{}, shots), {}};

    double contact = 0;
    Time common_period = 1;
    for (const Part& ship : shots) {
      contact = std::max(contact, gun.orbit->last_contact(ship.sweep()));
      for (const Part& other : shots) {
        if (other.orbit->has_velocity_of(*ship.orbit)) continue;
        contact = std::max(contact,
                           ship.sweep().stream_from(0).last_contact(other.sweep().stream_from(0)));
      }
      common_period = std::lcm(common_period, ship.orbit->period());
      if (contact + common_period > horizon()) return nullptr;
    }
    Runner runner(laws_, cells);
    const Time end = period + first_time_after(contact) + common_period;
    for (Time time = 0; time <= end; ++time, runner.advance()) {
      if (runner.cells() != cells_of({&gun, 1}, time)) return nullptr;
    }
    return gun.orbit;
  }

  struct Shape {
    std::shared_ptr<const Orbit> orbit;
    Time tried = 0;
  };

  Laws laws_;
  Time age_;
  Time longest_window_;
  const Tick& tick_;
  std::map<CellSet, Shape, ShapeOrder> shapes_;
};

// A long window joins ships that follow each other, which one period tells apart.
std::uint64_t count_ships_in(const Laws& laws, const Orbit& orbit) {
  const Time period = orbit.period();
  const std::vector<CellSet> pieces =
      split_by_islands(orbit.at(0), envelope_of(laws, orbit.at(-period), period));
  const auto flies_alone = [&](const CellSet& piece) {
    Runner runner(laws, piece);
    runner.advance(period);
    return runner.cells() == moved(piece, orbit.shift());
  };
  return std::ranges::all_of(pieces, flies_alone) ? pieces.size() : 1;
}

std::uint64_t count_ships(const Laws& laws, std::span<const Part> parts) {
  std::map<const Orbit*, std::uint64_t> copies;
  for (const Part& part : parts) {
    if (is_ship(part)) ++copies[part.orbit.get()];
  }
  std::uint64_t ships = 0;
  for (const auto& [orbit, count] : copies) ships += count * count_ships_in(laws, *orbit);
  return ships;
}

}  // namespace

std::optional<Proof> prove_parts(const UnboundedWorld& world, const Past& past, Time age,
                                 Time window, const Tick& tick) {
  const Laws laws{world.rule, world.generation};
  std::optional<Settled> settled =
      PartFinder(laws, age, window, tick).find(CellSet(world.plane), past, /*with_guns=*/true);
  if (!settled) return std::nullopt;
  std::vector<Part>& parts = settled->parts;

  Proof proof{.is_gun = std::ranges::any_of(parts, is_gun), .stays_from = settled->apart_from};
  // No bound tells when a gun's own ships stopped meeting it.
  if (proof.is_gun) proof.stays_from = std::max<Time>(proof.stays_from, 0);
  if (!proof.is_gun) proof.ships = count_ships(laws, parts);
  const bool is_all_one = std::ranges::all_of(
      parts, [&](const Part& part) { return part.orbit->has_velocity_of(*parts[0].orbit); });
  proof.has_escapes = proof.is_gun || !is_all_one;
  proof.is_only_ships = std::ranges::all_of(parts, is_ship);
  if (is_all_one && !parts.empty()) proof.shift = parts[0].orbit->shift();
  for (const Part& part : parts) {
    if (is_all_one || !is_ship(part)) proof.periods.push_back(part.orbit->period());
  }
  proof.holds = [parts = std::move(parts)](Time time, const AnyWorld& earlier) {
    const CellSet cells(std::get<UnboundedWorld>(earlier).plane);
    return cells == cells_of(parts, time, &cells);
  };
  return proof;
}

}  // namespace life::fate
