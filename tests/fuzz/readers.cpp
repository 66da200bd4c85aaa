// Every way of reading a file gives the same cells, they survive being written, and a refusal is
// one printable line.
#include <algorithm>
#include <optional>
#include <sstream>

#include "files/content.hpp"
#include "files/mem.hpp"
#include "fuzz/targets.hpp"
#include "life/error.hpp"
#include "life/files.hpp"

namespace life::test {
namespace {

// A few bytes can stand for a vast pattern. Past these it is only measured, to keep up the pace.
constexpr std::uint64_t most_cells_unpacked = 20'000;
constexpr int longest_side_unpacked = 4096;
constexpr std::int64_t longest_side_in_rle = std::int64_t{1} << 36;

constexpr Size small_board{150, 70};

void require_printable(std::string_view line) {
  require(!line.empty() && std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; }),
          "a message is one printable line");
}

// Nothing if the file is refused.
template <typename Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    auto result = read();
    std::ranges::for_each(result.notes, require_printable);
    return result;
  } catch (const InputError& error) {
    require_printable(error.what());
    return std::nullopt;
  }
}

bool same_shape(const Plane& plane, const Board& board) {
  const Box box = plane.live_box();
  const Box on_board = board.live_box();
  return plane ==
         Plane(board, {box.corner.x - on_board.corner.x, box.corner.y - on_board.corner.y});
}

template <typename Source>
PatternFile written_as(Format format, const Source& source) {
  std::ostringstream out;
  write_pattern(out, format, source);
  return {FileKind::rle, out.str()};
}

void check_on_a_board(const PatternFile& file, const UnboundedWorld& world, Size size) {
  const auto bounded = attempt([&] { return read_pattern(file, {size, {}, Edges::dead}); });
  if (!bounded) return;
  require(same_shape(world.plane, bounded->world.board), "a board gets the plane's cells");
  require(read_pattern(written_as(Format::rle, bounded->world)).world == bounded->world,
          "a saved board reads back the same");
}

void check_conversion(const PatternFile& file, const UnboundedWorld& world) {
  const Pattern pattern = read_for_conversion(file, {}, Space::plane);
  const UnboundedWorld converted = read_unbounded(written_as(Format::rle, pattern)).world;
  require(converted.rule == world.rule && converted.generation == world.generation,
          "conversion keeps the rule and the generation");
  require(converted.plane.live_box().size == pattern.summary.box.size &&
              converted.plane.population() == pattern.summary.population,
          "conversion keeps the cells");
  if (pattern.summary.population == 0) return;
  const Board rows = world.plane.cut(world.plane.live_box());
  const UnboundedReading plain = read_unbounded(written_as(Format::plaintext, pattern));
  require(same_shape(plain.world.plane, rows) && plain.world.rule == world.rule,
          "plaintext keeps the shape and the rule");
}

bool check_reading(const PatternFile& file, Size board = small_board) {
  const auto summary = attempt([&] { return summarise_pattern(file, {}, Space::plane); });
  attempt([&] { return summarise_pattern(file, {.rule = Rule{}, .invert = true}); });
  attempt([&] { return summarise_pattern(file, {}, Space::automatic); });
  if (!summary) return false;
  // A damaged JPEG has no right answer, and stb_image may give another each time.
  if (summary->format == Format::jpeg) return true;
  if (summary->format != Format::macrocell && summary->population > most_cells_unpacked)
    return true;

  const UnboundedWorld world = read_unbounded(file).world;
  const BoxSize size = world.plane.live_box().size;
  require(world.plane.population() == summary->population && size == summary->box.size,
          "the summary describes the cells");
  require(read_unbounded(written_as(Format::macrocell, world)).world == world,
          "a saved tree reads back the same");
  if (summary->population > most_cells_unpacked ||
      std::max(size.width, size.height) > longest_side_in_rle) {
    return true;
  }
  require(read_unbounded(written_as(Format::rle, world)).world == world,
          "a saved plane reads back the same");
  check_on_a_board(file, world, board);
  if (std::max(size.width, size.height) <= longest_side_unpacked) check_conversion(file, world);
  return true;
}

bool check_if(std::string_view bytes, std::optional<Format> format) {
  const PatternFile file{FileKind::rle, std::string(bytes)};
  return text_format_of(file) == format && check_reading(file);
}

}  // namespace

std::optional<Format> text_format_of(const PatternFile& file) {
  try {
    const Content content(file);
    if (content.bytes().data() != file.bytes.data() || is_image(content.format())) return {};
    return content.format();
  } catch (const InputError&) {
    return {};
  }
}

bool fuzz_rle(std::string_view bytes) { return check_if(bytes, Format::rle); }
bool fuzz_plaintext(std::string_view bytes) { return check_if(bytes, Format::plaintext); }
bool fuzz_macrocell(std::string_view bytes) { return check_if(bytes, Format::macrocell); }
bool fuzz_decoders(std::string_view bytes) { return check_if(bytes, std::nullopt); }

bool fuzz_life_text(std::string_view bytes) {
  return check_if(bytes, Format::life105) || check_if(bytes, Format::life106);
}

// Chance would never give the right number of cells, so dead ones are also added to make it up.
bool fuzz_mem(std::string_view bytes) {
  PatternFile file{FileKind::mem_run_length, std::string(bytes)};
  check_reading(file, mem_board_size);

  constexpr int longest_run = 128;
  int missing = mem_board_size.width * mem_board_size.height;
  for (const char run : bytes) missing -= (run & (longest_run - 1)) + 1;
  for (; missing > 0; missing -= longest_run) {
    file.bytes += static_cast<char>(std::min(missing, longest_run) - 1);
  }
  return check_reading(file, mem_board_size);
}

}  // namespace life::test
