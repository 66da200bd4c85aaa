// What formats are called, and what a file's name says of its format.
#include <algorithm>
#include <array>
#include <string>

#include "ascii.hpp"
#include "files/mem.hpp"
#include "life/error.hpp"
#include "life/files.hpp"

namespace life {
namespace {

std::string name_in_lower_case(std::string_view name) {
  std::string lower(name);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string unpacked_name(std::string_view name) {
  return name_in_lower_case(name.substr(0, name.size() - (is_named_gzip(name) ? 3 : 0)));
}

}  // namespace

std::string_view to_string(Format format) {
  constexpr std::array<std::string_view, 10> names{
      "RLE", "Life 1.05", "Life 1.06", "plaintext", "macrocell",
      "MEM", "PNG",       "JPEG",      "GIF",       "BMP"};
  return names.at(static_cast<std::size_t>(format));
}

bool is_named_gzip(std::string_view name) { return name_in_lower_case(name).ends_with(".gz"); }

FileKind kind_of_file(std::string_view name, std::size_t size) {
  return unpacked_name(name).ends_with(".mem") ? mem_kind_of(size) : FileKind::rle;
}

Format format_to_write(std::string_view name) {
  const std::string lower = unpacked_name(name);
  if (lower.ends_with(".rle")) return Format::rle;
  if (lower.ends_with(".lif") || lower.ends_with(".life")) return Format::life106;
  if (lower.ends_with(".cells")) return Format::plaintext;
  if (lower.ends_with(".mem")) return Format::mem;
  if (lower.ends_with(".png")) return Format::png;
  throw InputError(Cause::format, "", "the name must end in .rle, .lif, .cells, .mem or .png");
}

}  // namespace life
