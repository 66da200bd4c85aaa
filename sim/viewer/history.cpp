#include "viewer/history.hpp"

#include <utility>

namespace life::sim {

std::size_t History::bytes_of(Size board) {
  return sizeof(std::uint64_t) * ((board.width + 63) / 64) * board.height;
}

std::size_t History::bytes_of(const AnyWorld& world) {
  const World* const bounded = std::get_if<World>(&world);
  return bounded != nullptr ? bytes_of(bounded->board.size())
                            : std::get<UnboundedWorld>(world).plane.bytes();
}

std::size_t History::bytes() const {
  std::size_t bytes = 0;
  for (const Snapshot& snapshot : past_) bytes += bytes_of(snapshot.world);
  for (const Snapshot& snapshot : future_) bytes += bytes_of(snapshot.world);
  return bytes;
}

void History::record(Snapshot before) {
  future_.clear();
  // The change before this one did nothing, such as erasing dead cells.
  if (!past_.empty() && past_.back().world == before.world) {
    before.keeps_view = before.keeps_view && past_.back().keeps_view;
    past_.pop_back();
  }
  past_.push_back(std::move(before));
  trim();
}

void History::forget() {
  past_.clear();
  future_.clear();
}

bool History::can(Direction direction) const {
  return !(direction == Direction::undo ? past_ : future_).empty();
}

const Snapshot& History::next(Direction direction) const {
  return (direction == Direction::undo ? past_ : future_).back();
}

Snapshot History::travel(Direction direction, std::optional<AnyWorld> now, Label label) {
  std::deque<Snapshot>& from = direction == Direction::undo ? past_ : future_;
  std::deque<Snapshot>& to = direction == Direction::undo ? future_ : past_;
  Snapshot reached = std::move(from.back());
  from.pop_back();
  if (now) {
    to.push_back({std::move(*now), std::move(label), reached.change, reached.keeps_view});
  } else {
    to.clear();
  }
  trim();
  return reached;
}

void History::trim() {
  while (past_.size() + future_.size() > limits_.levels || bytes() > limits_.bytes) {
    std::deque<Snapshot>& longer = past_.size() >= future_.size() ? past_ : future_;
    if (longer.size() <= 1) return;
    longer.pop_front();
  }
}

}  // namespace life::sim
