#include "output/fst.hpp"

#include <cstdint>
#include <fstream>

namespace life::sim {

// The file is a row of blocks. Each has a type byte, then a big-endian length that counts its own
// eight bytes. The signals' names have a block whose type tells their compression.
bool is_whole_fst(const std::filesystem::path& file) {
  constexpr int names_gzip = 4;
  constexpr int names_lz4 = 6;
  constexpr int names_lz4_twice = 7;

  std::ifstream in(file, std::ios::binary);
  const std::uintmax_t size = std::filesystem::file_size(file);
  bool has_names = false;
  for (std::uintmax_t place = 0; place < size;) {
    const int type = in.seekg(static_cast<std::streamoff>(place)).get();
    has_names |= type == names_gzip || type == names_lz4 || type == names_lz4_twice;
    std::uint64_t length = 0;
    for (int i = 0; i < 8; ++i) length = length << 8 | static_cast<std::uint8_t>(in.get());
    if (!in || length < 8 || length >= size - place) return false;
    place += 1 + length;
  }
  return has_names;
}

}  // namespace life::sim
