// What the view follows with a software engine: docs/spec/interaction.md, "Following on the plane".
#pragma once

#include <cstdint>
#include <optional>

#include "interaction/escaping_ships.hpp"
#include "life/engine.hpp"

namespace life {

struct Subject {
  Box box;      // 0x0 if nothing is alive
  Point slide;  // how far it has just moved

  // With room for where it will be when a picture is next made.
  [[nodiscard]] Box box_in_flight() const;
};

class SubjectTracker {
 public:
  // From the cells that have just been framed, if any.
  explicit SubjectTracker(std::optional<Box> framed = {})
      : box_(framed.value_or(Box{})), first_size_(box_.size) {}

  // Once for each picture of other cells.
  [[nodiscard]] Subject track(const Engine& engine, std::uint64_t population);
  // The next cells need not have come from the last, as after an undo.
  void expect_leap();

 private:
  [[nodiscard]] bool may_survey(BoxSize live, std::uint64_t population);
  void survey(const Engine& engine, Box live);
  [[nodiscard]] Box body_now(Box live) const;
  [[nodiscard]] Box box_with_room() const;
  // Gives how far it slid.
  Point take_in(Box cells);

  Box box_;
  BoxSize first_size_;
  std::optional<std::uint64_t> generation_;  // at which the box last held the body
  Point heading_;                            // of its latest slide
  // The last survey, and how many cells the pictures since then pay for.
  Box live_at_survey_;
  Body body_;
  std::uint64_t credit_ = 0;
};

}  // namespace life
