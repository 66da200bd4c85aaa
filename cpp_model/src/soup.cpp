#include "life/soup.hpp"

namespace life {
namespace {

// Holds 64 neighbouring bits of the sequence, the oldest in bit 0.
class Lfsr {
 public:
  explicit Lfsr(std::uint32_t seed) : bits_(std::uint64_t{0x9E3779B9} << 32 | seed) {}

  // The nearest tap is 12 bits back, so eight new bits do not depend on each other.
  int next_byte() {
    const int oldest = static_cast<int>(bits_ & 0xFF);
    const std::uint64_t newest = back(12) ^ back(25) ^ back(55) ^ back(64);
    bits_ = bits_ >> 8 | newest << 56;
    return oldest;
  }

 private:
  [[nodiscard]] std::uint64_t back(int distance) const { return bits_ >> (64 - distance); }

  std::uint64_t bits_;
};

constexpr int skipped_bytes = 256;

}  // namespace

Board make_soup(Size size, Soup soup) {
  Board board(size);
  Lfsr lfsr(soup.seed);
  for (int i = 0; i < skipped_bytes; ++i) lfsr.next_byte();
  for (int y = 0; y < size.height; ++y) {
    const std::span<std::uint64_t> row = board.row(y);
    for (int x = 0; x < size.width; ++x) {
      row[x / 64] |= std::uint64_t{lfsr.next_byte() < soup.density} << (x % 64);
    }
  }
  return board;
}

}  // namespace life
