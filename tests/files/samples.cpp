#include "files/samples.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <random>

#include "support/disk.hpp"

namespace life::test {

std::string gzipped(std::string_view bytes) {
  const TempFolder folder;
  const std::filesystem::path path = folder.path() / "packed";
  gzFile file = gzopen(path.c_str(), "wb");
  gzfwrite(bytes.data(), 1, bytes.size(), file);
  gzclose(file);
  return read_file(path);
}

std::string tiled_macrocell(std::string_view leaf, int level) {
  std::string text = fmt::format("[M2]\n{}\n", leaf);
  for (int k = 4; k <= level; ++k) text += fmt::format("{0} {1} {1} {1} {1}\n", k, k - 3);
  return text;
}

Board random_board(Size size, unsigned seed) {
  std::mt19937 random(seed);
  Board board(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) board.set(x, y, random() % 3 == 0);
  }
  return board;
}

Cells cells_of(const Plane& plane) {
  Cells cells;
  for (const CellWord& word : plane.words()) {
    for (int bit = 0; bit < 64; ++bit) {
      if ((word.cells >> bit & 1) != 0) cells.push_back({word.x + bit, word.y});
    }
  }
  return cells;
}

Cells unbounded_cells(std::string_view bytes) {
  return cells_of(read_unbounded(rle(bytes)).world.plane);
}

testing::AssertionResult is_refused(std::string_view bytes, Cause cause, std::string_view words) {
  const Refusal refusal = refusal_to_read(rle(bytes));
  if (refusal.cause == cause && refusal.says(words)) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << (refusal.cause == Cause::none ? "it was read" : refusal.message);
}

}  // namespace life::test
