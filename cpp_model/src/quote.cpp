#include "quote.hpp"

#include <fmt/format.h>

namespace life {

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 32;
  std::string shown;
  for (const char c : text) {
    if (shown.size() >= longest) {
      shown += "...";
      break;
    }
    const bool printable = c >= ' ' && c <= '~';
    shown +=
        printable ? std::string(1, c) : fmt::format("\\x{:02X}", static_cast<unsigned char>(c));
  }
  return '"' + shown + '"';
}

}  // namespace life
