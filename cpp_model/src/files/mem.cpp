#include "files/mem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/other_formats.hpp"
#include "files/writers.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr std::size_t mem_board_cells = std::size_t{mem_board_size.width} * mem_board_size.height;

struct MemRun {
  bool alive = false;
  int length = 0;
};

MemRun decode(FileKind kind, unsigned char byte) {
  if (kind == FileKind::mem_raw) return {(byte & 1U) != 0, 1};
  return {(byte & 0x80U) != 0, (byte & 0x7F) + 1};
}

[[noreturn]] void refuse(std::string_view file, std::size_t bytes_read, const std::string& detail) {
  if (const auto other = describe_binary_format(file)) {
    throw InputError(Cause::format, "", *other);
  }
  throw InputError(Cause::format, fmt::format("byte {}", bytes_read), detail);
}

}  // namespace

FileKind mem_kind_of(std::size_t size) {
  return size == mem_board_cells ? FileKind::mem_raw : FileKind::mem_run_length;
}

bool has_cells_of_mem(std::string_view file) {
  if (file.size() > mem_board_cells) return false;
  const FileKind kind = mem_kind_of(file.size());
  std::size_t cells = 0;
  for (const char byte : file) cells += decode(kind, byte).length;
  return cells == mem_board_cells;
}

bool looks_like_mem(std::string_view file) {
  if (!has_cells_of_mem(file)) return false;
  if (mem_kind_of(file.size()) == FileKind::mem_raw) {
    return std::ranges::all_of(file, [](char byte) { return byte == 0 || byte == 1; });
  }
  return std::ranges::any_of(file, [](char byte) { return byte == 0 || byte == 0x7F; });
}

Board read_mem(FileKind kind, std::string_view file, Size size) {
  Board board(size);
  const std::int64_t cells = std::int64_t{size.width} * size.height;
  std::int64_t next_cell = 0;
  for (std::size_t i = 0; i < file.size(); ++i) {
    const MemRun run = decode(kind, file[i]);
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
    refuse(file, file.size(),
           fmt::format("the file ends after {} of the {} cells of a {} .mem board", next_cell,
                       cells, to_string(size)));
  }
  return board;
}

void put_mem(std::ostream& out, const Sheet& sheet, Box frame) {
  constexpr std::int64_t longest_run = 128;
  std::string bytes;
  std::int64_t next_cell = 0;
  const auto fill_to = [&](std::int64_t end, bool alive) {
    while (next_cell < end) {
      const std::int64_t length = std::min(end - next_cell, longest_run);
      bytes += static_cast<char>((alive ? 0x80 : 0) | (length - 1));
      next_cell += length;
    }
  };
  sheet.for_each_run([&](Point first, std::int64_t length) {
    const auto start = (first.y - frame.corner.y) * frame.size.width + first.x - frame.corner.x;
    fill_to(start, false);
    fill_to(start + length, true);
  });
  fill_to(mem_board_cells, false);

  // If every run is of one cell, the file has the size by which a raw one is known.
  if (mem_kind_of(bytes.size()) == FileKind::mem_raw) {
    for (char& byte : bytes) byte = byte != 0 ? 1 : 0;
  }
  out << bytes;
}

}  // namespace life
