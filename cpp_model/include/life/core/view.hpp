// Which part of the board the picture shows: docs/spec/interaction.md, "The view and the cursor".
#pragma once

#include <cstdint>
#include <optional>

#include "life/board.hpp"
#include "life/core/settings.hpp"

namespace life {

// In 64ths of a cell, for which the plane needs more than 64 bits.
struct Place {
  __int128_t x = 0;
  __int128_t y = 0;

  constexpr Place() = default;
  constexpr Place(__int128_t across, __int128_t down) : x(across), y(down) {}
  constexpr Place(Point near) : x(near.x), y(near.y) {}
  bool operator==(const Place&) const = default;
};

// For a place that is known to be near a board.
[[nodiscard]] constexpr Point narrowed(Place place) {
  return {static_cast<std::int64_t>(place.x), static_cast<std::int64_t>(place.y)};
}

// A picture may reach far past the plane. What lies further out than this counts as lying here.
inline constexpr std::int64_t max_view_coordinate = std::int64_t{1} << 61;

struct View {
  Size picture;
  Place middle;
  Zoom zoom;

  // As at power-on: zoom 1, with cell 0,0 at the top left pixel.
  [[nodiscard]] static View at_origin(Size picture);

  [[nodiscard]] Place place_at(Point pixel) const;
  // Not wrapped, so it may lie off the board. Below zoom 1, the pixel's top left cell.
  [[nodiscard]] Point cell_at(Point pixel) const;
  // The first pixel that starts in this cell or after it. It may lie far outside the picture.
  [[nodiscard]] Point first_pixel_from(Point cell) const;
  bool operator==(const View&) const = default;
};

// Wraps a cell on a torus. Otherwise none for a cell off the board, or past the plane's limit.
[[nodiscard]] std::optional<Point> cell_on_board(Point cell, std::optional<Size> board,
                                                 Edges edges);

}  // namespace life
