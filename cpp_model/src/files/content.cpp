#include "files/content.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>

#include "files/formats.hpp"
#include "files/gzip.hpp"
#include "files/mem.hpp"
#include "files/other_formats.hpp"
#include "life/error.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

using namespace std::string_view_literals;

// A gzip file can be made to hold itself.
constexpr int most_gzip_layers = 4;

}  // namespace

Content::Content(const PatternFile& file) : original_(file.bytes) {
  try {
    unpack();
  } catch (const InputError&) {
    // A board that starts with 32 dead cells and 12 live ones has gzip's first two bytes.
    if (!has_cells_of_mem(bytes())) throw;
  }

  std::optional<Format> format;
  if (file.kind != FileKind::rle) format = Format::mem;
  if (!format) format = recognise(bytes(), Encoding::image);
  if (!format) format = recognise(bytes(), Encoding::binary);
  format_ = format ? *format : prepare_text();
}

Format Content::prepare_text() {
  take_spare_of_torn_save();
  decode_wide_text();
  if (const auto other = describe_binary_format(bytes())) {
    throw InputError(Cause::format, "", *other);
  }
  replace_wide_blanks();
  return recognise(bytes(), Encoding::text).value_or(Format::rle);
}

Format format_of(const PatternFile& file) { return Content(file).format(); }

void Content::unpack() {
  std::size_t allowance = max_unpacked_bytes;
  for (int layers = 0; is_gzip(bytes()); ++layers) {
    if (layers == most_gzip_layers) {
      throw InputError(Cause::gzip, "",
                       fmt::format("the file is packed more than {} times over", most_gzip_layers));
    }
    decoded_ = gunzip(bytes(), allowance);
    allowance -= decoded_->size();
    gzipped_ = true;
  }
}

// docs/spec/mister.md, "The save file".
void Content::take_spare_of_torn_save() {
  if (!bytes().starts_with("[CXRLE")) return;
  const std::size_t spare = bytes().find('\x1A');
  if (spare == std::string_view::npos) {
    throw InputError(Cause::format, "", "this is a first save on MiSTer, and it was cut short");
  }
  decoded_ = '#' + std::string(bytes().substr(spare + 1));
}

// Windows saves text so, under the name "Unicode". iconv takes the byte order from the mark.
void Content::decode_wide_text() {
  const std::string_view text = bytes();
  const bool is_utf32 = text.starts_with("\xFF\xFE\0\0"sv) || text.starts_with("\0\0\xFE\xFF"sv);
  if (!is_utf32 && !text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) return;
  const char* const encoding = is_utf32 ? "UTF-32" : "UTF-16";
  std::string utf8(text.size() / 2 * 3, '\0');
  char* from = const_cast<char*>(text.data());
  char* to = utf8.data();
  std::size_t unread = text.size();
  std::size_t room = utf8.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) {
    throw InputError(Cause::format, fmt::format("byte {}", text.size() - unread + 1),
                     fmt::format("cannot decode this {} text; save it as UTF-8", encoding));
  }
  utf8.resize(utf8.size() - room);
  decoded_ = std::move(utf8);
}

// Web pages and word processors put these in place of a blank.
void Content::replace_wide_blanks() {
  const std::string_view text = bytes();
  if (text.find('\xA0') == text.npos && text.find('\xE2') == text.npos) return;
  constexpr std::array blanks{"\u00A0"sv, "\u2002"sv, "\u2003"sv,
                              "\u2007"sv, "\u2009"sv, "\u202F"sv};
  std::string plain;
  plain.reserve(text.size());
  for (TextCursor cursor(text); !cursor.at_end();) {
    if (static_cast<unsigned char>(cursor.peek()) < 0x80) {
      plain += cursor.next();
    } else if (!cursor.take("\u200B")) {  // which has no width
      // After ASCII this byte is no part of UTF-8, but the no-break space of Latin-1.
      const bool after_ascii = plain.empty() || static_cast<unsigned char>(plain.back()) < 0x80;
      const auto take = [&](std::string_view blank) { return cursor.take(blank); };
      const bool is_blank = std::ranges::any_of(blanks, take) || (after_ascii && take("\xA0"));
      plain += is_blank ? ' ' : cursor.next();
    }
  }
  decoded_ = std::move(plain);
}

}  // namespace life
