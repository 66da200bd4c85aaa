// Reads and writes pattern files, as docs/formats.md describes them.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "life/world.hpp"

namespace life {

// The values are those of the core's load_kind_i. `rle` is any text, so plaintext too.
enum class FileKind : std::uint8_t { rle, mem_raw, mem_run_length };

struct PatternFile {
  FileKind kind = FileKind::rle;
  std::string bytes;
};

// Tells the kind from the name's extension and the number of bytes.
[[nodiscard]] FileKind kind_of_file(std::string_view name, std::size_t size);

// What the user chose in place of what the file says.
struct Overrides {
  std::optional<Size> board;
  std::optional<Rule> rule;
  std::optional<Edges> edges;
};

struct Reading {
  World world;
  std::vector<std::string> notes;  // one line each, for the user
};

// Chooses a board unless one is given, and places the pattern on it. Throws InputError.
[[nodiscard]] Reading read_pattern(const PatternFile& file, const Overrides& overrides = {});

// Keeps position, generation, rule and grid.
void write_rle(std::ostream& out, const World& world);
// In Golly's coordinates.
void write_life106(std::ostream& out, const Board& board);

}  // namespace life
