// Reads the boards of the first MiSTer Life core: docs/formats.md, ".MEM".
#pragma once

#include "life/files.hpp"

namespace life {

// Throws InputError unless the file has exactly the cells of a board of this size.
[[nodiscard]] Board read_mem(const PatternFile& file, Size size);

}  // namespace life
