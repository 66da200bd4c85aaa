// Text files that may be too large to hold in memory.
#pragma once

#include <filesystem>
#include <functional>
#include <ostream>

namespace life::sim {

// Replaces `file`, whole or not at all, by what `write` puts out. `poll` is called for each block
// of text, and may throw to abandon the file.
void write_streamed(const std::filesystem::path& file,
                    const std::function<void(std::ostream&)>& write,
                    const std::function<void()>& poll);

}  // namespace life::sim
