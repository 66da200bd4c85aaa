// Turns any pattern file into one that the core's own loader takes.
#pragma once

#include "life/files.hpp"

namespace life::app {

struct CardFile {
  PatternFile file;  // RLE or run-length .mem
  Notes notes;
};

// `overrides.board` is the core's board, and adds no grid. Throws InputError.
[[nodiscard]] CardFile make_card_file(const PatternFile& source, Overrides overrides);

}  // namespace life::app
