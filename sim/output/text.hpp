// Text for people to read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace life::sim {

// One line of valid UTF-8 that cannot steer a terminal: other bytes are spelt out, as in \x1B.
[[nodiscard]] std::string printable(std::string_view text);

// One printable word that a shell reads back as `text`.
[[nodiscard]] std::string shell_quoted(std::string_view text);

// "1,234,567", whatever the locale.
[[nodiscard]] std::string with_commas(std::uint64_t number);

// "1 frame" or "1,200 frames".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace life::sim
