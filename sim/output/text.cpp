#include "output/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>

namespace life::sim {
namespace {

// The bytes in the first character of `text`, or 0 if that is a control or is not UTF-8.
int printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;

  const int length = std::countl_one(lead);
  if (length < 2 || length > 4 || text.size() < static_cast<std::size_t>(length)) return 0;
  char32_t code = lead & (0x7F >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3F);
  }
  // Below these, a code has a shorter spelling or is one of the controls 0x80 to 0x9F.
  constexpr std::array<char32_t, 3> lowest{0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= lowest[length - 2] && code <= 0x10FFFF && !surrogate ? length : 0;
}

bool needs_no_quotes(unsigned char byte) {
  return std::isalnum(byte) != 0 || std::string_view("%+,-./:@_").find(byte) != std::string::npos;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const int length = printable_length(text);
    if (length == 0) result += fmt::format("\\x{:02X}", static_cast<unsigned char>(text.front()));
    result += text.substr(0, length);
    text.remove_prefix(std::max(length, 1));
  }
  return result;
}

std::string shell_quoted(std::string_view text) {
  if (!text.empty() && std::all_of(text.begin(), text.end(), needs_no_quotes)) {
    return std::string(text);
  }
  // Only $'...' can spell out a byte, but not every sh has it, so it is kept for that case.
  const bool spell_out = printable(text) != text;
  std::string inside;
  for (const char byte : text) {
    if (spell_out && (byte == '\\' || byte == '\'')) inside += '\\';
    if (!spell_out && byte == '\'') inside += "'\\'";
    inside += byte;
  }
  return fmt::format("{}'{}'", spell_out ? "$" : "", printable(inside));
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace life::sim
