#include "engines/gpu/device_board.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "bits.hpp"
#include "engines/counting.hpp"
#include "engines/gpu/layout.hpp"
#include "gpu_shaders.hpp"

namespace life::gpu {
namespace {

// These two bound a job's loops. llvmpipe silently ends them after 65,535 turns in all.
constexpr int population_band_rows = 256;
constexpr int largest_piece = 128;

// As in population.comp.
struct BandPopulation {
  std::int32_t population = 0;
  std::int32_t left = max_board_side;
  std::int32_t top = max_board_side;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

struct Range {
  std::int64_t first = 0;
  int count = 0;
};

// Which of a line of pieces, each `side` cells long and the first at `start`, meet the board.
Range pieces_on_board(std::int64_t start, std::int64_t pieces, int side, int board_side) {
  if (start >= board_side || start <= -pieces * side) return {};
  const std::int64_t first = std::max<std::int64_t>(divide_down(-start, side), 0);
  const std::int64_t end = std::min(divide_up(board_side - start, side), pieces);
  return {first, static_cast<int>(end - first)};
}

// A board's rows follow each other in memory.
template <typename AnyBoard>
auto rows_of(AnyBoard& board, int top, int rows) {
  return std::span(board.row(top).data(), board.row(top).size() * rows);
}

}  // namespace

DeviceBoard::DeviceBoard(Device& device, const Board& board)
    : device_(device), size_(board.size()) {
  for (Buffer& copy : copies_) copy.resize(stored_bytes(size_));
  const int row_bytes = board.row(0).size_bytes();
  const int most_rows = rows_per_transfer(row_bytes);
  for (int top = 0; top < size_.height; top += most_rows) {
    const int rows = std::min(most_rows, size_.height - top);
    transfer_.upload(std::as_bytes(rows_of(board, top, rows)));
    device_.run(device_.program({shaders::write}), size_, {strips_across(size_), rows},
                {cells(), &transfer_}, {{"top", top}, {"row_words", row_bytes / 4}});
  }
  // A driver may not look for the memory until it is used.
  glFinish();
  check_for_gl_error();
}

void DeviceBoard::set_cells(std::span<const Point> points, bool alive) {
  const std::size_t most_points = rows_per_transfer(sizeof(std::uint32_t));
  while (!points.empty()) {
    std::vector<std::uint32_t> packed(std::min(points.size(), most_points));
    for (std::size_t i = 0; i < packed.size(); ++i) packed[i] = points[i].x | points[i].y << 16;
    transfer_.upload(std::as_bytes(std::span(packed)));
    device_.run(device_.program({shaders::draw}), size_, {static_cast<int>(packed.size()), 1},
                {cells(), &transfer_}, {{"alive", alive}});
    points = points.subspan(packed.size());
  }
}

Board DeviceBoard::read(Box box) {
  Board part(box.size);
  if (pieces_on_board(box.corner.x, box.size.width, 1, size_.width).count == 0) return part;
  const Range down = pieces_on_board(box.corner.y, box.size.height, 1, size_.height);
  const int row_bytes = part.row(0).size_bytes();
  const int most_rows = rows_per_transfer(row_bytes);
  for (int done = 0; done < down.count; done += most_rows) {
    const int top = down.first + done;
    const int rows = std::min(most_rows, down.count - done);
    transfer_.resize(rows * row_bytes);
    device_.run(device_.program({shaders::read}), size_, {row_bytes / 4, rows},
                {cells(), &transfer_}, {{"left", box.corner.x}, {"top", box.corner.y + top}});
    transfer_.download(std::as_writable_bytes(rows_of(part, top, rows)));
    for (int y = top; y < top + rows; ++y) trim_row(part, y);
  }
  return part;
}

// A large square is counted in pieces, so that the whole GPU shares the work.
void DeviceBoard::count(const Sampling& sampling, std::span<std::uint32_t> counts) {
  const auto [corner, squares, square_side] = sampling;
  const int side = std::min<std::int64_t>(square_side, largest_piece);
  const int halvings = std::countr_zero<std::uint64_t>(square_side / side);
  const Range across =
      pieces_on_board(corner.x, std::int64_t{squares.width} << halvings, side, size_.width);
  const Range down =
      pieces_on_board(corner.y, std::int64_t{squares.height} << halvings, side, size_.height);
  if (across.count == 0) return;

  const int most_rows = rows_per_transfer(across.count * sizeof(std::uint32_t));
  std::vector<std::uint32_t> pieces;
  for (int done = 0; done < down.count; done += most_rows) {
    const std::int64_t top = down.first + done;
    const int rows = std::min(most_rows, down.count - done);
    pieces.resize(rows * across.count);
    transfer_.resize(std::span(pieces).size_bytes());
    device_.run(
        device_.program({shaders::count}), size_, {across.count, rows}, {cells(), &transfer_},
        {{"left", corner.x + across.first * side}, {"top", corner.y + top * side}, {"side", side}});
    transfer_.download(std::as_writable_bytes(std::span(pieces)));
    for (int y = 0; y < rows; ++y) {
      const auto row = counts.subspan(((top + y) >> halvings) * squares.width);
      for (int x = 0; x < across.count; ++x) {
        add_to_count(row[(across.first + x) >> halvings], pieces[y * across.count + x]);
      }
    }
  }
}

Population DeviceBoard::population() {
  std::vector<BandPopulation> bands(divide_up(size_.height, population_band_rows));
  transfer_.upload(std::as_bytes(std::span(bands)));
  device_.run(device_.program({shaders::population}), size_,
              {strips_across(size_), static_cast<int>(bands.size())}, {cells(), &transfer_},
              {{"band_rows", population_band_rows}});
  transfer_.download(std::as_writable_bytes(std::span(bands)));

  std::uint64_t population = 0;
  BoxFinder finder;
  for (const BandPopulation& band : bands) {
    if (band.population == 0) continue;
    population += band.population;
    finder.add({band.left, band.top}, 1);
    finder.add({band.right, band.bottom}, 1);
  }
  return {population, finder.box()};
}

int DeviceBoard::rows_per_transfer(std::size_t row_bytes) const {
  return std::max<std::int64_t>(device_.limits().transfer_bytes / row_bytes, 1);
}

}  // namespace life::gpu
