// When `auto` changes between `sparse` and `hashlife` on the plane.
//
// Only running `hashlife` shows whether it gains, and it may lose at first while it learns. So it
// gets a trial each time that the run has more than doubled, with a share of the run's time to
// lose. While it gains it stays, and `sparse` is timed again now and then, if unpacking is cheap
// enough.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "life/engine.hpp"

namespace life {

// Squares of this level are the measure of what it costs to move a pattern.
inline constexpr int moving_square_level = 6;

class Contest {
 public:
  struct Slice {
    std::uint64_t generations = 0;
    Seconds time{0};
  };
  struct Tiles {
    std::size_t in_use = 0;
    std::size_t awake = 0;
    bool near_limit = false;
  };

  // For a world that begins in `sparse`.
  Contest() = default;
  // For one that begins in `hashlife`, with so many occupied squares.
  explicit Contest(std::uint64_t squares);

  // How far each should go before it reports, if the caller can wait for `time`.
  [[nodiscard]] std::uint64_t generations_for_sparse(std::uint64_t wanted, Seconds time) const;
  [[nodiscard]] Seconds time_for_hashlife(Seconds time) const;

  // Whether to change to `hashlife`. `left` generations are still wanted.
  [[nodiscard]] bool sparse_ran(Slice slice, Tiles tiles, std::uint64_t left);
  // Change to `sparse` if the pattern occupies fewer squares than this.
  [[nodiscard]] std::uint64_t hashlife_ran(Slice slice);
  void changed_to_sparse(Seconds time);
  void changed_to_hashlife(Seconds time, Tiles tiles);

  // Whether `hashlife` should keep what it has learnt, as it may soon be back.
  [[nodiscard]] bool is_timing_sparse() const { return hashlife_pace_.has_value(); }

 private:
  // Each time that the age doubles.
  void mark(std::size_t awake);
  void changed(Seconds time);
  void begin_trial(Seconds allowed_loss);

  Seconds total_{0};
  Seconds time_to_move_square_{20e-6};  // there and back. A guess until it is timed
  // Of the engine in use.
  double recent_generations_ = 0;
  Seconds recent_time_{0};

  // A pace is the time of one generation.
  Seconds sparse_pace_{0};
  std::optional<Seconds> hashlife_pace_;

  int sparse_slices_ = 0;  // since the change
  std::uint64_t age_ = 0;
  std::uint64_t age_of_mark_ = 0;
  std::size_t awake_at_mark_ = 0;
  double trust_in_future_ = 0;
  Seconds total_at_next_trial_{0};

  Seconds allowed_loss_{0};
  Seconds loss_{0};  // in the latest trial, against sparse_pace_
  Seconds total_at_trial_{0};
  Seconds total_at_next_count_{0};
};

}  // namespace life
