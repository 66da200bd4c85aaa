#include "life/core/renderer.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace life {
namespace {

class Palette {
 public:
  constexpr Palette(Colour live, Colour dead, Colour outside) : dead_(dead), outside_(outside) {
    for (unsigned cells = 0; cells < eight_pixels_.size(); ++cells) {
      for (unsigned i = 0; i < 8; ++i)
        eight_pixels_[cells][i] = (cells >> i & 1U) != 0 ? live : dead;
    }
  }

  [[nodiscard]] Colour dead() const { return dead_; }
  [[nodiscard]] Colour outside() const { return outside_; }

  // One pixel for each cell from `column` on; eight at a time where they share a byte.
  void paint(std::span<const std::uint64_t> row, std::size_t column, std::span<Colour> out) const {
    for (std::size_t x = 0; x < out.size();) {
      const std::size_t cell = column + x;
      const auto& pixels = eight_pixels_[row[cell / 64] >> (cell % 64) & 0xFFU];
      if (cell % 8 == 0 && out.size() - x >= 8) {
        std::memcpy(&out[x], pixels.data(), sizeof pixels);
        x += 8;
      } else {
        out[x++] = pixels[0];
      }
    }
  }

 private:
  Colour dead_;
  Colour outside_;
  std::array<std::array<Colour, 8>, 256> eight_pixels_{};
};

constexpr Palette normal_palette(0x7CF0B4, 0x0B101C, 0x2A2F3C);
constexpr Palette plain_palette(0xFFFFFF, 0x000000, 0x000000);

// The column or row that a coordinate names, if any.
std::optional<int> on_board(std::int64_t coordinate, int side, Edges edges) {
  if (edges == Edges::torus) return (coordinate % side + side) % side;
  if (coordinate < 0 || coordinate >= side) return std::nullopt;
  return coordinate;
}

// A pixel row is stretches of board, each ending at the board's right edge, and of outside.
void render_row(const World& world, const View& view, int y, std::span<Colour> pixels) {
  const Palette& palette = view.plain ? plain_palette : normal_palette;
  const Size size = world.board.size();
  const std::optional<int> row = on_board(view.origin.y + y, size.height, world.edges);
  for (std::int64_t x = view.origin.x; !pixels.empty();) {
    const std::optional<int> column = on_board(x, size.width, world.edges);
    std::int64_t length = std::ssize(pixels);
    if (row && column) {
      length = std::min<std::int64_t>(length, size.width - *column);
      if (view.hide_cells) {
        std::fill_n(pixels.begin(), length, palette.dead());
      } else {
        palette.paint(world.board.row(*row), *column, pixels.first(length));
      }
    } else {
      if (row && x < 0) length = std::min(length, -x);
      std::fill_n(pixels.begin(), length, palette.outside());
    }
    pixels = pixels.subspan(length);
    x += length;
  }
}

}  // namespace

Picture black_picture(Size size) {
  return {size, std::vector<Colour>(static_cast<std::size_t>(size.width) * size.height)};
}

std::optional<Point> cell_at_pixel(const World& world, const View& view, int x, int y) {
  const Size size = world.board.size();
  const std::optional<int> column = on_board(view.origin.x + x, size.width, world.edges);
  const std::optional<int> row = on_board(view.origin.y + y, size.height, world.edges);
  if (!column || !row) return std::nullopt;
  return Point{*column, *row};
}

void render_rows(const World& world, const View& view, int top, int bottom, Picture& picture) {
  const int width = picture.size.width;
  for (int y = top; y < bottom; ++y) {
    render_row(world, view, y, std::span(picture.pixels).subspan(y * width, width));
  }
}

}  // namespace life
