#include "files/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "ascii.hpp"
#include "files/mem.hpp"
#include "life/error.hpp"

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

const FileFormat& file_format(Format id) {
  const auto found = std::ranges::find(file_formats, id, &FileFormat::id);
  if (found == file_formats.end()) throw std::logic_error("a format is missing from the table");
  return **found;
}

std::optional<Format> recognise(std::string_view file, Encoding encoding) {
  for (const FileFormat* format : file_formats) {
    if (format->encoding == encoding && format->matches && format->matches(file)) return format->id;
  }
  return std::nullopt;
}

std::string_view to_string(Format format) { return file_format(format).name; }

bool is_image(Format format) { return file_format(format).encoding == Encoding::image; }

bool is_named_gzip(std::string_view name) { return name_in_lower_case(name).ends_with(".gz"); }

FileKind kind_of_file(std::string_view name, std::size_t size) {
  return unpacked_name(name).ends_with(".mem") ? mem_kind_of(size) : FileKind::rle;
}

std::string written_extensions() {
  std::vector<std::string_view> all;
  for (const FileFormat* format : file_formats) {
    if (format->write) all.push_back(format->extensions.front());
  }
  return fmt::format("{} or {}", fmt::join(all.begin(), all.end() - 1, ", "), all.back());
}

Format format_to_write(std::string_view name) {
  const std::string lower = unpacked_name(name);
  for (const FileFormat* format : file_formats) {
    for (const std::string_view extension : format->extensions) {
      if (!extension.empty() && lower.ends_with(extension)) return format->id;
    }
  }
  throw InputError(Cause::format, "", "the name must end in " + written_extensions());
}

}  // namespace life
