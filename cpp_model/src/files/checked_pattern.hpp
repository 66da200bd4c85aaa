// A file of any format, read to its end and joined with what the user chose, but not yet stored.
#pragma once

#include <optional>

#include "files/cell_sink.hpp"
#include "files/content.hpp"
#include "files/preamble.hpp"
#include "files/rle_cells.hpp"
#include "life/files.hpp"

namespace life {

class CheckedPattern {
 public:
  // `file` must outlive this. Throws InputError.
  CheckedPattern(const PatternFile& file, const Overrides& overrides, Space space);
  CheckedPattern(const CheckedPattern&) = delete;
  CheckedPattern& operator=(const CheckedPattern&) = delete;

  [[nodiscard]] Reading on_board() const;           // for Space::board
  [[nodiscard]] UnboundedReading on_plane() const;  // for Space::plane
  [[nodiscard]] PatternSummary summary() const;
  [[nodiscard]] Pattern for_conversion() const;

 private:
  void check_rle();
  void check_plaintext();
  void check_life_text();
  void check_macrocell();
  void check_mem();
  void check_image();
  void take_preamble(const Preamble& preamble);
  void place_on_board();
  void place_on_plane();

  // A side of 0 is open.
  [[nodiscard]] Size wanted_board() const;
  [[nodiscard]] Edges edges() const;
  // These are for a pattern that need not go on the board that was chosen for it.
  [[nodiscard]] std::optional<Grid> grid_to_keep() const;
  [[nodiscard]] Point shift_to_golly() const;
  [[nodiscard]] PatternSummary summary_of_survey() const;
  [[nodiscard]] std::variant<Plane, Board> compact_cells() const;

  Content content_;
  Overrides overrides_;
  Space space_;

  RuleText rule_;
  std::uint64_t generation_ = 0;
  Notes notes_;

  CellSource cells_;
  Survey survey_;
  std::optional<Point> origin_ = Point{};  // of the cells in Golly's coordinates, if the file says
  Layout layout_;                          // with Space::board
};

}  // namespace life
