#include "files/other_formats.hpp"

#include <fmt/format.h>

namespace life {
namespace {

// With no byte order mark, ASCII characters still have a 0 beside them.
bool is_utf16(std::string_view file) {
  if (file.size() < 4) return false;
  const auto is_ascii_in = [&](int low, int high) {
    return file[low] != 0 && file[high] == 0 && file[low + 2] != 0 && file[high + 2] == 0;
  };
  return is_ascii_in(0, 1) || is_ascii_in(1, 0);
}

std::string misplaced_first_line(std::string_view name) {
  return fmt::format("this line starts a {} file, so nothing may come before it", name);
}

}  // namespace

std::optional<std::string> describe_binary_format(std::string_view file) {
  using namespace std::string_view_literals;
  if (file.empty()) return "the file is empty";
  if (file.starts_with("PK\x03\x04")) return "this is a zip archive; unpack it first";
  if (file.starts_with("#MCell")) return "this is an MCell file; Golly can save it as RLE";
  if (file.starts_with("{\\rtf")) return "this is rich text; save it as plain text";
  if (file.starts_with("RIFF") || file.starts_with("II*") || file.starts_with("MM\0*"sv)) {
    return "this looks like a WebP or TIFF picture; save it as PNG";
  }
  if (is_utf16(file)) return "this is UTF-16 text with no byte order mark; save it as UTF-8";
  return std::nullopt;
}

std::optional<std::string> describe_text_format(std::string_view line) {
  if (line.starts_with("[M2]")) return misplaced_first_line("macrocell");
  if (line.starts_with("#Life 1.05")) return misplaced_first_line("Life 1.05");
  if (line.starts_with("#Life 1.06")) return misplaced_first_line("Life 1.06");
  if (line.starts_with('<')) return "this looks like an HTML page; download the raw pattern file";
  const bool row_of_cells = !line.empty() && line.find_first_not_of(".O* \t") == line.npos;
  if (line.starts_with('!') || row_of_cells) {
    return "this looks like plaintext, whose comments must start with ! and not with #";
  }
  return std::nullopt;
}

}  // namespace life
