// Unpacks gzip files: docs/spec/formats.md, "Recognising a file".
#pragma once

#include <string>
#include <string_view>

namespace life {

[[nodiscard]] constexpr bool is_gzip(std::string_view file) { return file.starts_with("\x1F\x8B"); }

// Throws InputError if the file is cut or corrupt, or holds more than `most_bytes`.
[[nodiscard]] std::string gunzip(std::string_view file, std::size_t most_bytes);

}  // namespace life
