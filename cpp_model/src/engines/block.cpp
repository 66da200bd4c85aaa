// The `block` engine: any rule, four cells to a look-up.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "engines/block_table.hpp"
#include "engines/board_engine.hpp"
#include "engines/engine_table.hpp"

namespace life {
namespace {

constexpr int band_rows = 64;

using FourRows = std::array<std::uint64_t, 4>;

struct TwoRows {
  std::uint64_t upper = 0;
  std::uint64_t lower = 0;
};

// Each nibble of the rows is a block, whose result is in that nibble's two low bits.
TwoRows look_up_blocks(const std::uint8_t* table, const FourRows& rows) {
  constexpr std::uint64_t low_nibbles = 0x0F0F0F0F0F0F0F0F;
  constexpr std::uint64_t low_bytes = 0x00FF00FF00FF00FF;
  constexpr std::uint64_t low_pairs = 0x3333333333333333;

  std::uint64_t results = 0;
#pragma GCC unroll 2
  for (int nibble = 0; nibble < 8; nibble += 4) {
    const std::uint64_t top = (rows[0] >> nibble & low_nibbles) | (rows[1] >> nibble & low_nibbles)
                                                                      << 4;
    const std::uint64_t bottom =
        (rows[2] >> nibble & low_nibbles) | (rows[3] >> nibble & low_nibbles) << 4;
#pragma GCC unroll 2
    for (int byte = 0; byte < 16; byte += 8) {
      const std::uint64_t indices = (top >> byte & low_bytes) | (bottom >> byte & low_bytes) << 8;
#pragma GCC unroll 4
      for (int place = 0; place < 64; place += 16) {
        results |= std::uint64_t{table[indices >> place & 0xFFFF]} << (place + byte + nibble);
      }
    }
  }
  return {results & low_pairs, results >> 2 & low_pairs};
}

void step_band(const std::uint8_t* table, const World& world, int top, Board& next) {
  const int height = next.size().height;
  const int words = std::ssize(next.row(0));
  // They start one cell to the left of the board, and end past it.
  std::array<std::vector<std::uint64_t>, 4> rows;
  const auto read_two_rows = [&](int y) {
    for (const int i : {0, 1}) {
      std::swap(rows[i], rows[i + 2]);
      rows[i + 2].resize(words + 1);
      read_row(world.board, world.edges, {-1, y + i}, rows[i + 2]);
    }
  };

  read_two_rows(top - 1);
  for (int y = top; y < std::min(top + band_rows, height); y += 2) {
    read_two_rows(y + 1);
    // An odd last row has none below it, and is written second.
    const int below = std::min(y + 1, height - 1);
    std::uint64_t* const upper = next.row(y).data();
    std::uint64_t* const lower = next.row(below).data();
    for (int x = 0; x < words; ++x) {
      FourRows even{};
      FourRows odd{};
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i) {
        even[i] = rows[i][x];
        odd[i] = rows[i][x] >> 2 | rows[i][x + 1] << 62;
      }
      const TwoRows left = look_up_blocks(table, even);
      const TwoRows right = look_up_blocks(table, odd);
      lower[x] = left.lower | right.lower << 2;
      upper[x] = left.upper | right.upper << 2;
    }
    trim_row(next, y);
    trim_row(next, below);
  }
}

class BlockEngine final : public BoardEngine {
 public:
  using BoardEngine::BoardEngine;

  [[nodiscard]] std::string_view name() const override { return "block"; }

 private:
  int pass(const World& world, Board& next, std::uint64_t /*wanted*/) override {
    if (world.rule != rule_) {
      rule_ = world.rule;
      tables_ = {};
    }
    std::vector<std::uint8_t>& table = tables_[world.rule.strobes() ? world.generation % 2 : 0];
    if (table.empty()) table = make_block_table(world.rule.at(world.generation));
    workers().run(divide_up(next.size().height, band_rows),
                  [&](int band) { step_band(table.data(), world, band * band_rows, next); });
    apply_open_edges(world, next);
    return 1;
  }

  Rule rule_;                                        // of the tables
  std::array<std::vector<std::uint8_t>, 2> tables_;  // for even and odd generations
};

}  // namespace

std::unique_ptr<Engine> make_block_engine(int threads) {
  return std::make_unique<BlockEngine>(threads);
}

}  // namespace life
