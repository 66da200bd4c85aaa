#include "life/soup.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "bits.hpp"

namespace life {
namespace {

// The LFSR's bits, 64 at a time with the oldest lowest.
class Lfsr {
 public:
  explicit Lfsr(std::uint32_t seed) {
    words_[0] = std::uint64_t{0x9E3779B9} << 32 | seed;
    const auto bit = [&](int n) { return words_[n / 64] >> n % 64 & 1U; };
    for (int n = 64; n < 64 * 64; ++n) {
      words_[n / 64] |= (bit(n - 12) ^ bit(n - 25) ^ bit(n - 55) ^ bit(n - 64)) << n % 64;
    }
  }

  // Squaring the polynomial doubles each tap's distance, so words obey the same law as bits.
  std::uint64_t next_word() {
    const std::uint64_t oldest = back(64);
    words_[place_ % 64] = back(12) ^ back(25) ^ back(55) ^ oldest;
    ++place_;
    return oldest;
  }

 private:
  [[nodiscard]] std::uint64_t back(unsigned words) const { return words_[(place_ - words) % 64]; }

  std::array<std::uint64_t, 64> words_{};
  unsigned place_ = 0;
};

constexpr int skipped_words = 256 / 8;

// Bit n says whether byte n is less than `limit`, which is 0 to 255.
std::uint64_t bytes_below(std::uint64_t bytes, unsigned limit) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  constexpr std::uint64_t high_bits = each_byte << 7;
  const std::uint64_t limits = limit * each_byte;
  const std::uint64_t low_is_less = ~((bytes | high_bits) - (limits & ~high_bits));
  const std::uint64_t is_less = (~bytes & limits) | (~(bytes ^ limits) & low_is_less);
  return (is_less & high_bits) * 0x0002040810204081 >> 56;
}

}  // namespace

Board make_soup(Size size, Soup soup) {
  Board board(size);
  Lfsr lfsr(soup.seed);
  for (int i = 0; i < skipped_words; ++i) lfsr.next_word();
  const auto next_cells = [&] {
    std::uint64_t cells = 0;
    for (int bit = 0; bit < 64; bit += 8) {
      cells |= bytes_below(lfsr.next_word(), std::clamp(soup.density, 0, 255)) << bit;
    }
    return soup.density > 255 ? low_bits(64) : cells;
  };

  // A row seldom ends with a word, so what is left of that starts the next.
  std::vector<std::uint64_t> cells{next_cells()};
  int used = 0;
  for (int y = 0; y < size.height; ++y) {
    while (64 * std::ssize(cells) <= used + size.width) cells.push_back(next_cells());
    add_bits(board.row(y), 0, cells, used, size.width);
    cells = {cells.back()};
    used = (used + size.width) % 64;
  }
  return board;
}

}  // namespace life
