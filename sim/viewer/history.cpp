#include "viewer/history.hpp"

#include <utility>

namespace life::sim {
namespace {

std::size_t bytes_in(const std::deque<Snapshot>& snapshots) {
  std::size_t bytes = 0;
  for (const Snapshot& snapshot : snapshots) {
    const World* const bounded = std::get_if<World>(&snapshot.world);
    bytes += bounded != nullptr
                 ? History::bytes_of(bounded->board.size())
                 : std::get<UnboundedWorld>(snapshot.world).plane.words().size_bytes();
  }
  return bytes;
}

}  // namespace

std::size_t History::bytes_of(Size board) {
  return sizeof(std::uint64_t) * ((board.width + 63) / 64) * board.height;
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
  while (past_.size() + future_.size() > limits_.levels ||
         bytes_in(past_) + bytes_in(future_) > limits_.bytes) {
    std::deque<Snapshot>& longer = past_.size() >= future_.size() ? past_ : future_;
    if (longer.size() <= 1) return;
    longer.pop_front();
  }
}

}  // namespace life::sim
