#include "output/text.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace life::sim {
namespace {

// The bytes in the first character of `text`, or 0 if that is a control or is not UTF-8.
int printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;

  std::array<char, 4> code{};  // room for one character, so iconv stops after it
  char* from = const_cast<char*>(text.data());
  char* to = code.data();
  std::size_t unread = text.size();
  std::size_t room = code.size();
  iconv_t converter = iconv_open("UTF-32LE", "UTF-8");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  const bool is_control = text < "\u00A0";
  return is_control ? 0 : static_cast<int>(text.size() - unread);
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
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace life::sim
