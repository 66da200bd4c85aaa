// The window's own page of keys, which follows the core's.
#pragma once

#include <string_view>

#include "life/core/raster.hpp"
#include "life/core/theme.hpp"

namespace life::sim {

struct HelpLine {
  std::string_view meaning;
  std::string_view keys{};  // none in a heading
};

// In place of the core's help, which may take the whole picture. life_classic has none.
void draw_help_page(Picture& picture, bool classic, const ThemeColours& colours);

}  // namespace life::sim
