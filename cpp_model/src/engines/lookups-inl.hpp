// The kernel for any rule: byte shuffles look a whole vector of cells up in its table at once.
//
// A byte must hold eight cells that lie side by side, the leftmost lowest. One look-up gives the
// next state of one cell of every byte, so a row takes eight.
//
// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(LIFE_LOOKUPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_LOOKUPS_INL
#undef LIFE_LOOKUPS_INL
#else
#define LIFE_LOOKUPS_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "engines/adders-inl.hpp"
#include "engines/kernel_rule.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

using Bytes = hn::ScalableTag<std::uint8_t>;

struct TwoRows {
  Cells upper;
  Cells lower;
};

HWY_INLINE Cells in_each_byte(std::uint8_t bits) {
  return hn::Set(Words(), bits * std::uint64_t{0x0101010101010101});
}

// Brings cell x of each byte, from -1 to 8, to that bit. Up to three cells on its right follow it.
HWY_INLINE Cells cell_to_bit(const Row& row, int x, int bit) {
  const Cells cells = x < 1 ? row.left : row.right;
  const int up = bit - (x < 1 ? x + 1 : x - 1);
  return up < 0 ? hn::ShiftRightSame(cells, -up) : hn::ShiftLeftSame(cells, up);
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE TwoRows look_up_rows(const SquareTables& tables, const Row& above, const Row& upper,
                                const Row& lower, const Row& below) {
  std::uint64_t next_upper = 0;
  std::uint64_t next_lower = 0;
  for (int x = 0; x < 8; ++x) {
    const auto three_cells = [&](const Row& row) {
      return hn::GetLane(cell_to_bit(row, x - 1, 0) & in_each_byte(7));
    };
    const std::uint64_t middle = three_cells(upper) | three_cells(lower) << 3;
    std::uint64_t upper_bytes = 0;
    std::uint64_t lower_bytes = 0;
#pragma GCC unroll 8
    for (int byte = 0; byte < 64; byte += 8) {
      const auto look_up = [&](const ByteTable& table, std::uint64_t outer) {
        return std::uint64_t{table[middle >> byte & 63] >> (outer >> byte & 7) & 1U} << byte;
      };
      upper_bytes |= look_up(tables.by_rows[0], three_cells(above));
      lower_bytes |= look_up(tables.by_rows[1], three_cells(below));
    }
    next_upper |= upper_bytes << x;
    next_lower |= lower_bytes << x;
  }
  return {hn::Set(Words(), next_upper), hn::Set(Words(), next_lower)};
}

#else

using ByteVector = hn::Vec<Bytes>;

HWY_INLINE ByteVector bytes_of(Cells cells) { return hn::BitCast(Bytes(), cells); }

// Makes cell x alive where `results` has the chosen bit. Call it for x from 0 to 7, in order.
HWY_INLINE Cells with_cell(Cells row, [[maybe_unused]] int x, ByteVector results, ByteVector bit) {
  const auto alive = hn::TestBit(results, bit);
  const ByteVector bytes = bytes_of(row);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return hn::BitCast(Words(), hn::IfThenElse(alive, bytes + hn::Set(Bytes(), 1 << x), bytes));
#else
  // The mean with 0 or 255 shifts a bit in from the top.
  return hn::BitCast(Words(), hn::AverageRound(bytes, hn::VecFromMask(Bytes(), alive)));
#endif
}

#if HWY_TARGET == HWY_AVX3_DL

// One shuffle reaches all 64 bytes of a table, and ignores the two highest bits of a byte's number.
HWY_INLINE ByteVector shuffle(ByteVector table, Cells numbers) {
  return {_mm512_permutexvar_epi8(numbers.raw, table.raw)};
}

HWY_INLINE TwoRows look_up_rows(const SquareTables& tables, const Row& above, const Row& upper,
                                const Row& lower, const Row& below) {
  const ByteVector bits = bytes_of(hn::Set(Words(), 0x8040201008040201));
  TwoRows next{hn::Zero(Words()), hn::Zero(Words())};
#pragma GCC unroll 8
  for (int x = 0; x < 8; ++x) {
    const Cells middle =
        look_up<0xCA>(in_each_byte(7), cell_to_bit(upper, x - 1, 0), cell_to_bit(lower, x - 1, 3));
    const auto step = [&](Cells row, const ByteTable& table, const Row& outer) HWY_ATTR {
      return with_cell(row, x, shuffle(hn::Load(Bytes(), table.data()), middle),
                       shuffle(bits, cell_to_bit(outer, x - 1, 0)));
    };
    next = {step(next.upper, tables.by_rows[0], above), step(next.lower, tables.by_rows[1], below)};
  }
  return next;
}

#else

// One shuffle reaches 16 bytes, so a table takes four, and two more cells choose between them.
HWY_INLINE ByteVector shuffle(const std::uint8_t* table, Cells numbers) {
  return hn::TableLookupBytes(hn::LoadDup128(Bytes(), table), bytes_of(numbers & in_each_byte(15)));
}

HWY_INLINE ByteVector pick_by_top_bit(Cells which, ByteVector yes, ByteVector no) {
  const hn::RebindToSigned<Bytes> d;
  return hn::BitCast(Bytes(), hn::IfNegativeThenElse(hn::BitCast(d, which), hn::BitCast(d, yes),
                                                     hn::BitCast(d, no)));
}

HWY_INLINE TwoRows look_up_rows(const SquareTables& tables, const Row& above, const Row& upper,
                                const Row& lower, const Row& below) {
  // For the square's left and right column: the bit that the outer row's four cells choose.
  alignas(16) static constexpr std::uint8_t bits[2][16] = {
      {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128},
      {1, 1, 2, 2, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128}};
  // Each half of a byte is a square: first those at 0 and 4, then those at 2 and 6.
  const Cells to_swap = (hn::ShiftRight<2>(upper.centre) ^ lower.centre) & in_each_byte(0x33);
  const Cells squares[2] = {upper.centre ^ hn::ShiftLeft<2>(to_swap), lower.centre ^ to_swap};

  TwoRows next{hn::Zero(Words()), hn::Zero(Words())};
#pragma GCC unroll 8
  for (int x = 0; x < 8; ++x) {
    const int column = x % 2;
    const Cells square = hn::ShiftRightSame(squares[x / 2 % 2], x / 4 * 4);
    const int beside = column == 0 ? x - 1 : x + 1;
    const Cells beside_upper = cell_to_bit(upper, beside, 7);
    const Cells beside_lower = cell_to_bit(lower, beside, 7);
    const auto step = [&](Cells row, const ByteTable& table, const Row& outer) HWY_ATTR {
      const auto half = [&](int first) HWY_ATTR {
        return pick_by_top_bit(beside_upper, shuffle(&table[first + 16], square),
                               shuffle(&table[first], square));
      };
      return with_cell(row, x, pick_by_top_bit(beside_lower, half(32), half(0)),
                       shuffle(bits[column], cell_to_bit(outer, x - column - 1, 0)));
    };
    next = {step(next.upper, tables.by_square[0][column], above),
            step(next.lower, tables.by_square[1][column], below)};
  }
  return next;
}

#endif
#endif

struct AnyTable {
  const SquareTables& tables;
};

// As the adders' step_column().
template <typename Column>
HWY_INLINE void step_column(const AnyTable& rule, const Column column, int rows) {
  Row above = column.read(-1);
  Row upper = column.read(0);
  for (int y = 0; y < rows; y += 2) {
    const Row lower = column.read(y + 1);
    const Row below = column.read(y + 2);
    const TwoRows next = look_up_rows(rule.tables, above, upper, lower, below);
    column.write(y, next.upper);
    column.write(y + 1, next.lower);
    above = lower;
    upper = below;
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
