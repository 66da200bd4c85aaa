// Uses each part of a small core once, in some forty frames, for simulations that are too slow for
// more.
#pragma once

#include "rtl/checked_core.hpp"

namespace life::test {

void take_the_tour(CheckedCore core);

}  // namespace life::test
