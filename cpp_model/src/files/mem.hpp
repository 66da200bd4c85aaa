// Reads and writes the boards of the first MiSTer Life core: docs/spec/formats.md, ".MEM".
#pragma once

#include <string_view>

#include "life/files.hpp"

namespace life {

inline constexpr Size mem_board_size = default_board_size;

// Raw or run-length, for a file of this many bytes.
[[nodiscard]] FileKind mem_kind_of(std::size_t size);

// Whether the bytes add up to exactly the cells of mem_board_size.
[[nodiscard]] bool has_cells_of_mem(std::string_view file);

// Throws InputError unless the file has exactly the cells of a board of this size.
[[nodiscard]] Board read_mem(FileKind kind, std::string_view file, Size size);

}  // namespace life
