// The colours of docs/spec/picture.md, "Themes".
#pragma once

#include "life/core/raster.hpp"
#include "life/core/settings.hpp"

namespace life {

struct ThemeColours {
  Colour born;
  Colour live;
  Colour trail;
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

// `part` / `whole` of the way from one colour to the other, with red, green and blue rounded down.
[[nodiscard]] Colour blend(Colour from, Colour to, unsigned part, unsigned whole);

}  // namespace life
