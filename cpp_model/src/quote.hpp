// Makes text from a file safe to show in a message.
#pragma once

#include <string>
#include <string_view>

namespace life {

// In double quotes, cut if it is long, with every byte outside printable ASCII as \xNN.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace life
