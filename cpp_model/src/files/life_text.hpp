// Reads the cells of Life 1.05 and 1.06: docs/formats.md, "Life 1.05 and 1.06".
#pragma once

#include <string_view>

#include "files/cell_sink.hpp"

namespace life {

// Both may send a cell more than once, and throw InputError.
void send_life105_cells(std::string_view file, CellSink& sink);
void send_life106_cells(std::string_view file, CellSink& sink);

}  // namespace life
