#include "rtl/sequence.hpp"

#include <algorithm>
#include <utility>

#include "rtl/cores.hpp"
#include "rtl/random_commands.hpp"
#include "rtl/random_files.hpp"

namespace life::test {

constexpr int gestures_in_sequence = 5;

Sequence::Sequence(const std::string& core, std::uint32_t seed, const sim::RtlOptions& options,
                   SequenceObserver& observer)
    : dice_(seed), core_(make_core(core, options), seed), observer_(observer) {
  observer_.at_power_on(core_);
}

void Sequence::run() {
  // Stray inputs find the odd meetings, and without them a gesture gets to its end.
  calm_ = dice_.pick({0, 0, 0, 12, 4, 2});
  if (dice_.one_in(2)) core_.driver().hesitate([this] { return dice_.one_in(3); });
  for (int left = gestures_in_sequence; left > 0; --left) {
    Gesture gesture = random_gesture(dice_, present_geometry(), core_.status());
    while (!gesture.empty()) {
      for (const auto& [command, clock] : std::exchange(late_, {})) send(command, clock);
      if (!core_is_busy() || dice_.one_in(10)) {
        make(gesture.front());
        gesture.pop_front();
      }
      if (calm_ > 0) disturb();
      run_frame();
    }
  }
}

Geometry Sequence::present_geometry() const {
  Geometry geometry = core_.geometry();
  geometry.board = core_.model().world().board.size();
  return geometry;
}

bool Sequence::core_is_busy() const {
  return core_.status().activity != Activity::none || core_.model().interaction().pen_busy;
}

// In order, and between this frame's boundary and the next.
void Sequence::make(const Move& move) {
  std::vector<int> clocks(move.commands.size());
  for (int& clock : clocks) {
    clock = random_clock();
    if (clock < boundary_clock) clock += frame_clocks();
  }
  std::ranges::sort(clocks);
  int latest = frame_clocks() + boundary_clock;
  for (std::size_t n = clocks.size(); n > 0; --n) {  // one command a clock
    clocks[n - 1] = latest = std::min(clocks[n - 1], latest - 1);
  }
  for (std::size_t n = 0; n < clocks.size(); ++n) {
    if (clocks[n] < frame_clocks()) {
      send(move.commands[n], clocks[n]);
    } else {
      late_.push_back({move.commands[n], clocks[n] - frame_clocks()});
    }
  }
  if (move.file) core_.driver().offer(*move.file, random_clock());
}

void Sequence::disturb() {
  while (dice_.one_in(calm_)) {
    const Command command = random_command(dice_, present_geometry(), core_.status());
    send(command, random_clock());
  }
  if (!dice_.one_in(8 * calm_) || core_.driver().has_files()) return;
  do {
    PatternFile file = random_small_file(dice_, present_geometry());
    core_.driver().offer(std::move(file), random_clock());
  } while (dice_.one_in(5));
}

void Sequence::run_frame() {
  if (calm_ > 0 && dice_.one_in(80)) {
    core_.frame(std::max(1, random_clock()));
    observer_.before_reset_in_mid_frame(core_);
    core_.power_on();
    observer_.at_power_on(core_);
    return;
  }
  observer_.after_frame(core_.frame(), core_);
}

// Likeliest to go wrong: round the boundary, while the core acts on it, and at the frame's end.
int Sequence::random_clock() {
  const int last = frame_clocks() - 1;
  if (dice_.one_in(3)) return dice_.between(boundary_clock - 4, boundary_clock + 14);
  if (dice_.one_in(4)) return dice_.between(boundary_clock, 512);
  return dice_.one_in(8) ? dice_.pick({0, 1, last - 1, last}) : dice_.between(0, last);
}

}  // namespace life::test
