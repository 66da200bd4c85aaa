// The colours of docs/spec/picture.md, "Themes".
#pragma once

#include "life/core/raster.hpp"
#include "life/core/settings.hpp"

namespace life {

struct ThemeColours {
  Colour live;
  Colour dead;
  Colour border;
  Colour outside;
  Colour cursor;
  Colour ghost;
  Colour backdrop;
  Colour text;
  Colour label;
  Colour alert;
};

[[nodiscard]] const ThemeColours& colours_of(Theme theme);

}  // namespace life
