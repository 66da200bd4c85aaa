// Where a reader sends a file's live cells. A file is read twice, first to measure it and then to
// store it, so that nothing is allocated for a file that is refused.
#pragma once

#include <cstdint>
#include <functional>

#include "life/board.hpp"
#include "life/files.hpp"
#include "life/plane.hpp"

namespace life {

class CellSink {
 public:
  virtual ~CellSink() = default;
  // `length` live cells from `first` rightwards; there is at least one.
  virtual void take_run(Point first, std::int64_t length) = 0;
  // Bit n is the cell n to the right of `first`; at least one is alive.
  virtual void take_word(Point first, std::uint64_t cells) = 0;
};

// Sends every live cell of a file, in the file's own coordinates. Throws InputError.
using CellSource = std::function<void(CellSink&)>;

// A larger number in a file is cut to this, so that sums and differences cannot overflow.
inline constexpr std::int64_t max_file_coordinate = std::int64_t{1} << 61;
static_assert(max_file_coordinate > max_plane_coordinate);

inline constexpr std::uint64_t max_unpacked_words = max_unpacked_bytes / sizeof(std::uint64_t);

// The box of some live cells, by its two corners. All 0 if there are none.
struct Extent {
  Point first;
  Point end;

  [[nodiscard]] std::int64_t width() const { return end.x - first.x; }
  [[nodiscard]] std::int64_t height() const { return end.y - first.y; }
  [[nodiscard]] bool empty() const { return end.x == first.x; }
  [[nodiscard]] bool fits(BoxSize room) const {
    return width() <= room.width && height() <= room.height;
  }
  [[nodiscard]] Extent moved(Point by) const;
  [[nodiscard]] bool lies_within(const Extent& room) const;
  void include(const Extent& other);
};

[[nodiscard]] Extent extent_of(Box box);
// Of the live cells among the 64 from `first`.
[[nodiscard]] Extent extent_of_word(Point first, std::uint64_t cells);

struct Survey {
  Extent extent;
  std::uint64_t population = 0;  // a cell that the file repeats is counted each time
  std::uint64_t words = 0;       // about how many CellWords hold them
};

[[nodiscard]] Survey survey_cells(const CellSource& source);

// Throws InputError if the words pass max_unpacked_words by more than `allowance`.
void check_unpacked_size(const Survey& survey, std::uint64_t allowance = 0);

// In row order, with the top left cell at `corner`.
void send_board(const Board& board, Point corner, CellSink& sink);
// In row order.
[[nodiscard]] CellSource source_of(const Plane& plane);

// Both move the cells by `shift`, which must bring them all onto the board or the plane.
[[nodiscard]] Board store_on_board(const CellSource& source, Size size, Point shift);
[[nodiscard]] Plane store_on_plane(const CellSource& source, const Survey& survey, Point shift);

}  // namespace life
