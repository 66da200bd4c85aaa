#include "files/other_formats.hpp"

#include <fmt/format.h>

namespace life {
namespace {

bool is_utf16(std::string_view file) {
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF")) return true;
  // With no byte order mark, the first character of an RLE file still has a 0 beside it.
  using namespace std::string_view_literals;
  return file.starts_with("#\0"sv) || file.starts_with("x\0"sv) || file.starts_with("\0#"sv) ||
         file.starts_with("\0x"sv);
}

std::string other_pattern_format(std::string_view name) {
  return fmt::format("this is a {} file; convert it to RLE, for instance with Golly", name);
}

}  // namespace

std::optional<std::string> describe_binary_format(std::string_view file) {
  if (file.empty()) return "the file is empty";
  if (file.starts_with("\x1F\x8B")) return "this is a gzip file; unpack it first";
  if (file.starts_with("PK\x03\x04")) return "this is a zip archive; unpack it first";
  if (file.starts_with("\x89PNG")) return "this is a PNG picture, not a pattern file";
  if (is_utf16(file)) return "this is UTF-16 text; save it as UTF-8 or ASCII";
  return std::nullopt;
}

std::optional<std::string> describe_text_format(std::string_view line) {
  if (line.starts_with("[M2]")) return other_pattern_format("macrocell");
  if (line.starts_with("#Life 1.05")) return other_pattern_format("Life 1.05");
  if (line.starts_with("#Life 1.06")) return other_pattern_format("Life 1.06");
  if (line.starts_with('<')) return "this looks like an HTML page; download the raw pattern file";
  const bool row_of_cells = !line.empty() && line.find_first_not_of(".O* \t") == line.npos;
  if (line.starts_with('!') || row_of_cells) {
    return "this looks like plaintext, whose comments must start with ! and not with #";
  }
  return std::nullopt;
}

}  // namespace life
