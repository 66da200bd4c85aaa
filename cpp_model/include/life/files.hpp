// Reads and writes pattern files, as docs/spec/formats.md describes them.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "life/world.hpp"

namespace life {

// What a gzip file may unpack to. It also bounds the cells of a pattern that is larger than any
// board, in any format but macrocell. There each 64 cells of a row count as 8 bytes if any is
// alive.
inline constexpr std::uint64_t max_unpacked_bytes = std::uint64_t{64} << 20;

// The values are those of the core's load_kind_i. `rle` is any file that is told by its content.
enum class FileKind : std::uint8_t { rle, mem_raw, mem_run_length };

struct PatternFile {
  FileKind kind = FileKind::rle;
  std::string bytes;
};

// Tells the kind from the name's extension, before any .gz, and the number of bytes.
[[nodiscard]] FileKind kind_of_file(std::string_view name, std::size_t size);

enum class Format : std::uint8_t {
  rle,
  life105,
  life106,
  plaintext,
  macrocell,
  mem,
  png,
  jpeg,
  gif,
  bmp
};

// "RLE", "Life 1.05", "plaintext" and so on.
[[nodiscard]] std::string_view to_string(Format format);
[[nodiscard]] bool is_image(Format format);

// By its content. Throws InputError for a broken gzip file, and for some formats that are not read.
[[nodiscard]] Format format_of(const PatternFile& file);

// One line each, for the user.
using Notes = std::vector<std::string>;

// What the user chose in place of what the file says.
struct Overrides {
  std::optional<Size> board{};
  std::optional<Rule> rule{};
  std::optional<Edges> edges{};
  bool invert = false;  // an image's light pixels are alive; any other file's board is inverted
};

// A pattern's name, author and remarks, as whole lines of RLE: "#N Glider\n#C The smallest.\n".
using Comments = std::string;

// Every function that reads throws InputError.

template <typename Cells>
struct ReadingOf {
  Cells world;
  Notes notes;
  Format format = Format::rle;
  std::optional<Grid> grid{};  // the one that the file names, whatever the user chose
  Comments comments{};
  Point board_corner{};  // the cell of `world` that read_pattern() puts at the top left
};
using Reading = ReadingOf<World>;
using UnboundedReading = ReadingOf<UnboundedWorld>;
using AnyReading = ReadingOf<AnyWorld>;

// Where a pattern goes. `automatic` is a board for a .mem file, for a grid with two sides and for
// overrides with a board or edges. For any other file it is the plane, as in Golly.
enum class Space : std::uint8_t { board, plane, automatic };

[[nodiscard]] AnyReading read_any(const PatternFile& file, const Overrides& overrides = {},
                                  Space space = Space::automatic);

// Chooses a board unless one is given, and places the pattern on it.
[[nodiscard]] Reading read_pattern(const PatternFile& file, const Overrides& overrides = {});

// In Golly's coordinates. The file's grid, and the board and edges of `overrides`, are ignored.
[[nodiscard]] UnboundedReading read_unbounded(const PatternFile& file,
                                              const Overrides& overrides = {});

struct PatternSummary {
  Format format = Format::rle;
  bool gzipped = false;
  Rule rule{};
  std::optional<Grid> grid{};  // the user's, or else the file's
  std::uint64_t generation = 0;
  Box box{};  // of the live cells, in Golly's coordinates
  std::uint64_t population = 0;
  Notes notes{};
  Edges edges = Edges::none;
};

// Checks the whole file, but makes no board for it.
[[nodiscard]] PatternSummary summarise_pattern(const PatternFile& file,
                                               const Overrides& overrides = {},
                                               Space space = Space::board);

// A file's contents with no board chosen for them, on their way to another format.
struct Pattern {
  PatternSummary summary;
  std::variant<Plane, Board> cells;  // whichever is smaller; a board covers just summary.box
  Comments comments;
};

[[nodiscard]] Pattern read_for_conversion(const PatternFile& file, const Overrides& overrides = {},
                                          Space space = Space::board);

// ".rle, .lif" and so on, for messages.
[[nodiscard]] std::string written_extensions();
// The format that a name's extension asks for, before any .gz. Throws InputError unless it is one
// that is written.
[[nodiscard]] Format format_to_write(std::string_view name);
[[nodiscard]] bool is_named_gzip(std::string_view name);

// The notes say what the format left out. If it cannot hold the cells, these throw InputError
// before they write anything.
Notes write_pattern(std::ostream& out, Format format, const AnyWorld& world,
                    std::string_view comments = {});
Notes write_pattern(std::ostream& out, Format format, const World& world);
Notes write_pattern(std::ostream& out, Format format, const UnboundedWorld& world);
Notes write_pattern(std::ostream& out, Format format, const Pattern& pattern);

// Keeps position, generation and rule, and the grid unless the edges are open.
void write_rle(std::ostream& out, const World& world);
// In Golly's coordinates.
void write_life106(std::ostream& out, const Board& board);

}  // namespace life
