// A rectangle of cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

// Of something on the plane, which may be far larger than any board.
struct BoxSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool operator==(const BoxSize&) const = default;
};

// Of a board or a picture.
struct Size {
  int width = 0;
  int height = 0;
  constexpr operator BoxSize() const { return {width, height}; }
  bool operator==(const Size&) const = default;
};

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
  bool operator==(const Point&) const = default;
};

struct Box {
  Point corner;
  BoxSize size;
  bool operator==(const Box&) const = default;
};

// For a size that is known to be that of a board, a picture or a part of one.
[[nodiscard]] constexpr Size narrowed(BoxSize size) {
  return {static_cast<int>(size.width), static_cast<int>(size.height)};
}

// Neither may be empty.
[[nodiscard]] constexpr bool overlap(Box a, Box b) {
  return a.corner.x < b.corner.x + b.size.width && b.corner.x < a.corner.x + a.size.width &&
         a.corner.y < b.corner.y + b.size.height && b.corner.y < a.corner.y + a.size.height;
}

// Open edges are dead ones at which a live cell in the outermost row or column never survives, so
// that they swallow gliders. The plane has none. Up to `open`, the values are the `edges`
// command's.
enum class Edges : std::uint8_t { dead, torus, open, none };

// "dead", "torus", "open" or "none".
[[nodiscard]] std::string_view to_string(Edges edges);
// "dead edges", "torus", "open edges" or "plane".
[[nodiscard]] std::string_view label_of(Edges edges);

inline constexpr Size default_board_size{2200, 1125};
inline constexpr int max_board_side = 65536;

// "2200x1125".
[[nodiscard]] std::string to_string(BoxSize size);

// Throws InputError unless both sides are 1 to max_board_side.
void check_board_size(BoxSize size);

class Board {
 public:
  // All dead. Throws InputError unless both sides are 1 to max_board_side.
  explicit Board(BoxSize size);

  [[nodiscard]] Size size() const { return size_; }

  // Coordinates must be on the board.
  [[nodiscard]] bool get(int x, int y) const { return ((row(y)[x / 64] >> (x % 64)) & 1U) != 0; }
  void set(int x, int y, bool alive);
  // Brings `length` cells of one row to life, from (x, y) rightwards.
  void set_run(int x, int y, int length);
  void invert();
  // How many cells from (x, y) rightwards, to the row's end at most, are in the same state.
  [[nodiscard]] int run_length(int x, int y) const;

  // Cell x is bit x % 64 of word x / 64. Bits past the width are 0, and must stay so.
  [[nodiscard]] std::span<const std::uint64_t> row(int y) const {
    return {words_.data() + y * row_words_, row_words_};
  }
  [[nodiscard]] std::span<std::uint64_t> row(int y) {
    return {words_.data() + y * row_words_, row_words_};
  }

  [[nodiscard]] std::uint64_t population() const;
  // 0x0 on an empty board.
  [[nodiscard]] Box live_box() const;

  bool operator==(const Board&) const = default;

 private:
  Size size_;
  std::size_t row_words_;
  std::vector<std::uint64_t> words_;
};

}  // namespace life
