#include "engines/counting.hpp"

#include <bit>
#include <vector>

#include "arithmetic.hpp"
#include "bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/counting.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Adds the set bits under `mask` of each byte to that byte's sum.
void add_byte_counts(const std::uint8_t* bytes, int size, std::uint8_t mask, std::uint8_t* sums) {
  const hn::ScalableTag<std::uint8_t> d;
  for (int i = 0; i < size; i += hn::Lanes(d)) {
    const auto counts = hn::PopulationCount(hn::And(hn::LoadU(d, bytes + i), hn::Set(d, mask)));
    hn::StoreU(hn::Add(hn::LoadU(d, sums + i), counts), d, sums + i);
  }
}

// Sums are kept a byte at a time, or for squares narrower than that, a part of a byte at a time.
void count_row_of_squares(const Board& board, Point corner, int side,
                          std::span<std::uint32_t> counts) {
  constexpr int rows_that_fit_a_sum = 31;
  const int part = std::min(side, 8);
  const int parts = 8 / part;
  const int side_bits = std::countr_zero<unsigned>(side);

  // Start with the first part that is on the board, and end with the last.
  const std::int64_t skipped = std::max<std::int64_t>(0, -corner.x) / part * part;
  const std::int64_t cells =
      std::min(std::ssize(counts) * side, board.size().width - corner.x) - skipped;
  const std::int64_t top = std::max<std::int64_t>(corner.y, 0);
  const std::int64_t bottom = std::min<std::int64_t>(corner.y + side, board.size().height);
  if (cells <= 0 || top >= bottom) return;

  const int bytes = divide_up(cells, 8 * HWY_MAX_BYTES) * HWY_MAX_BYTES;
  std::vector<std::uint64_t> row(bytes / 8);
  std::vector<std::uint8_t> sums(parts * bytes);
  for (int y = top; y < bottom;) {
    std::ranges::fill(sums, 0);
    for (const int end = std::min<int>(bottom, y + rows_that_fit_a_sum); y < end; ++y) {
      read_row(board, Edges::dead, {corner.x + skipped, y}, row);
      for (int i = 0; i < parts; ++i) {
        add_byte_counts(reinterpret_cast<const std::uint8_t*>(row.data()), bytes,
                        low_bits(part) << i * part, &sums[i * bytes]);
      }
    }
    for (int i = 0; i < parts; ++i) {
      for (std::int64_t x = i * part; x < cells; x += 8) {
        add_to_count(counts[(skipped + x) >> side_bits], sums[i * bytes + x / 8]);
      }
    }
  }
}

void count_rows_of_word(std::span<const std::uint64_t> rows, Point corner, const Sampling& sampling,
                        std::span<std::uint32_t> counts) {
  const int side_bits = std::countr_zero<std::uint64_t>(sampling.side);
  const std::int64_t left = corner.x - sampling.corner.x;
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::int64_t row = (corner.y + y - sampling.corner.y) >> side_bits;
    if (row < 0 || row >= sampling.squares.height) continue;
    for (std::uint64_t cells = rows[y]; cells != 0;) {
      const std::int64_t column = (left + std::countr_zero(cells)) >> side_bits;
      const std::uint64_t in_square =
          cells & low_bits(std::min<std::int64_t>((column + 1) * sampling.side - left, 64));
      cells ^= in_square;
      if (column < 0 || column >= sampling.squares.width) continue;
      add_to_count(counts[row * sampling.squares.width + column], hwy::PopCount(in_square));
    }
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

HWY_EXPORT(count_row_of_squares);
HWY_EXPORT(count_rows_of_word);

void count_row_of_squares(const Board& board, Point corner, int side,
                          std::span<std::uint32_t> counts) {
  HWY_DYNAMIC_DISPATCH(count_row_of_squares)(board, corner, side, counts);
}

void count_rows_of_word(std::span<const std::uint64_t> rows, Point corner, const Sampling& sampling,
                        std::span<std::uint32_t> counts) {
  HWY_DYNAMIC_DISPATCH(count_rows_of_word)(rows, corner, sampling, counts);
}

}  // namespace life
#endif
