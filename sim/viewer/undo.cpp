#include "viewer/undo.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <utility>

#include "machine/boards.hpp"

namespace life::sim {

bool has_come(const std::future<AnyWorld>& world, std::chrono::milliseconds patience) {
  return !world.valid() || world.wait_for(patience) == std::future_status::ready;
}

AnyWorld await_world(std::future<AnyWorld> world, const std::function<void()>& beat) {
  while (!has_come(world, std::chrono::milliseconds(20))) beat();
  return world.get();
}

void Undo::collect() {
  while (!notes_.empty() && has_come(notes_.front().world)) file_first();
}

History& Undo::history() {
  while (!notes_.empty()) file_first();
  return history_;
}

std::size_t Undo::bytes_left() const {
  constexpr std::size_t budget = History::Limits{}.bytes;
  return budget - std::min(budget, history_.bytes());
}

void Undo::file_first() {
  Note note = std::move(notes_.front());
  notes_.pop_front();
  if (!note.world.valid()) return history_.forget();
  try {
    AnyWorld world = await_world(std::move(note.world), beat_);
    if (note.needs_live_cells && population_of(world) == 0) return;
    history_.record({std::move(world), note.label, note.change, note.keeps_view});
  } catch (const std::bad_alloc&) {
    history_.forget();  // the board itself is unharmed
  }
}

}  // namespace life::sim
