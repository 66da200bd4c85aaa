#include "files/gzip.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <new>

#include "life/error.hpp"
#include "life/files.hpp"

namespace life {

std::string gunzip(std::string_view file, std::size_t most_bytes) {
  constexpr int with_gzip_wrapper = 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + with_gzip_wrapper) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);

  // Growing by steps would hold two copies at once.
  constexpr std::size_t best_ratio_of_deflate = 1032;
  std::string unpacked;
  unpacked.reserve(std::min(most_bytes, file.size() * best_ratio_of_deflate));

  std::string_view rest = file;
  const auto refuse = [&](const std::string& detail) {
    throw InputError(Cause::gzip, fmt::format("byte {}", file.size() - rest.size()), detail);
  };
  std::array<char, 1 << 16> block{};
  while (true) {
    const uInt offered = std::min<std::size_t>(rest.size(), std::numeric_limits<uInt>::max());
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(rest.data()));
    stream.avail_in = offered;
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    rest.remove_prefix(offered - stream.avail_in);

    const std::size_t made = block.size() - stream.avail_out;
    if (unpacked.size() + made > most_bytes) {
      throw InputError(
          Cause::too_large, "",
          fmt::format("a gzip file may unpack to at most {} MiB", max_unpacked_bytes >> 20));
    }
    unpacked.append(block.data(), made);

    if (status == Z_OK) continue;
    if (status == Z_BUF_ERROR) refuse("the file is cut short");
    if (status != Z_STREAM_END) {
      refuse(fmt::format("the file is corrupt ({})", stream.msg ? stream.msg : zError(status)));
    }
    // As gzip itself does, take further members, and zeros that pad the file to a block.
    if (rest.find_first_not_of('\0') == std::string_view::npos) return unpacked;
    if (!is_gzip(rest)) refuse("other bytes follow the packed data");
    inflateReset(&stream);
  }
}

}  // namespace life
