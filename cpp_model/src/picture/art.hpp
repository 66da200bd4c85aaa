// The files of art/, which the build embeds.
#pragma once

#include <string_view>
#include <vector>

namespace life {

[[nodiscard]] std::vector<std::string_view> font_lines();
[[nodiscard]] std::vector<std::string_view> help_lines();

}  // namespace life
