// Rectangles of cells, and how they are taken from a world and put into one.
#pragma once

#include <cstdint>
#include <optional>

#include "life/world.hpp"

namespace life::sim {

// Its middle cell is 0,0, so that it can be as large as the plane. What makes one throws InputError
// if the memory for it would be too much.
struct Clip {
  Plane cells;
  BoxSize size;
  bool operator==(const Clip&) const = default;
};

// `turn` is clockwise, `mirror` left to right and `flip` top to bottom.
enum class Turn : std::uint8_t { turn, turn_back, mirror, flip };

// Just its live cells' box.
[[nodiscard]] Clip clip_of(const Plane& plane);
[[nodiscard]] Clip turned(const Clip& clip, Turn turn);

// A box lies round its middle cell as a stamp does round the cursor.
[[nodiscard]] Point middle_of(Box box);
[[nodiscard]] Box box_round(Point middle, BoxSize size);

// The boxes below may run over the board's side, where a torus wraps them.

// What a drag between these two cells selects, if any of it is on the board.
[[nodiscard]] std::optional<Box> box_between(Point anchor, Point end, const WorldInfo& info);
[[nodiscard]] bool box_holds(Box box, Point cell, const WorldInfo& info);

[[nodiscard]] Clip copy_of(const AnyWorld& world, Box box);
void erase(AnyWorld& world, Box box);
// Adds the live cells. Throws InputError, and changes nothing, unless there is room for them all.
void put(AnyWorld& world, const Clip& clip, Point corner);

}  // namespace life::sim
