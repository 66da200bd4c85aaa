// Planes made from other planes. The work goes by their trees, so none of it unpacks the cells.
#pragma once

#include "life/plane.hpp"

namespace life {

// All throw InputError if the result would leave the plane, or take too much memory.

[[nodiscard]] Plane moved(const Plane& plane, Point by);
[[nodiscard]] Plane united(const Plane& one, const Plane& other);
[[nodiscard]] Plane inside(const Plane& plane, Box box);
[[nodiscard]] Plane outside(const Plane& plane, Box box);
// Cell x,y goes to x,-y.
[[nodiscard]] Plane flipped(const Plane& plane);
// Cell x,y goes to y,x.
[[nodiscard]] Plane transposed(const Plane& plane);

}  // namespace life
