#include "viewer/timeline.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <iterator>
#include <new>
#include <utility>

#include "life/core/pace.hpp"
#include "viewer/undo.hpp"

namespace life::sim {
namespace {

constexpr std::size_t most_eras_in_line = 100;
// Beside each era's first. This many, ever further apart, cover any number of generations.
constexpr std::size_t most_spare_boards = 48;
// To compute this many again costs about as much as a copy.
constexpr std::uint64_t least_generations_between_boards = 8;
constexpr Pace::Seconds least_time_between_boards{0.5};

std::optional<std::uint64_t> first_kept(const Era& era) {
  return era.boards.empty() ? std::nullopt : std::optional(era.boards.begin()->first);
}

void begin(Era& era, std::uint64_t generation) {
  if (!era.has_gap) era.before_until = generation;
  // Of many changes at one generation, a step back needs only the last.
  if (const std::shared_ptr<Era> before = era.before; before && before->began == generation) {
    era.before = before->before;
    era.before_until = before->before_until;
  }
  if (era.before) era.before_until = std::max(era.before_until, era.before->began.value_or(0));

  Era* oldest = &era;
  for (std::size_t eras = 1; eras < most_eras_in_line && oldest->before; ++eras) {
    oldest = oldest->before.get();
  }
  oldest->before.reset();
}

// Drops the board whose loss opens the smallest gap for its distance from `generation`.
void thin_out(Era& era, std::uint64_t generation) {
  std::pair<double, std::uint64_t> least{};
  for (auto board = std::next(era.boards.begin()); board != era.boards.end(); ++board) {
    const auto next = std::next(board);
    const std::uint64_t end = (next == era.boards.end() ? board : next)->first;
    const auto [early, late] = std::minmax(board->first, generation);
    const std::pair loss{static_cast<double>(end - std::prev(board)->first) / (late - early + 1),
                         board->first};
    if (least.second == 0 || loss < least) least = loss;
  }
  era.boards.erase(least.second);
}

}  // namespace

std::shared_ptr<Era> era_after(const std::shared_ptr<Era>& era, std::uint64_t generation) {
  // Nothing is known of an era that was never copied, so the new one takes its place.
  auto next = std::make_shared<Era>();
  next->before = era->is_copied ? era : era->before;
  next->before_until = era->is_copied ? generation : era->before_until;
  next->has_gap = !era->is_copied && era->has_gap;
  return next;
}

Moment nearest_kept(const Moment& wanted) {
  Moment earliest{wanted.era, UINT64_MAX};
  std::uint64_t until = UINT64_MAX;
  for (std::shared_ptr<Era> era = wanted.era; era; era = era->before) {
    const std::optional<std::uint64_t> first = first_kept(*era);
    if (!first || *first > until) break;
    if (*first <= wanted.generation) return {era, std::min(wanted.generation, until)};
    if (*first < earliest.generation) earliest = {era, *first};
    until = era->before_until;
  }
  return earliest;
}

void Timeline::keep(const std::shared_ptr<Era>& era, AnyWorld world) {
  settle();
  file(era, std::move(world));
}

void Timeline::expect(std::shared_ptr<Era> era, std::future<AnyWorld> world) {
  era->is_copied = true;
  coming_.emplace_back(std::move(era), std::move(world));
}

void Timeline::collect() {
  while (!coming_.empty() && has_come(coming_.front().second)) file_first();
}

void Timeline::settle() {
  while (!coming_.empty()) file_first();
}

void Timeline::file_first() {
  auto [era, world] = std::move(coming_.front());
  coming_.pop_front();
  try {
    file(era, await_world(std::move(world), beat_));
  } catch (const std::bad_alloc&) {
    era->has_gap = true;  // a later copy may be the first
  }
}

void Timeline::file(const std::shared_ptr<Era>& era, AnyWorld world) {
  const std::uint64_t generation = info_of(world).generation;
  if (!era->began) begin(*era, generation);
  era->is_copied = true;
  era->began = std::min(era->began.value_or(generation), generation);
  if (era->boards.empty()) eras_.push_back(era);
  era->boards.insert_or_assign(generation, std::move(world));
  trim(era, generation);
}

// The spare boards go first, which costs only time. Then whole eras go: those that only undo can
// reach, and then the oldest.
void Timeline::trim(const std::shared_ptr<Era>& latest, std::uint64_t generation) {
  std::vector<std::shared_ptr<Era>> in_line;
  for (std::shared_ptr<Era> era = latest; era; era = era->before) in_line.push_back(era);
  std::vector<std::shared_ptr<Era>> eras;
  std::size_t spares = 0;
  for (const std::weak_ptr<Era>& known : eras_) {
    const std::shared_ptr<Era> era = known.lock();
    if (!era) continue;
    spares += era->boards.size() - 1;
    if (std::ranges::find(in_line, era) == in_line.end()) eras.push_back(era);
  }
  eras.insert(eras.end(), in_line.rbegin(), in_line.rend());

  const std::size_t room = room_();
  for (const std::shared_ptr<Era>& era : eras) {
    for (; era->boards.size() > 1 && (spares > most_spare_boards || bytes() > room); --spares) {
      thin_out(*era, generation);
    }
  }
  for (auto era = eras.begin(); *era != latest && bytes() > room; ++era) (*era)->boards.clear();
  std::erase_if(eras_, [](const std::weak_ptr<Era>& known) {
    const std::shared_ptr<Era> era = known.lock();
    return !era || era->boards.empty();
  });
}

std::size_t Timeline::bytes() const {
  std::size_t bytes = 0;
  for (const std::weak_ptr<Era>& known : eras_) {
    const std::shared_ptr<Era> era = known.lock();
    if (!era) continue;
    for (const auto& [generation, world] : era->boards) bytes += History::bytes_of(world);
  }
  return bytes;
}

AnyWorld Timeline::replay(const Moment& goal, int threads, const ReplayWatcher& watcher) {
  const auto& [first, world] = *std::prev(goal.era->boards.upper_bound(goal.generation));
  if (first == goal.generation) return world;
  std::uint64_t reached = first;
  const std::unique_ptr<Engine> engine =
      make_engine(goal.era->ran_on_sparse ? "sparse" : automatic_engine, threads);
  engine->load(world);

  // A board from halfway, again and again, keeps each further step back short. So does one every
  // so often, for a user who stops on the way.
  Pace pace;
  Pace::Seconds time_between_boards = least_time_between_boards;
  for (;;) {
    const std::uint64_t half = std::bit_floor((goal.generation - reached) / 2);  // suits hashlife
    const std::uint64_t stop =
        goal.generation - (half < least_generations_between_boards ? 0 : half);
    const Pace::Seconds time_to_stop = pace.busy() + time_between_boards;
    while (reached < stop && pace.busy() < time_to_stop) {
      if (!watcher(reached, goal.generation)) return engine->unload();
      reached += pace.run_slice(*engine, stop - reached, std::chrono::milliseconds(20));
    }
    if (reached == goal.generation) {
      watcher(reached, reached);
      return engine->unload();
    }
    const auto began = std::chrono::steady_clock::now();
    file(goal.era, engine->save());
    time_between_boards =
        least_time_between_boards + 10 * (std::chrono::steady_clock::now() - began);
  }
}

}  // namespace life::sim
