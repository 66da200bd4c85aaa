// The parts of docs/spec/interaction.md, "Show mode". Each moves once at each acting boundary.
#pragma once

#include <cstdint>
#include <optional>

#include "life/core/view.hpp"
#include "picture/ages.hpp"

namespace life {

inline constexpr Zoom least_zoom_of_show{3};

class Wanderer {
 public:
  explicit Wanderer(int frame_ticks) : frame_ticks_(frame_ticks) {}

  void turn_towards(const Action& action);
  // The pixels by which the view moves, to stay over the cells of `area`.
  [[nodiscard]] Point wander(bool wanders, const View& view, Box area);

 private:
  int frame_ticks_;
  std::uint64_t ticks_ = 0;
  Point heading_{1, 1};
};

// Takes the notes on one scene, and tells when it is over.
class SceneWatch {
 public:
  struct Group {
    Action action;
    bool ends_scene = false;
  };

  // A soup's group is quiet with less than `least_action`.
  SceneWatch(int patience, std::int64_t least_action)
      : group_size_(patience), least_action_(least_action) {}

  // After every frame.
  void add(const Action& action);
  // Gives the group that this note completes, if any.
  [[nodiscard]] std::optional<Group> note(std::uint64_t population, bool is_showpiece);
  void forget() { *this = SceneWatch(group_size_, least_action_); }

 private:
  struct Range {
    std::uint32_t least = 0;
    std::uint32_t greatest = 0;
    bool operator==(const Range&) const = default;
  };

  int group_size_;
  std::int64_t least_action_;
  int notes_in_group_ = 0;
  Action action_;
  Range range_;
  Range range_before_;
  int groups_ = 0;
  // In a row, up to the latest.
  int equal_groups_ = 0;
  int quiet_groups_ = 0;
};

// Whether anybody is playing, whether the show is on, and its scene.
class Show {
 public:
  struct Cues {
    bool input = false;
    bool own_button_down = false;
    bool left_alone_at_once = false;
    bool allowed = false;  // by the settings and the board
    Theme chosen_theme = Theme::dark;
  };

  Show(int patience, std::int64_t least_action)
      : timeout_(16 * patience), watch_(patience, least_action) {}

  void decide(Cues cues);
  void become_idle() { until_idle_ = 0; }
  void add(const Action& action) { watch_.add(action); }
  // After a frame that stepped.
  [[nodiscard]] std::optional<SceneWatch::Group> note(std::uint64_t population) {
    return is_on_ ? watch_.note(population, showpiece_ != 0) : std::nullopt;
  }
  // To a showpiece or a soup. The showpieces need B3/S23.
  void move_on(bool rule_suits_showpieces);
  // Somebody else clears or reseeds.
  void end_scene();

  [[nodiscard]] bool is_on() const { return is_on_; }
  [[nodiscard]] bool is_idle() const { return until_idle_ == 0; }
  // As in Status.
  [[nodiscard]] int showpiece() const { return showpiece_; }
  [[nodiscard]] Theme theme() const { return theme_; }

 private:
  int timeout_;
  int until_idle_ = timeout_;  // boundaries
  bool is_left_alone_ = true;
  bool is_on_ = false;
  int showpiece_ = 0;
  int latest_showpiece_ = 0;
  Theme theme_ = Theme::dark;
  SceneWatch watch_;
};

}  // namespace life
