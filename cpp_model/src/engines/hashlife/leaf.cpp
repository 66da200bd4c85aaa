#include "engines/hashlife/leaf.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/hashlife/leaf.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/kernels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using hashlife::leaf_side;

constexpr int bands = sizeof(Cells) / sizeof(std::uint64_t);
constexpr int band_rows = 2 * leaf_side / bands;

// Four leaves are 64 rows of one word. Each lane takes a band of them, so the row below is in the
// next vector, and only a band's first and last rows have a neighbour in another lane.
struct BandColumn {
  Cells* first;

  HWY_INLINE Row read(int y) const {
    return row_of(hn::Add(first[y], first[y]), first[y], hn::ShiftRight<1>(first[y]));
  }
  HWY_INLINE void write(int y, Cells cells) const { first[y] = cells; }
};

// Moves the even rows before the odd ones, until `piles` such piles are made. That turns rows in
// their order into bands, and with another count it turns them back.
template <int piles>
HWY_INLINE void deal([[maybe_unused]] Cells* rows) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (piles > 1) {
    Cells dealt[band_rows];
#pragma GCC unroll 4
    for (int i = 0; i < band_rows / 2; ++i) {
      dealt[i] = hn::ConcatEven(Words(), rows[2 * i + 1], rows[2 * i]);
      dealt[i + band_rows / 2] = hn::ConcatOdd(Words(), rows[2 * i + 1], rows[2 * i]);
    }
#pragma GCC unroll 8
    for (int i = 0; i < band_rows; ++i) rows[i] = dealt[i];
    deal<piles / 2>(rows);
  }
#endif
}

HWY_INLINE Cells from_band(int offset, Cells cells) {
  const Words d;
  const Cells lanes = (hn::Iota(d, bands + offset)) & hn::Set(d, bands - 1);
  return hn::TableLookupLanes(cells, hn::IndicesFromVec(d, lanes));
}

using Halves = hn::Rebind<std::uint32_t, Words>;

HWY_INLINE void load_bands(const hashlife::FourLeaves& leaves, Cells* rows) {
#pragma GCC unroll 8
  for (int i = 0; i < band_rows; ++i) {
    const int west = i * bands / leaf_side * 2;
    const int y = i * bands % leaf_side;
    rows[i] = hn::PromoteTo(Words(), hn::LoadU(Halves(), &(*leaves[west])[y])) |
              hn::ShiftLeft<leaf_side>(
                  hn::PromoteTo(Words(), hn::LoadU(Halves(), &(*leaves[west + 1])[y])));
  }
  deal<band_rows>(rows);
}

// What comes in at the edges is wrong, but it does not reach the middle in time.
template <typename Rule>
HWY_INLINE void step_bands(const Rule* rule, const Rule* next_rule, int generations, Cells* rows) {
  for (; generations > 0; --generations) {
    rows[-1] = from_band(-1, rows[band_rows - 1]);
    rows[band_rows] = from_band(1, rows[0]);
    step_column(*rule, BandColumn{rows}, band_rows);
    std::swap(rule, next_rule);
  }
}

HWY_INLINE void store_middle(Cells* rows, hashlife::LeafRows& middle) {
  deal<bands>(rows);
#pragma GCC unroll 4
  for (int i = 0; i < band_rows / 2; ++i) {
    const Cells row = hn::ShiftRight<leaf_side / 2>(rows[band_rows / 4 + i]);
    hn::StoreU(hn::TruncateTo(Halves(), row), Halves(), &middle[i * bands]);
  }
}

}  // namespace

void step_leaves(const KernelRule& rule, int parity, int generations,
                 const hashlife::FourLeaves& leaves, hashlife::LeafRows& middle) {
  Cells with_neighbours[band_rows + 2];
  Cells* const rows = with_neighbours + 1;
  load_bands(leaves, rows);
  with_kernels(rule, parity, [&](const auto& first, const auto& second) HWY_ATTR {
    step_bands(&first, &second, generations, rows);
  });
  store_middle(rows, middle);
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

HWY_EXPORT(step_leaves);

void hashlife::step_leaves(const KernelRule& rule, int parity, int generations,
                           const FourLeaves& leaves, LeafRows& middle) {
  HWY_DYNAMIC_DISPATCH(step_leaves)(rule, parity, generations, leaves, middle);
}

}  // namespace life
#endif
