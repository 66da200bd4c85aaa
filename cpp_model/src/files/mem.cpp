#include "files/mem.hpp"

#include <fmt/format.h>

#include "files/other_formats.hpp"
#include "life/error.hpp"

namespace life {
namespace {

struct MemRun {
  bool alive = false;
  int length = 0;
};

MemRun decode(FileKind kind, unsigned char byte) {
  if (kind == FileKind::mem_raw) return {(byte & 1U) != 0, 1};
  return {(byte & 0x80U) != 0, (byte & 0x7F) + 1};
}

[[noreturn]] void refuse(const PatternFile& file, std::size_t bytes_read,
                         const std::string& detail) {
  if (const auto other = describe_binary_format(file.bytes)) {
    throw InputError(Cause::format, "", *other);
  }
  throw InputError(Cause::format, fmt::format("byte {}", bytes_read), detail);
}

}  // namespace

Board read_mem(const PatternFile& file, Size size) {
  Board board(size);
  const std::int64_t cells = std::int64_t{size.width} * size.height;
  std::int64_t next_cell = 0;
  for (std::size_t i = 0; i < file.bytes.size(); ++i) {
    const MemRun run = decode(file.kind, file.bytes[i]);
    const std::int64_t end = next_cell + run.length;
    if (end > cells) {
      refuse(file, i + 1,
             fmt::format("the file has more than the {} cells of a {} .mem board", cells,
                         to_string(size)));
    }
    for (std::int64_t cell = next_cell; run.alive && cell < end; ++cell) {
      board.set(cell % size.width, cell / size.width, true);
    }
    next_cell = end;
  }
  if (next_cell < cells) {
    refuse(file, file.bytes.size(),
           fmt::format("the file ends after {} of the {} cells of a {} .mem board", next_cell,
                       cells, to_string(size)));
  }
  return board;
}

}  // namespace life
