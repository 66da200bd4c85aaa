// Paints docs/spec/picture.md, "Help".
#pragma once

#include "life/core/theme.hpp"

namespace life {

void paint_help(const ThemeColours& colours, Picture& picture);

}  // namespace life
