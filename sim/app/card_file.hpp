// Turns any pattern file into one that a core's own loader takes.
#pragma once

#include <cstdint>

#include "life/files.hpp"

namespace life::app {

enum class Core : std::uint8_t { life, life_xl };

// "Life" or "LifeXL", which is also its folder in a card's games/.
[[nodiscard]] std::string name_of(Core core);

struct CardFile {
  PatternFile file;  // RLE or run-length .mem
  Notes notes;
};

// `overrides.board` is the board of Life, and adds no grid. Throws InputError.
[[nodiscard]] CardFile make_card_file(const PatternFile& source, Overrides overrides, Core core);

}  // namespace life::app
