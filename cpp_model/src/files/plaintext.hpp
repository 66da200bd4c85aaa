// LifeWiki's .cells files, and their kin: docs/spec/formats.md, "Plaintext".
#pragma once

#include "files/placement.hpp"

namespace life {

// The cells are counted from the first one. Throws InputError for the first fault in reading order.
void send_plaintext_cells(TextCursor rows, Spellings spellings, Room room, CellSink& sink);

}  // namespace life
