// Writes pattern files, which may be too large to hold in memory, and only ones that `life` reads.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>
#include <string>

#include "life/files.hpp"

namespace life::sim {

// The largest pattern file that is read, and so the largest that is written.
inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} << 20;

using PatternWriter = std::function<Notes(std::ostream&, Format)>;
// Called for each block of the file. It may throw to abandon the file.
using Poll = std::function<void()>;

// Replaces `file`, whole or not at all, in the format of its name, packed if that ends in .gz.
// Throws InputError if the pattern is too large for that.
Notes write_pattern_file(const std::filesystem::path& file, const PatternWriter& write,
                         const Poll& poll);

// The same bytes, for a pipe.
[[nodiscard]] std::string rle_text(const PatternWriter& write, const Poll& poll);

// Keeps a world in a new file, STEM-0001.rle or the next free one, and gives its name. Where RLE
// will not do, the file is a macrocell or a PNG.
std::filesystem::path keep_world(const std::filesystem::path& stem, const AnyWorld& world,
                                 std::string_view comments, const Poll& poll);

}  // namespace life::sim
