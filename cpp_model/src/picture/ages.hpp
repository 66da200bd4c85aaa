// How long each cell in the picture has been as it is: docs/spec/picture.md, "Age and trails".
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "life/core/theme.hpp"
#include "life/core/view.hpp"

namespace life {

// A cell's age, plus those of the two marks below that apply.
using AgedCell = std::uint8_t;
inline constexpr AgedCell oldest = 15;
inline constexpr AgedCell lit_mark = 16;
inline constexpr AgedCell action_mark = 32;

inline constexpr Zoom least_zoom_with_ages{3};  // on the chip

// By AgedCell. Without `trails` it has only `live` and `dead`.
using AgePalette = std::array<Colour, 2 * action_mark>;
[[nodiscard]] AgePalette age_palette(const ThemeColours& colours, bool trails);

struct Action {
  std::int64_t cells = 0;
  Point in_later_half;  // of those cells, for each direction
};

// Those of which the view shows some pixel, not wrapped.
[[nodiscard]] Box cells_in(const View& view);

class AgeMemory {
 public:
  // The frame is to remember `cells`, and must give every row of them to age_row().
  void begin_frame(Box cells, bool stepped);
  // The next frame knows no cell.
  void forget() { now_.box = {}; }

  // `lit` has 0 or 255 for each column. A row may be given again, and the last time counts.
  std::span<const AgedCell> age_row(std::int64_t row, std::span<const std::uint8_t> lit);

  // Of the latest frame, in row order.
  [[nodiscard]] const std::vector<AgedCell>& cells() const { return now_.in_row_order; }
  // Of the latest frame, whose view this is.
  [[nodiscard]] Action action(const View& view) const;

 private:
  struct Cells {
    Box box;
    std::vector<AgedCell> in_row_order;

    [[nodiscard]] std::size_t index_of(Point cell) const {
      return (cell.y - box.corner.y) * box.size.width + (cell.x - box.corner.x);
    }
  };

  Cells before_;
  Cells now_;
  bool stepped_ = false;
};

}  // namespace life
