#include "files/mem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "files/formats.hpp"
#include "files/other_formats.hpp"
#include "files/placement.hpp"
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

// For a file without a name: the right number of cells, in bytes that cannot be text.
bool looks_like_mem(std::string_view file) {
  if (!has_cells_of_mem(file)) return false;
  if (mem_kind_of(file.size()) == FileKind::mem_raw) {
    return std::ranges::all_of(file, [](char byte) { return byte == 0 || byte == 1; });
  }
  return std::ranges::any_of(file, [](char byte) { return byte == 0 || byte == 0x7F; });
}

FileCells read_mem_cells(const ReadRequest& request) {
  const auto board = std::make_shared<const Board>(
      read_mem(mem_kind_of(request.file.size()), request.file, mem_board_size));
  if (!fits(mem_board_size, request.room)) {
    throw InputError(Cause::too_large, "",
                     fmt::format("a .mem file is {}, which does not fit a {} board",
                                 to_string(mem_board_size), to_string(request.room)));
  }
  return {[board](CellSink& sink) { send_board(*board, golly_corner(mem_board_size), sink); }};
}

Box frame_of_mem(Box live, Losses& losses) {
  const Point corner = golly_corner(mem_board_size);
  if (extent_of(live).lies_within(extent_of({corner, mem_board_size}))) {
    return {corner, mem_board_size};
  }
  losses.note =
      fmt::format("the pattern is moved to the middle of the {} board", to_string(mem_board_size));
  const Point centred = centred_corner(live.size, mem_board_size);
  return {{live.corner.x - centred.x, live.corner.y - centred.y}, mem_board_size};
}

Losses put_mem(std::ostream& out, const PatternView& view) {
  Losses losses{.rule = true, .grid = view.grid != Grid{Edges::torus, mem_board_size}};
  const Box frame = frame_of_mem(view.box, losses);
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
  view.for_each_run([&](Point first, std::int64_t length) {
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
  return losses;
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

constinit const FileFormat mem_format{
    .id = Format::mem,
    .name = "MEM",
    .encoding = Encoding::binary,
    .matches = looks_like_mem,
    .read_cells = read_mem_cells,
    .extensions = {".mem"},
    .largest_pattern = mem_board_size,
    .write = put_mem,
};

}  // namespace life
