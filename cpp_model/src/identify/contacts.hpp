// Whether parts that each repeat by themselves can ever meet.
#pragma once

#include <span>

#include "identify/orbit.hpp"

namespace life::fate {

// Of any ship, or any gun's stream, with another part. It may give any time past `enough` in place
// of a later one.
[[nodiscard]] double last_contact(std::span<const Part> parts, double enough);

[[nodiscard]] bool staying_parts_touch(std::span<const Part> parts);

}  // namespace life::fate
