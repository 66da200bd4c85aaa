// Encodes a PNG a row at a time: one bit a cell, black on white.
#include <png.h>

#include <new>
#include <stdexcept>
#include <string>

#include "files/images.hpp"
#include "files/writers.hpp"

namespace life {
namespace {

struct PngEncoder {
  png_struct* png = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_struct*, const char* reason) {
        throw std::runtime_error(std::string("cannot write a PNG picture: ") + reason);
      },
      nullptr);
  png_info* info = png_create_info_struct(png);

  PngEncoder() = default;
  ~PngEncoder() { png_destroy_write_struct(&png, &info); }
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;
};

void pass_to_stream(png_struct* png, png_byte* bytes, std::size_t count) {
  static_cast<std::ostream*>(png_get_io_ptr(png))->write(reinterpret_cast<char*>(bytes), count);
}

}  // namespace

void put_png(std::ostream& out, const Sheet& sheet, Box frame) {
  const PngEncoder encoder;
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_struct* const png = encoder.png;
  png_set_write_fn(png, &out, pass_to_stream, [](png_struct*) {});
  png_set_compression_level(png, 1);  // the higher ones are slow on ash, and gain little
  png_set_IHDR(png, encoder.info, frame.size.width, frame.size.height, 1, PNG_COLOR_TYPE_GRAY,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  std::string keyword(png_keyword);
  std::string preamble = sheet.preamble();
  png_text text{};
  text.compression = PNG_TEXT_COMPRESSION_NONE;
  text.key = keyword.data();
  text.text = preamble.data();
  if (!preamble.empty()) png_set_text(png, encoder.info, &text, 1);
  png_write_info(png, encoder.info);
  png_set_packswap(png);
  png_set_invert_mono(png);
  sheet.for_each_row(frame, [png](std::span<std::uint64_t> row) {
    png_write_row(png, reinterpret_cast<png_byte*>(row.data()));
  });
  png_write_end(png, nullptr);
}

}  // namespace life
