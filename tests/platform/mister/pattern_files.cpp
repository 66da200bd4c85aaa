#include "pattern_files.hpp"

#include <sstream>

#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "support/bgolly.hpp"
#include "support/disk.hpp"

namespace life::test {

World random_world(Size size, std::uint32_t seed) { return {make_soup(size, {.seed = seed})}; }

World chequered_world(Size size, int cells) {
  Board board(size);
  for (int cell = 0; cell < cells; ++cell) {
    const int x = cell % size.width;
    const int y = cell / size.width;
    board.set(x, y, (x + y) % 2 == 0);
  }
  return {board};
}

World after(World world, std::uint64_t generations) {
  advance(*make_reference_engine(), world, generations);
  return world;
}

std::string rle_of(const World& world) {
  std::ostringstream text;
  write_rle(text, world);
  return text.str();
}

std::string raw_mem_of(const Board& board) {
  std::string bytes;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) bytes += board.get(x, y) ? '\1' : '\0';
  }
  return bytes;
}

std::string run_length_mem_of(const Board& board) {
  constexpr std::size_t longest_run = 128;
  const std::string cells = raw_mem_of(board);
  std::string bytes;
  for (std::size_t start = 0, run = 0; start < cells.size(); start += run) {
    run = 1;
    while (run < longest_run && start + run < cells.size() && cells[start + run] == cells[start]) {
      ++run;
    }
    bytes += static_cast<char>(cells[start] << 7 | (run - 1));
  }
  return bytes;
}

Board as_golly_reads(const std::string& save, Size size) {
  const TempFolder folder;
  write_file(folder.path() / "board.sav", save);
  return bgolly_read_board(folder.path() / "board.sav", size);
}

}  // namespace life::test
