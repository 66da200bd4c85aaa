// Rows go through all the generations a chunk at a time, each generation one row behind the last:
//
//   rows read       . . . . . . # # # #      # this chunk
//   generation 1    . . . . . # # # #        . earlier ones
//   generation 2    . . . . # # # #
//
// Two buffers are enough: generation 2 replaces only rows that generation 1 has no more use for.
#include "engines/patch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <type_traits>

#include "arithmetic.hpp"
#include "bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/patch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engines/kernels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

// Two chunks fit in a 32 KiB cache.
constexpr int chunk_rows = 16;
// The gap between two rows holds a byte for the end of each.
constexpr int row_bytes = most_patch_width / 8 + 64;
constexpr int buffer_rows = 256;
constexpr int rows_behind_chunk = most_patch_generations + 1;

struct alignas(64) Buffers {
  std::uint8_t bytes[2][(buffer_rows + 1) * row_bytes];
};

// Without vectors a lane is a single byte, so Highway cannot say where its bit is.
#if HWY_TARGET == HWY_SCALAR

void fold(const std::uint8_t* cells, int size, std::uint8_t* row) {
  std::fill_n(row, size, 0);
  for (int x = 0; x < 8 * size; ++x) row[x % size] |= (cells[x / 8] >> x % 8 & 1) << x / size;
}

void unfold(const std::uint8_t* row, int size, std::uint8_t* cells) {
  std::fill_n(cells, size, 0);
  for (int x = 0; x < 8 * size; ++x) cells[x / 8] |= (row[x % size] >> x / size & 1) << x % 8;
}

#else

void fold(const std::uint8_t* cells, int size, std::uint8_t* row) {
  const Bytes d;
  for (int x = 0; x < size; x += hn::Lanes(d)) {
    auto bytes = hn::Zero(d);
#pragma GCC unroll 8
    for (int part = 0; part < 8; ++part) {
      const auto alive = hn::LoadMaskBits(d, cells + part * (size >> 3) + (x >> 3));
      bytes = hn::Or(bytes, hn::IfThenElseZero(alive, hn::Set(d, 1 << part)));
    }
    hn::Store(bytes, d, row + x);
  }
}

void unfold(const std::uint8_t* row, int size, std::uint8_t* cells) {
  const Bytes d;
  for (int x = 0; x < size; x += hn::Lanes(d)) {
    const auto bytes = hn::Load(d, row + x);
#pragma GCC unroll 8
    for (int part = 0; part < 8; ++part) {
      hn::StoreMaskBits(d, hn::TestBit(bytes, hn::Set(d, 1 << part)),
                        cells + part * (size >> 3) + (x >> 3));
    }
  }
}

#endif

// Where a row keeps a cell.
struct Bit {
  int byte;
  unsigned mask;
};

HWY_INLINE Cells load(const std::uint8_t* bytes) {
  return hn::LoadU(Words(), reinterpret_cast<const std::uint64_t*>(bytes));
}

// For the adders, a row is cut into eight equal parts, which are folded over each other: a byte
// holds one cell of each. A cell's neighbours are then the same bit of the bytes beside it, and no
// shift is needed.
struct Folded {
  static constexpr int turn_at_end = 1;  // each part goes on in the next, and the last in the first
  static constexpr auto from_plain = fold;
  static constexpr auto to_plain = unfold;

  static Bit bit_of(int x, int size) { return {x % size, 1U << x / size}; }
  static HWY_INLINE Row read(const std::uint8_t* bytes) {
    return row_of(load(bytes - 1), load(bytes), load(bytes + 1));
  }
};

// For the look-ups, which want neighbours in one byte.
struct Plain {
  static constexpr int turn_at_end = 0;
  static void from_plain(const std::uint8_t* from, int size, std::uint8_t* to) {
    std::memcpy(to, from, size);
  }
  static constexpr auto to_plain = from_plain;

  static Bit bit_of(int x, int /*size*/) { return {x / 8, 1U << x % 8}; }
  static HWY_INLINE Row read(const std::uint8_t* bytes) {
    const Cells centre = load(bytes);
    return row_of(hn::Add(centre, centre) | hn::ShiftRight<63>(load(bytes - 8)), centre,
                  hn::ShiftRight<1>(centre) | hn::ShiftLeft<63>(load(bytes + 8)));
  }
};

template <typename Rule>
using LayoutFor = std::conditional_t<std::is_same_v<Rule, AnyTable>, Plain, Folded>;

template <typename Layout>
struct ChunkColumn {
  const std::uint8_t* from;
  std::uint8_t* to;

  HWY_INLINE Row read(int y) const { return Layout::read(from + y * row_bytes); }
  HWY_INLINE void write(int y, Cells cells) const {
    hn::Store(cells, Words(), reinterpret_cast<std::uint64_t*>(to + y * row_bytes));
  }
};

template <typename Rule>
HWY_NOINLINE void step_chunk(const Rule rule, const std::uint8_t* from, std::uint8_t* to,
                             int size) {
  for (int x = 0; x < size; x += sizeof(Cells)) {
    step_column(rule, ChunkColumn<LayoutFor<Rule>>{from + x, to + x}, chunk_rows);
  }
}

template <typename Layout>
class Pipeline {
 public:
  Pipeline(const World& world, Box patch, int generations, Buffers& buffers)
      : world_(world),
        patch_(patch),
        generations_(generations),
        halo_(patch_halo(world)),
        size_(divide_up(patch.size.width + 2 * halo_, patch_width_unit) * patch_width_unit / 8),
        buffers_(buffers),
        top_of_buffers_(patch.corner.y - generations - rows_behind_chunk) {}

  // The two rules take turns.
  template <typename Rule>
  void run(const Rule& first_rule, const Rule& second_rule, Board& next) {
    const int top = patch_.corner.y;
    const int bottom = top + patch_.size.height;
    for (int y = top - generations_; y < bottom + generations_; y += chunk_rows) {
      make_room_for_chunk(y);
      read_chunk(y);
      // Higher up, a generation's rows are all invalid.
      const int last = std::min(generations_, (y + chunk_rows - top + generations_) / 2);
      for (int generation = 1; generation <= last; ++generation) {
        const int first = y - generation;
        step_chunk(generation % 2 == 1 ? first_rule : second_rule, row(generation - 1, first),
                   row(generation, first), size_);
        if (world_.edges == Edges::open) clear_outer_survivors(generation, first);
        finish_chunk(generation, first);
      }
      const int first = y - generations_;
      for (int out = std::max(first, top); out < std::min(first + chunk_rows, bottom); ++out) {
        write_row(out, next);
      }
    }
  }

 private:
  [[nodiscard]] std::uint8_t* row(int generation, int y) const {
    return buffers_.bytes[generation & 1] + (y - top_of_buffers_) * row_bytes + 64;
  }
  std::uint8_t* plain_bytes() { return reinterpret_cast<std::uint8_t*>(plain_row_.data()); }

  void make_room_for_chunk(int y) {
    if (y + chunk_rows <= top_of_buffers_ + buffer_rows) return;
    const int new_top = y - rows_behind_chunk;
    for (const int buffer : {0, 1}) {
      std::memcpy(row(buffer, top_of_buffers_) - 1, row(buffer, new_top) - 1,
                  rows_behind_chunk * row_bytes);
    }
    top_of_buffers_ = new_top;
  }

  void read_chunk(int first) {
    for (int y = first; y < first + chunk_rows; ++y) {
      read_row(world_.board, world_.edges, {patch_.corner.x - halo_, y},
               std::span(plain_row_).first(size_ / 8));
      Layout::from_plain(plain_bytes(), size_, row(0, y));
    }
    finish_chunk(0, first);
  }

  void write_row(int y, Board& next) {
    Layout::to_plain(row(generations_, y), size_, plain_bytes());
    std::copy_n(&plain_row_[halo_ / 64], divide_up(patch_.size.width, 64),
                &next.row(y)[patch_.corner.x / 64]);
    if (patch_.corner.x + patch_.size.width == next.size().width) trim_row(next, y);
  }

  // Joins the ends of each row.
  HWY_INLINE void finish_chunk(int generation, int first) {
    if (world_.edges != Edges::torus) clear_outside(generation, first);
    std::uint8_t* const start = row(generation, first);
    std::uint8_t* const end = start + size_;
#pragma GCC unroll 16
    for (int offset = 0; offset < chunk_rows * row_bytes; offset += row_bytes) {
      start[offset - 1] = std::rotl(end[offset - 1], Layout::turn_at_end);
      end[offset] = std::rotr(start[offset], Layout::turn_at_end);
    }
  }

  // Nothing gets past one line of dead cells round the board.
  void clear_outside(int generation, int first) {
    const auto [width, height] = world_.board.size();
    for (const int y : {-1, height}) {
      if (y >= first && y < first + chunk_rows) std::fill_n(row(generation, y), size_, 0);
    }
    for (const int column : {-1, width}) {
      const int x = column - (patch_.corner.x - halo_);
      if (x < 0 || x >= 8 * size_) continue;
      const Bit cell = Layout::bit_of(x, size_);
      std::uint8_t* const byte = row(generation, first) + cell.byte;
      const std::uint8_t others = ~cell.mask;
      for (int y = 0; y < chunk_rows; ++y) byte[y * row_bytes] &= others;
    }
  }

  void clear_outer_survivors(int generation, int first) {
    const auto [width, height] = world_.board.size();
    const std::uint8_t* const before = row(generation - 1, first);
    std::uint8_t* const after = row(generation, first);
    for (const int y : {-first, height - 1 - first}) {
      if (y < 0 || y >= chunk_rows) continue;
      for (int i = y * row_bytes; i < y * row_bytes + size_; ++i) after[i] &= ~before[i];
    }
    for (const int column : {0, width - 1}) {
      const int x = column - (patch_.corner.x - halo_);
      if (x < 0 || x >= 8 * size_) continue;
      const Bit cell = Layout::bit_of(x, size_);
      for (int i = cell.byte; i < chunk_rows * row_bytes; i += row_bytes) {
        after[i] &= ~(before[i] & cell.mask);
      }
    }
  }

  const World& world_;
  Box patch_;
  int generations_;
  int halo_;
  int size_;  // of a row, in bytes
  Buffers& buffers_;
  int top_of_buffers_;  // the board's row
  // Highway may touch eight bytes at a time, so there is one word to spare.
  std::array<std::uint64_t, most_patch_width / 64 + 1> plain_row_{};
};

}  // namespace

void step_patch(const World& world, const KernelRule& rule, Box patch, int generations,
                Board& next) {
  thread_local const auto buffers = std::make_unique<Buffers>();
  with_kernels(
      rule, world.generation, [&]<typename Rule>(const Rule& first, const Rule& second) HWY_ATTR {
        Pipeline<LayoutFor<Rule>>(world, patch, generations, *buffers).run(first, second, next);
      });
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

HWY_EXPORT(step_patch);

void step_patch(const World& world, const KernelRule& rule, Box patch, int generations,
                Board& next) {
  HWY_DYNAMIC_DISPATCH(step_patch)(world, rule, patch, generations, next);
}

}  // namespace life
#endif
