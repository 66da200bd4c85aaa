#include "bits.hpp"

#include "arithmetic.hpp"

namespace life {

void add_bits(std::span<std::uint64_t> to, int to_bit, std::span<const std::uint64_t> from,
              int from_bit, int count) {
  const auto add_up_to_a_word_border = [&] {
    const int now = std::min({count, 64 - from_bit % 64, 64 - to_bit % 64});
    to[to_bit / 64] |= (from[from_bit / 64] >> from_bit % 64 & low_bits(now)) << to_bit % 64;
    to_bit += now;
    from_bit += now;
    count -= now;
  };
  while (count > 0 && to_bit % 64 != 0) add_up_to_a_word_border();

  const int words = count / 64;
  const int shift = from_bit % 64;
  std::uint64_t* const out = to.data() + to_bit / 64;
  const std::uint64_t* const in = from.data() + from_bit / 64;
  if (shift == 0) {
    for (int i = 0; i < words; ++i) out[i] |= in[i];
  } else {
    for (int i = 0; i < words; ++i) out[i] |= in[i] >> shift | in[i + 1] << (64 - shift);
  }
  to_bit += 64 * words;
  from_bit += 64 * words;
  count -= 64 * words;

  while (count > 0) add_up_to_a_word_border();
}

void read_row(const Board& board, Edges edges, Point from, std::span<std::uint64_t> to) {
  const auto [width, height] = board.size();
  const int cells = 64 * std::ssize(to);
  std::ranges::fill(to, 0);
  if (edges != Edges::torus) {
    const std::int64_t first = std::max<std::int64_t>(from.x, 0);
    const std::int64_t end = std::min<std::int64_t>(from.x + cells, width);
    if (from.y < 0 || from.y >= height || first >= end) return;
    return add_bits(to, first - from.x, board.row(from.y), first, end - first);
  }

  const std::span<const std::uint64_t> row = board.row(wrap(from.y, height));
  const int first = wrap(from.x, width);
  const int before_seam = std::min(cells, width - first);
  add_bits(to, 0, row, first, before_seam);
  if (before_seam < cells) add_bits(to, before_seam, row, 0, std::min(first, cells - before_seam));
  // A narrow torus repeats, and each copy can be twice as long as the last.
  for (int done = width; done < cells; done *= 2) {
    add_bits(to, done, to, 0, std::min(done, cells - done));
  }
}

void add_word(Board& board, Point from, std::uint64_t cells) {
  const std::int64_t first = std::max<std::int64_t>(from.x, 0);
  const std::int64_t end = std::min<std::int64_t>(from.x + 64, board.size().width);
  if (from.y < 0 || from.y >= board.size().height || first >= end) return;
  add_bits(board.row(from.y), first, {&cells, 1}, first - from.x, end - first);
}

}  // namespace life
