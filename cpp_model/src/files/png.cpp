// Reads and writes PNG a row at a time, so a picture may be as large as a board. Errors leave
// libpng as exceptions, in place of its longjmp.
#include <png.h>

#include <new>
#include <stdexcept>
#include <string>
#include <vector>

#include "bits.hpp"
#include "files/formats.hpp"
#include "files/images.hpp"
#include "files/placement.hpp"
#include "life/error.hpp"

namespace life {
namespace {

// The keyword of the text chunk that holds the rule.
constexpr std::string_view png_keyword = "Life";
// Unless it is plain black and white, when its rows are cells already.
constexpr std::int64_t most_shaded_pixels = std::int64_t{1} << 30;

class PngReader {
 public:
  PngReader(std::string_view file, bool invert) : rest_(file), invert_(invert) {}
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  Metadata metadata() {
    read_header();
    png_text* texts = nullptr;
    const int count = png_get_text(png_, info_, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
      if (text.key == png_keyword) return read_metadata(text.text);
    }
    return {};
  }

  void send_cells(CellSink& sink) {
    read_header();
    const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    if (!interlaced && png_get_bit_depth(png_, info_) == 1 &&
        png_get_color_type(png_, info_) == PNG_COLOR_TYPE_GRAY &&
        png_get_valid(png_, info_, PNG_INFO_tRNS) == 0) {
      send_bits(sink);
    } else {
      check_image_size(size_.width, size_.height, most_shaded_pixels);
      ask_for_grey_and_opacity();
      interlaced ? send_passes(sink) : send_rows(sink);
    }
    png_read_end(png_, nullptr);
  }

 private:
  static void refuse(png_struct* /*png*/, const char* reason) {
    throw InputError(Cause::format, "", std::string("cannot read this PNG picture: ") + reason);
  }

  static void feed(png_struct* png, png_byte* to, std::size_t count) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (rest.size() < count) refuse(png, "it is cut short");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), count));
  }

  void read_header() {
    png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse,
                                  [](png_struct*, const char*) {});
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, &rest_, feed);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // ours are checked below
    // Other text and colour profiles are packed too, and are of no use here.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<const png_byte*>("tEXt"), 1);
    png_read_info(png_, info_);
    size_ = {static_cast<int>(png_get_image_width(png_, info_)),
             static_cast<int>(png_get_image_height(png_, info_))};
    check_image_size(size_.width, size_.height, INT64_MAX);
  }

  void ask_for_grey_and_opacity() {
    png_set_expand(png_);
    png_set_strip_16(png_);
    if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) != 0) {
      // The weights of BT.601, as for the other formats.
      png_set_rgb_to_gray(png_, PNG_ERROR_ACTION_NONE, 0.299, 0.587);
    }
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png_, info_);
    if (png_get_rowbytes(png_, info_) != size_.width * sizeof(Pixel)) {
      refuse(png_, "its pixels are of an unknown kind");
    }
  }

  [[nodiscard]] Point cell_at(std::int64_t x, std::int64_t y) const {
    const Point middle = golly_origin(size_);
    return {x - middle.x, y - middle.y};
  }

  void read_row(void* to) { png_read_row(png_, static_cast<png_byte*>(to), nullptr); }

  void send_bits(CellSink& sink) {
    png_set_packswap(png_);
    std::vector<std::uint64_t> light((size_.width + 63) / 64);
    for (int y = 0; y < size_.height; ++y) {
      read_row(light.data());
      for (int x = 0; x < size_.width; x += 64) {
        const std::uint64_t cells =
            (invert_ ? light[x / 64] : ~light[x / 64]) & low_bits(std::min(64, size_.width - x));
        if (cells != 0) sink.take_word(cell_at(x, y), cells);
      }
    }
  }

  void send_rows(CellSink& sink) {
    std::vector<Pixel> row(size_.width);
    for (int y = 0; y < size_.height; ++y) {
      read_row(row.data());
      send_pixels(row, cell_at(0, y), invert_, sink);
    }
  }

  // Each pass is a smaller picture, whose pixels are spread over the whole one.
  void send_passes(CellSink& sink) {
    std::vector<Pixel> row(size_.width);
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      const int columns = PNG_PASS_COLS(size_.width, pass);
      for (int y = 0; columns > 0 && y < PNG_PASS_ROWS(size_.height, pass); ++y) {
        read_row(row.data());
        for (int x = 0; x < columns; ++x) {
          if (!row[x].alive(invert_)) continue;
          sink.take_run(cell_at(PNG_COL_FROM_PASS_COL(x, pass), PNG_ROW_FROM_PASS_ROW(y, pass)), 1);
        }
      }
    }
  }

  std::string_view rest_;
  bool invert_;
  png_struct* png_ = nullptr;
  png_info* info_ = nullptr;
  Size size_;
};

FileCells read_png_cells(const ReadRequest& request) {
  return {[=](CellSink& sink) { PngReader(request.file, request.invert).send_cells(sink); }};
}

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

// A whole board reads back onto the same cells.
Box frame_of_picture(const PatternView& view) {
  const Size grid = view.grid.value_or(Grid{}).size;
  const Box live = has_area(view.box.size) ? view.box : Box{{}, {1, 1}};
  const Point corner = golly_corner(grid);
  return {{grid.width > 0 ? corner.x : live.corner.x, grid.height > 0 ? corner.y : live.corner.y},
          with_open_sides(grid, narrowed(live.size))};
}

// One bit a cell, black on white.
Losses put_png(std::ostream& out, const PatternView& view) {
  const Box frame = frame_of_picture(view);
  const PngEncoder encoder;
  if (encoder.info == nullptr) throw std::bad_alloc();
  png_struct* const png = encoder.png;
  png_set_write_fn(png, &out, pass_to_stream, [](png_struct*) {});
  png_set_compression_level(png, 1);  // the higher ones are slow on ash, and gain little
  png_set_IHDR(png, encoder.info, frame.size.width, frame.size.height, 1, PNG_COLOR_TYPE_GRAY,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  std::string keyword(png_keyword);
  std::string metadata = view.metadata_lines();
  png_text text{};
  text.compression = PNG_TEXT_COMPRESSION_NONE;
  text.key = keyword.data();
  text.text = metadata.data();
  if (!metadata.empty()) png_set_text(png, encoder.info, &text, 1);
  png_write_info(png, encoder.info);
  png_set_packswap(png);
  png_set_invert_mono(png);
  view.for_each_row(frame, [png](std::span<std::uint64_t> row) {
    png_write_row(png, reinterpret_cast<png_byte*>(row.data()));
  });
  png_write_end(png, nullptr);
  return {};
}

}  // namespace

constinit const FileFormat png_format{
    .id = Format::png,
    .name = "PNG",
    .encoding = Encoding::image,
    .matches = [](std::string_view file) { return file.starts_with("\x89PNG"); },
    .read_metadata =
        [](std::string_view file) { return PngReader(file, /*invert=*/false).metadata(); },
    .read_cells = read_png_cells,
    .extensions = {".png"},
    .largest_pattern = largest_board_size,
    .write = put_png,
};

}  // namespace life
