#include "life/identify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "identify/proof.hpp"
#include "life/plane_edits.hpp"

namespace life {
namespace fate {
namespace {

constexpr Time least_window = 64;

// Numbers whose product is the periods' least common multiple. The first period is the first.
std::vector<Time> factors_of_multiple(const std::vector<Time>& periods) {
  std::vector<Time> factors;
  for (Time period : periods) {
    for (const Time factor : factors) period /= std::gcd(period, factor);
    if (period > 1 || factors.empty()) factors.push_back(period);
  }
  return factors;
}

// `number` times all but the first of the factors.
std::string decimal_multiple(std::int64_t number, std::span<const Time> factors) {
  std::string digits = std::to_string(std::abs(number));
  for (std::size_t i = 1; i < factors.size() && number != 0; ++i) {
    Time carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, carry /= 10) {
      carry += (*digit - '0') * factors[i];
      *digit = '0' + carry % 10;
    }
    if (carry > 0) digits.insert(0, std::to_string(carry));
  }
  return (number < 0 ? "-" : "") + digits;
}

// The proofs list every cell, and bound their places with doubles, which are exact only near 0,0.
UnboundedWorld within_reach(UnboundedWorld world) {
  constexpr std::int64_t most_side = 2'000'000'000;
  constexpr std::uint64_t most_population = 50'000'000;
  const auto [corner, size] = world.plane.live_box();
  if (std::max(size.width, size.height) > most_side || world.plane.population() > most_population) {
    throw EngineError(fmt::format(
        "too large: the pattern is {} with population {}, and can be identified only up to {} "
        "cells a side and population {}",
        to_string(size), world.plane.population(), most_side, most_population));
  }
  const auto homewards = [](std::int64_t cell) { return std::abs(cell) > most_side ? -cell : 0; };
  world.plane = life::moved(world.plane, {homewards(corner.x), homewards(corner.y)});
  return world;
}

class Identifier {
 public:
  Identifier(const AnyWorld& world, const Search& search)
      : start_(world),
        info_(info_of(world)),
        search_(search),
        limit_(std::min(search.limit, max_generation)),
        engine_(make_automatic_engine(search.threads)) {
    engine_->load(world);
    most_population_ = first_population_ = engine_->population();
    first_weight_ = weight_of(world);
  }

  // Proofs are tried ever more rarely, and with a window that keeps them a small part of the work.
  Identity identify() {
    for (;; run_keeping_past(std::min(limit_, std::max(least_window, 2 * age_)))) {
      const AnyWorld world = engine_->save();
      most_weight_ = std::max(most_weight_, weight_of(world));
      const bool is_last = age_ == limit_ || has_outgrown_search();
      const Time window = window_at(age_);
      const Time most_steps = window * (is_on_plane() ? 4 : 1);  // an estimate
      Time steps = 0;
      const std::optional<Proof> proof = prove(world, window, [&] {
        is_last ? search_.on_last_step(std::min(++steps, most_steps), most_steps)
                : search_.on_generation(age_);
      });
      if (proof) return identity_from(*proof);
      if (!is_last) continue;
      return {.generation = info_.generation + age_,
              .population = engine_->population(),
              .longest_period = static_cast<std::uint64_t>(window),
              .outgrew_search = age_ < limit_};
    }
  }

 private:
  [[nodiscard]] Time window_at(Time age) const {
    // A large pattern was built to work, and so is likely to repeat from the start.
    constexpr Time most_for_size = 2048;
    const Time for_size = std::min<Time>(first_population_ / 4, most_for_size);
    const Time on_the_way = std::max({least_window, age / 16, std::min(age, for_size)});
    return std::min({limit_, affordable_window(), age == limit_ ? limit_ : on_the_way});
  }

  // What fills the plane would take hours, and all the memory.
  [[nodiscard]] bool has_outgrown_search() const {
    constexpr double cells_a_generation = 20;
    return !info_.board &&
           most_population_ - 2.0 * first_population_ > cells_a_generation * patience();
  }

  // Watching each generation is slow. A pattern that has grown much is unlikely to repay it, but an
  // oscillator may well double.
  [[nodiscard]] Time affordable_window() const {
    constexpr double most_weight = 100'000;
    constexpr double most_growth = 2'000;
    const double growth = std::max(most_weight_ - 2 * first_weight_, 1.0);
    const double share = std::min({most_weight / (most_weight_ + 1), most_growth / growth, 1.0});
    return std::max<Time>(least_window, patience() * share);
  }

  // The work of one generation, in cells. A lone glider costs the engine a whole tile.
  [[nodiscard]] double weight_of(const AnyWorld& world) const {
    constexpr int level = 6;
    const auto* const unbounded = std::get_if<UnboundedWorld>(&world);
    return most_population_ + (unbounded ? unbounded->plane.occupied_squares(level) << level : 0);
  }

  [[nodiscard]] double patience() const { return std::max<Time>(limit_, Search{}.limit); }

  void run_to(Time age) {
    constexpr Time slice = 248;  // no power of two, at which a replicator has few cells
    while (age_ < age && !has_outgrown_search()) {
      const Time generations = std::min(age - age_, std::max(slice, age_ / 1024 * 16));
      engine_->advance(generations);
      most_population_ = std::max(most_population_, engine_->population());
      search_.on_generation(age_ += generations);
    }
  }

  void run_keeping_past(Time age) {
    constexpr Time least_past = 256;
    constexpr Time most_past = 4096;
    run_to(age - std::clamp(window_at(age), least_past, most_past));
    const Time then = age_;
    if (is_on_plane()) past_.cells = CellSet(std::get<UnboundedWorld>(engine_->save()).plane);
    run_to(age);
    past_.ago = age_ - then;
  }

  [[nodiscard]] bool is_on_plane() const { return !info_.board && info_.strip.size == Size{}; }

  [[nodiscard]] std::optional<Proof> prove(const AnyWorld& world, Time window,
                                           const Tick& tick) const {
    if (engine_->population() == 0) {
      return Proof{.holds = [](Time, const AnyWorld& earlier) {
        const World* const bounded = std::get_if<World>(&earlier);
        return bounded != nullptr ? bounded->board.population() == 0
                                  : std::get<UnboundedWorld>(earlier).plane.population() == 0;
      }};
    }
    if (!is_on_plane()) return prove_whole(world, window, search_.threads, tick);
    return prove_parts(std::get<UnboundedWorld>(world), past_, age_, window, tick);
  }

  // Leaves the engine at an age at which the proof holds, and at which it has just begun to.
  Time bisect(const Proof& proof) {
    AnyWorld unsettled = start_;
    engine_->load(unsettled);
    if (proof.holds(-age_, unsettled)) return 0;
    Time low = 0;
    Time high = age_;
    while (high - low > 1) {
      const Time middle = std::midpoint(low, high);
      engine_->advance(middle - low);
      AnyWorld world = engine_->save();
      if (proof.holds(middle - age_, world)) {
        high = middle;
        engine_->load(unsettled);
      } else {
        low = middle;
        unsettled = std::move(world);
      }
    }
    engine_->advance(1);
    return high;
  }

  // Until the parts are apart, a passing ship may still disturb one that then recovers.
  void find_first_generation(const Proof& proof, Identity& identity) {
    bool held = false;
    for (Time age = bisect(proof); !held || age - age_ <= proof.stays_from; ++age) {
      const bool holds = proof.holds(age - age_, engine_->save());
      if (holds && !held) {
        identity.generation = info_.generation + age;
        identity.population = engine_->population();
      }
      held = holds;
      engine_->advance(1);
      search_.on_generation(age_);
    }
  }

  Identity identity_from(const Proof& proof) {
    const std::vector<Time> factors = factors_of_multiple(proof.periods);
    Identity identity{.period = decimal_multiple(factors.empty() ? 1 : factors[0], factors),
                      .dx = decimal_multiple(proof.shift.x, factors),
                      .dy = decimal_multiple(proof.shift.y, factors),
                      .is_gun = proof.is_gun,
                      .is_only_ships = proof.is_only_ships,
                      .ships = proof.ships};
    find_first_generation(proof, identity);
    if (identity.population == 0) {
      identity.fate = Fate::dies;
    } else if (proof.has_escapes || identity.generation != info_.generation) {
      identity.fate = Fate::settles;
    } else if (proof.shift != Point{}) {
      identity.fate = Fate::spaceship;
    } else {
      identity.fate = identity.period == "1" ? Fate::still_life : Fate::oscillator;
    }
    return identity;
  }

  const AnyWorld& start_;
  WorldInfo info_;
  const Search& search_;
  Time limit_;
  std::unique_ptr<Engine> engine_;
  std::uint64_t first_population_ = 0;
  std::uint64_t most_population_ = 0;
  double first_weight_ = 0;
  double most_weight_ = 0;
  Past past_;
  Time age_ = 0;  // the generations since the start, of the world that is being examined
};

}  // namespace
}  // namespace fate

std::string_view to_string(Fate fate) {
  constexpr std::array names{"dies", "still life", "oscillator", "spaceship", "settles", "unknown"};
  return names.at(static_cast<std::size_t>(fate));
}

Identity identify(const AnyWorld& world, const Search& search) {
  const auto* const unbounded = std::get_if<UnboundedWorld>(&world);
  if (unbounded == nullptr) return fate::Identifier(world, search).identify();
  return fate::Identifier(fate::within_reach(*unbounded), search).identify();
}

}  // namespace life
