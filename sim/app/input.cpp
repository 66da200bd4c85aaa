#include "app/input.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include "app/options.hpp"
#include "output/pattern_file.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

void check_size(const fs::path& file, std::uintmax_t bytes) {
  if (bytes <= sim::max_file_bytes) return;
  throw Refusal(fmt::format("{}: too large: a pattern file is at most {} MiB", file.string(),
                            sim::max_file_bytes >> 20));
}

[[noreturn]] void fail(const fs::path& file) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), file.string() + ": cannot read");
}

}  // namespace

PatternFile read_input(const fs::path& file) {
  const bool is_standard_input = file == standard_stream;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      is_standard_input ? nullptr : std::fopen(file.c_str(), "rb"), std::fclose);
  std::FILE* const in = is_standard_input ? stdin : opened.get();
  if (in == nullptr) fail(file);

  std::string bytes;
  if (opened && fs::is_regular_file(file)) {
    check_size(file, fs::file_size(file));
    bytes.reserve(fs::file_size(file));
  }
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), in)) {
    check_size(file, bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  if (std::ferror(in) != 0) fail(file);
  const FileKind kind = kind_of_file(file.string(), bytes.size());
  return {kind, std::move(bytes)};
}

}  // namespace life::app
