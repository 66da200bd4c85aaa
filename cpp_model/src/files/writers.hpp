// A writer for each format: docs/formats.md, "Writing". None checks that the cells fit.
#pragma once

#include <ostream>

#include "files/sheet.hpp"

namespace life {

void put_rle(std::ostream& out, const Sheet& sheet);
void put_life106(std::ostream& out, const Sheet& sheet);
void put_plaintext(std::ostream& out, const Sheet& sheet);
// These two hold every cell of `frame`.
void put_mem(std::ostream& out, const Sheet& sheet, Box frame);
void put_png(std::ostream& out, const Sheet& sheet, Box frame);

}  // namespace life
