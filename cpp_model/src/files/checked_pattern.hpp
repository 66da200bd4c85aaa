// A file of any format, read to its end and joined with what the user chose, but not yet stored.
#pragma once

#include <optional>
#include <string>

#include "files/content.hpp"
#include "files/formats.hpp"
#include "files/placement.hpp"
#include "life/files.hpp"

namespace life {

class CheckedPattern {
 public:
  // `file` must outlive this. Throws InputError.
  CheckedPattern(const PatternFile& file, const Overrides& overrides, Space space);
  CheckedPattern(const CheckedPattern&) = delete;
  CheckedPattern& operator=(const CheckedPattern&) = delete;

  [[nodiscard]] AnyReading reading() const;
  [[nodiscard]] PatternSummary summary() const;
  [[nodiscard]] Pattern for_conversion() const;

 private:
  // Settles the rule, the grid and the space.
  void take_metadata(const Metadata& metadata);
  void place_on_board();
  void invert_board();
  void place_on_plane();

  // A side of 0 is open.
  [[nodiscard]] Size wanted_board() const;
  // The most that the live cells may span.
  [[nodiscard]] BoxSize room() const;
  [[nodiscard]] Layout layout_on(Size wanted) const;
  [[nodiscard]] Edges edges() const;
  [[nodiscard]] Point board_corner_on_plane() const;
  // These are for a pattern that need not go on the board that was chosen for it.
  [[nodiscard]] std::optional<Grid> grid_to_keep() const;
  [[nodiscard]] PatternSummary summary_of_survey() const;
  [[nodiscard]] std::variant<Plane, Board> compact_cells() const;
  [[nodiscard]] Plane plane() const;

  Content content_;
  Overrides overrides_;
  Space space_;

  RuleText rule_;
  Grid strip_;  // with Space::plane
  std::uint64_t generation_ = 0;
  Notes notes_;

  FileCells cells_;
  Survey survey_;
  Layout layout_;  // with Space::board
  Point shift_;    // from the file's coordinates to Golly's
};

}  // namespace life
