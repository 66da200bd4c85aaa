// docs/spec/formats.md, "Images".
#include <png.h>
#include <stb/stb_image_write.h>

#include "files/samples.hpp"
#include "support/cases.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

struct PngKind {
  int colour_type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
};

// Each sample of `samples` is a byte, or two at depth 16. With none, the file ends after its
// header. A palette is white, dark blue, and a black that is transparent.
std::string png_of(Size size, PngKind kind, std::string samples) {
  std::string file;
  png_struct* png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_info* info = png_create_info_struct(png);
  const auto append = [](png_struct* from, png_byte* bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, append, [](png_struct*) {});
  png_set_IHDR(png, info, size.width, size.height, kind.depth, kind.colour_type, kind.interlace, 0,
               0);
  if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
    const png_color palette[] = {{255, 255, 255}, {0, 0, 200}, {0, 0, 0}};
    const png_byte opacity[] = {255, 255, 0};
    png_set_PLTE(png, info, palette, 3);
    png_set_tRNS(png, info, opacity, 3, nullptr);
  }
  png_write_info(png, info);
  if (samples.empty()) {
    file += std::string("\0\0\0\1IDAT", 8);
  } else {
    png_set_packing(png);
    std::vector<png_byte*> rows(size.height);
    for (int y = 0; y < size.height; ++y) {
      rows[y] = reinterpret_cast<png_byte*>(&samples[samples.size() / size.height * y]);
    }
    png_write_image(png, rows.data());
    png_write_end(png, nullptr);
  }
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string samples_of(const Board& board, std::string_view live, std::string_view dead) {
  std::string samples;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) samples += board.get(x, y) ? live : dead;
  }
  return samples;
}

Board board_in(const std::string& file, Size size, bool invert = false) {
  return read_pattern(rle(file), {size, {}, {}, invert}).world.board;
}

void append_to_string(void* file, void* bytes, int count) {
  static_cast<std::string*>(file)->append(static_cast<char*>(bytes), count);
}

TEST(Png, DarkIsAliveInEveryKind) {
  using namespace std::string_view_literals;
  const struct {
    int colour_type, depth;
    std::string_view live, dead;
  } kinds[] = {{PNG_COLOR_TYPE_GRAY, 1, "\0"sv, "\1"},
               {PNG_COLOR_TYPE_GRAY, 4, "\7", "\10"},
               {PNG_COLOR_TYPE_GRAY, 8, "\x7F", "\x80"},
               {PNG_COLOR_TYPE_GRAY, 16, "\x10\xFF", "\xF0\1"},
               {PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\1\x80", "\1\x7F"},
               {PNG_COLOR_TYPE_RGB, 8, "\xFF\1\xFF", "\1\xFF\1"},
               {PNG_COLOR_TYPE_RGBA, 8, "\1\1\1\xFF", "\1\1\1\1"},
               {PNG_COLOR_TYPE_PALETTE, 2, "\1", "\0"sv},
               {PNG_COLOR_TYPE_PALETTE, 8, "\1", "\2"}};
  for (const Size size : {Size{131, 10}, Size{2, 3}}) {
    const Board board = random_board(size, 1);
    for (const auto& [colour_type, depth, live, dead] : kinds) {
      for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
        const std::string file =
            png_of(size, {colour_type, depth, interlace}, samples_of(board, live, dead));
        EXPECT_TRUE(same_board(board, board_in(file, size)))
            << colour_type << " " << depth << " " << interlace;
      }
    }
  }
}

TEST(Png, InvertingLeavesTransparentPixelsDead) {
  const std::string file = png_of({3, 1}, {PNG_COLOR_TYPE_GRAY_ALPHA}, "\1\xFF\xFF\xFF\xFF\1");
  EXPECT_EQ(live_cells(board_in(file, {3, 1}, true)), (Cells{{1, 0}}));
  const std::string bits = png_of({3, 1}, {PNG_COLOR_TYPE_GRAY, 1}, {'\0', '\1', '\0'});
  EXPECT_EQ(live_cells(board_in(bits, {3, 1}, true)), (Cells{{1, 0}}));
}

TEST(Png, IsCentredWholeIfItsLiveCellsThenFit) {
  const std::string file = png_of({5, 1}, {}, "\1\xFF\xFF\xFF\xFF");
  EXPECT_EQ(live_cells(board_in(file, {10, 10})), (Cells{{3, 5}}));
  EXPECT_EQ(live_cells(board_in(file, {3, 3})), (Cells{{1, 1}}));
}

TEST(Png, IsRefusedByItsHeaderIfTooLarge) {
  EXPECT_TRUE(is_refused(png_of({65537, 1}, {}, ""), Cause::too_large, "65537x1"));
  EXPECT_TRUE(is_refused(png_of({32769, 32768}, {}, ""), Cause::too_large));
  EXPECT_TRUE(is_refused(png_of({65536, 65536}, {PNG_COLOR_TYPE_GRAY, 1}, ""), Cause::format));
}

TEST(Png, ACutFileIsRefused) {
  const std::string file = png_of({2, 1}, {}, "\1\xFF");
  for (std::size_t size = 4; size < file.size(); ++size) {
    EXPECT_TRUE(is_refused(file.substr(0, size), Cause::format, "cut short")) << size;
  }
}

TEST(OtherImages, AreReadUnlessCutShort) {
  const Board board = random_board({70, 20}, 2);
  const std::string grey = samples_of(board, "\x10", "\xF0");
  std::string bmp;
  std::string jpeg;
  stbi_write_bmp_to_func(append_to_string, &bmp, 70, 20, 1, grey.data());
  stbi_write_jpg_to_func(append_to_string, &jpeg, 70, 20, 1, grey.data(), 95);
  for (const std::string& file : {bmp, jpeg}) {
    EXPECT_TRUE(same_board(board, board_in(file, board.size())));
    EXPECT_TRUE(is_refused(file.substr(0, file.size() * 3 / 4), Cause::format, "cut short"));
  }
  constexpr int high_byte_of_width = 19;
  constexpr int high_byte_of_height = 23;
  bmp[high_byte_of_width] = bmp[high_byte_of_height] = 16;
  EXPECT_TRUE(is_refused(bmp, Cause::too_large, "4166x4116"));
}

TEST(OtherImages, AreRefusedIfAPixelIsUndefined) {
  const auto corpus_file = [](const char* name) { return read_file(fuzz_corpus() / name); };
  EXPECT_TRUE(is_refused(corpus_file("no-scan.jpg"), Cause::format, "no pixels"));

  std::string bmp = corpus_file("two-colours.bmp");
  EXPECT_EQ(unbounded_cells(bmp), (Cells{{0, -1}, {-1, 0}}));
  bmp[bmp.size() - 4] = 0x20;
  EXPECT_TRUE(is_refused(bmp, Cause::format, "not in the palette"));
}

TEST(OtherImages, Gif) {
  using namespace std::string_literals;
  // 2x1 with a white and a black entry. The codes are: clear, 0, 1, end.
  const std::string file =
      "GIF89a\2\0\1\0\x80\0\0\xFF\xFF\xFF\0\0\0,\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;"s;
  EXPECT_EQ(live_cells(board_in(file, {2, 1})), (Cells{{1, 0}}));
}

}  // namespace
}  // namespace life::test
