// The files of art/, which the build embeds.
#pragma once

#include <string_view>
#include <vector>

#include "life/core/text_box.hpp"

namespace life {

[[nodiscard]] std::vector<std::string_view> large_font_lines();
[[nodiscard]] std::vector<std::string_view> small_font_lines();
[[nodiscard]] std::vector<std::string_view> help_lines(TextWidth width);

}  // namespace life
