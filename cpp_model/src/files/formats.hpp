// The table of file formats. Each row is defined beside its reader and writer.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "files/pattern_view.hpp"
#include "files/text_header.hpp"

namespace life {

// What a reader is given, once the file's metadata and the user's choices are settled.
struct ReadRequest {
  std::string_view file;
  int states = 2;       // how many the rule has
  BoxSize room;         // the most that the live cells may span
  bool invert = false;  // for an image
};

struct FileCells {
  CellSource source;
  std::optional<Plane> tree{};         // if the file is one, which `source` would unpack
  std::optional<Survey> survey{};      // if it is known without running `source`
  std::optional<TextHeader> header{};  // if that places the cells, which have no coordinates
  bool may_repeat = false;             // `source` may send a cell more than once
};

// What a writer had to leave out or change.
struct Losses {
  bool rule = false;
  bool grid = false;
  std::string note{};
};

enum class Encoding : std::uint8_t { text, image, binary };

// The functions that read or write throw InputError.
struct FileFormat {
  Format id;
  std::string_view name;
  Encoding encoding = Encoding::text;
  // Here and below, the file is unpacked, and text is UTF-8.
  bool (*matches)(std::string_view file) = nullptr;
  Metadata (*read_metadata)(std::string_view file) = nullptr;  // none if the format has none
  FileCells (*read_cells)(const ReadRequest& request) = nullptr;

  // The rest is for a format that is written.
  std::array<std::string_view, 2> extensions{};
  std::optional<Size> largest_pattern{};
  Losses (*write)(std::ostream& out, const PatternView& view) = nullptr;
};

extern const FileFormat rle_format, life105_format, life106_format, plaintext_format,
    macrocell_format, mem_format, png_format, jpeg_format, gif_format, bmp_format;

inline constexpr std::array file_formats{
    &rle_format, &life105_format, &life106_format, &plaintext_format, &macrocell_format,
    &mem_format, &png_format,     &jpeg_format,    &gif_format,       &bmp_format};

[[nodiscard]] const FileFormat& file_format(Format id);
// The first format in that encoding which the file matches.
[[nodiscard]] std::optional<Format> recognise(std::string_view file, Encoding encoding);

}  // namespace life
