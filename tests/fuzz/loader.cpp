// The hardware loader gives exactly what the model's does. It also gives what `life` reads, except
// as docs/spec/formats.md lists under "Where the core differs".
#include <Vchip_loader.h>
#include <Vxl_loader.h>

#include <regex>

#include "fuzz/hardware_loader.hpp"
#include "fuzz/targets.hpp"

namespace life::test {
namespace {

constexpr Size chip_board{40, 24};
constexpr Size xl_board{64, 9};
constexpr int most_cells = 512 * 256;

// Unlike the defaults, so that it shows what a load leaves alone.
World old_world(Size size) { return {Board(size), Rule(1, 1), Edges::dead, 7}; }

template <typename Hardware, typename Reader>
std::optional<LoadOutcome> compare(Hardware& hardware, World& world, const PatternFile& file,
                                   Reader read) {
  World expected = world;
  const std::optional<LoadOutcome> outcome = hardware.load_into(world, file, most_cells);
  if (!outcome) return outcome;
  const LoadOutcome wanted = read(expected);
  require(outcome->fault == wanted.fault && outcome->in_header == wanted.in_header,
          "loader and model give the same cause, in the same part of the file");
  require(world == expected, "loader and model give the same world");
  return outcome;
}

bool is_plain_text(const PatternFile& file) {
  const std::optional<Format> format = text_format_of(file);
  return format == Format::rle || format == Format::plaintext;
}

bool is_a_listed_difference(const PatternFile& file, Cause fault, const Reading& reading) {
  // `life` centres what does not fit, and knows more kinds of row and more spellings of a rule.
  if (fault == Cause::too_large) return true;
  const bool has_plain_rule =
      reading.world.rule.family() != Family::table && !name_of(reading.world.rule);
  const auto has = [&](const char* pattern) {
    return std::regex_search(file.bytes, std::regex(pattern, std::regex::icase));
  };
  if (reading.format == Format::plaintext && fault == Cause::format) return has("[0-9o \t]|@!");
  if (has("y[ \t]*=[^\r\n]*[$!]")) return true;  // cells on the header's line
  if (fault == Cause::rule) return !has_plain_rule || has("y[ \t]*($|[:\r\n])|p[ \t]*e[ \t]*r");
  return fault == Cause::topology && reading.grid && reading.grid->size != chip_board;
}

void compare_with_the_program(const PatternFile& file, Cause fault, const World& loaded) {
  std::optional<Reading> reading;
  try {
    reading = read_pattern(file, {.board = chip_board});
  } catch (const InputError&) {
    require(fault != Cause::none, "the loader refuses what `life` refuses");
    return;
  }
  if (fault != Cause::none) {
    require(is_a_listed_difference(file, fault, *reading), "the loader takes what `life` takes");
    return;
  }
  if (!reading->grid) reading->world.edges = Edges::open;
  require(reading->world == loaded, "the loader and `life` give the same world");
}

}  // namespace

bool fuzz_loader(std::string_view bytes) {
  static HardwareLoader<Vchip_loader> on_chip(chip_board, 10);
  static HardwareLoader<Vxl_loader> xl(xl_board, 64);

  // No text starts with the code of either kind of .MEM.
  PatternFile file{FileKind::rle, std::string(bytes)};
  if (bytes.starts_with('\1') || bytes.starts_with('\2')) {
    file = {static_cast<FileKind>(bytes[0]), std::string(bytes.substr(1))};
  }

  World world = old_world(chip_board);
  const Cause fault =
      compare(on_chip, world, file, [&](World& into) { return load_into(into, file); })->fault;
  if (file.kind != FileKind::rle) return fault == Cause::none;
  if (is_plain_text(file)) compare_with_the_program(file, fault, world);

  world = old_world(xl_board);
  compare(xl, world, file, [&](World& into) { return load_into_xl(into, file, xl_board); });
  return fault == Cause::none;
}

}  // namespace life::test
