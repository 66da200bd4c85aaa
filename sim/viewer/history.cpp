#include "viewer/history.hpp"

#include <utility>

namespace life::sim {
namespace {

std::size_t bytes_of(const std::deque<Snapshot>& snapshots) {
  std::size_t bytes = 0;
  for (const Snapshot& snapshot : snapshots) {
    const Board& board = snapshot.world.board;
    bytes += board.row(0).size_bytes() * board.size().height;
  }
  return bytes;
}

}  // namespace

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

bool History::can(Direction direction) const {
  return !(direction == Direction::undo ? past_ : future_).empty();
}

Snapshot History::travel(Direction direction, World now, Label label) {
  std::deque<Snapshot>& from = direction == Direction::undo ? past_ : future_;
  std::deque<Snapshot>& to = direction == Direction::undo ? future_ : past_;
  Snapshot reached = std::move(from.back());
  from.pop_back();
  to.push_back({std::move(now), std::move(label), reached.change, reached.keeps_view});
  trim();
  return reached;
}

void History::trim() {
  while (past_.size() + future_.size() > limits_.levels ||
         bytes_of(past_) + bytes_of(future_) > limits_.bytes) {
    std::deque<Snapshot>& longer = past_.size() >= future_.size() ? past_ : future_;
    if (longer.size() <= 1) return;
    longer.pop_front();
  }
}

}  // namespace life::sim
