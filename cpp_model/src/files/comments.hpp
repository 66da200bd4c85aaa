// A pattern's name, author and remarks, in each text format: docs/spec/formats.md, "Comments".
#pragma once

#include <ostream>
#include <string_view>

#include "life/files.hpp"

namespace life {

[[nodiscard]] Comments read_comments(std::string_view file, Format format);

// As lines of Life 1.06 or of plaintext.
void put_comments(std::ostream& out, std::string_view comments, Format format);

}  // namespace life
