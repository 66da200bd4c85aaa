// docs/spec/formats.md, "Recognising a file": gzip, wide text, and boards without a name.
#include "files/samples.hpp"
#include "support/cases.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

const std::string glider_text = "x = 3, y = 3\nbo$2bo$3o!\n";

Cells shape_in(std::string_view bytes) { return shape_of(read_pattern(rle(bytes)).world.board); }

std::string widened(std::string_view text, std::size_t width, bool big_endian) {
  std::string wide(width * (text.size() + 1), '\0');
  const std::size_t low = big_endian ? width - 1 : 0;
  wide[low] = '\xFF';
  wide[big_endian ? low - 1 : 1] = '\xFE';
  for (std::size_t i = 0; i < text.size(); ++i) wide[width * (i + 1) + low] = text[i];
  return wide;
}

TEST(Wrapping, GzipAndWideTextLeaveEveryCaseAsItIs) {
  for (const Case& row : all_cases()) {
    const std::string bytes = read_file(row.path);
    if (row.cause != Cause::none) continue;
    EXPECT_EQ(shape_in(gzipped(bytes)), row.cells) << row.path;
    if (bytes[0] == '\x1F' || bytes[0] == '\xEF') continue;
    for (const bool big_endian : {false, true}) {
      EXPECT_EQ(shape_in(widened(bytes, 2, big_endian)), row.cells) << row.path;
      EXPECT_EQ(shape_in(widened(bytes, 4, big_endian)), row.cells) << row.path;
    }
  }
}

TEST(Wrapping, WideTextThatCannotBeReadIsNamed) {
  EXPECT_TRUE(is_refused(widened(".O\n", 2, false).substr(2), Cause::format, "UTF-16"));
  EXPECT_TRUE(is_refused(widened(glider_text, 2, false) + "x", Cause::format, "UTF-16"));
}

TEST(Gzip, MayHaveSeveralMembersAndPadding) {
  EXPECT_EQ(shape_in(gzipped("bo$2b") + gzipped("o$3o!") + std::string(9, '\0')), glider_cells);
  EXPECT_TRUE(is_refused(gzipped(glider_text) + "more", Cause::gzip, "other bytes"));
}

TEST(Gzip, ACutOrCorruptFileIsRefused) {
  std::string packed = gzipped(glider_text);
  for (std::size_t size = 2; size < packed.size(); ++size) {
    EXPECT_TRUE(is_refused(packed.substr(0, size), Cause::gzip, "cut short")) << size;
  }
  packed[packed.size() - 5] ^= 1;  // in the checksum
  EXPECT_TRUE(is_refused(packed, Cause::gzip, "corrupt"));
}

TEST(Gzip, MayBeFourDeep) {
  const std::string packed = gzipped(gzipped(gzipped(gzipped(glider_text))));
  EXPECT_EQ(shape_in(packed), glider_cells);
  EXPECT_TRUE(is_refused(gzipped(packed), Cause::gzip, "4 times"));
}

TEST(Gzip, ABombIsRefused) {
  const std::string mebibyte = gzipped(std::string(1 << 20, ' '));
  std::string padding;
  for (int i = 0; i < 63; ++i) padding += mebibyte;
  EXPECT_EQ(shape_in(gzipped(glider_text) + padding), glider_cells);
  const std::string bomb = gzipped(glider_text) + padding + mebibyte;
  EXPECT_TRUE(is_refused(bomb, Cause::too_large, "64 MiB"));
  EXPECT_TRUE(is_refused(gzipped(bomb), Cause::too_large, "64 MiB"));
}

TEST(MemFiles, AreReadPackedOrWithoutAName) {
  const World world = world_from_rle(glider_text);
  std::string raw(2200 * 1125, '\0');
  for (const Point cell : live_cells(world.board)) raw[cell.y * 2200 + cell.x] = 1;
  for (const std::string& bytes : {raw, written(Format::mem, world)}) {
    const std::string packed = gzipped(bytes);
    EXPECT_EQ(read_pattern({kind_of_file("a.MEM.gz", packed.size()), packed}).world, world);
    EXPECT_EQ(read_pattern(rle(bytes)).world, world);
  }
  EXPECT_EQ(kind_of_file("a.MEM.gz", 9), FileKind::mem_run_length);
}

TEST(MemFiles, MayStartAsGzipDoes) {
  World world{Board(default_board_size)};
  world.board.set_run(32, 0, 12);
  const std::string bytes = written(Format::mem, world);
  ASSERT_TRUE(bytes.starts_with("\x1F\x8B"));
  for (const FileKind kind : {FileKind::mem_run_length, FileKind::rle}) {
    EXPECT_EQ(read_pattern({kind, bytes}).world, world);
    EXPECT_EQ(read_pattern({kind, gzipped(bytes)}).world, world);
  }
}

TEST(TornSave, GivesItsSpare) {
  const std::string text = "CXRLE Pos=0,0 Gen=0\nx = 3, y = 3\nbo$2bo$3o!\n";
  const std::string torn = "[" + text.substr(0, 36) + "9o$!\n\n";
  EXPECT_EQ(unbounded_cells(torn + '\x1A' + text), glider_cells);
  EXPECT_TRUE(is_refused(torn, Cause::format, "cut short"));
}

}  // namespace
}  // namespace life::test
