// The parts of docs/spec/interaction.md, "Show mode". Each moves once at each acting boundary.
#pragma once

#include <cstdint>

#include "life/core/view.hpp"

namespace life {

class Wanderer {
 public:
  explicit Wanderer(int frame_ticks) : frame_ticks_(frame_ticks) {}

  // The pixels by which the view moves, to stay over the cells of `area`.
  [[nodiscard]] Point wander(bool showing, const View& view, Box area);

 private:
  int frame_ticks_;
  std::uint64_t ticks_ = 0;
  Point heading_{1, 1};
};

// Tells from the population alone that a board has settled.
class AshWatch {
 public:
  explicit AshWatch(int patience) : group_size_(patience) {}

  // Whether this note shows that the board has settled.
  [[nodiscard]] bool note(std::uint64_t population);
  void forget() { *this = AshWatch(group_size_); }

 private:
  struct Range {
    std::uint32_t least = 0;
    std::uint32_t greatest = 0;
    bool operator==(const Range&) const = default;
  };

  int group_size_;
  int notes_in_group_ = 0;
  Range group_;
  Range group_before_;
  int equal_groups_ = 0;
};

// Whether the show is on, and when it wants a new soup.
class Show {
 public:
  struct Cues {
    bool input = false;
    bool left_alone_at_once = false;
    bool allowed = false;  // by the settings and the board
  };

  explicit Show(int patience) : timeout_(16 * patience), ash_watch_(patience) {}

  void decide(Cues cues);
  // After a frame that ran a generation.
  [[nodiscard]] bool finds_ash(std::uint64_t population) {
    return is_on_ && ash_watch_.note(population);
  }
  void forget_board() { ash_watch_.forget(); }

  [[nodiscard]] bool is_on() const { return is_on_; }

 private:
  int timeout_;
  int boundaries_left_ = 0;  // until the core counts as left alone
  bool is_on_ = false;
  AshWatch ash_watch_;
};

}  // namespace life
