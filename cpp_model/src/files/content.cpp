#include "files/content.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <cstdint>

#include "files/gzip.hpp"
#include "files/mem.hpp"
#include "files/other_formats.hpp"
#include "files/plaintext.hpp"
#include "files/text_cursor.hpp"
#include "life/error.hpp"

namespace life {
namespace {

using namespace std::string_view_literals;

// A gzip file can be made to hold itself.
constexpr int most_gzip_layers = 4;

std::optional<Format> image_format(std::string_view file) {
  if (file.starts_with("\x89PNG")) return Format::png;
  if (file.starts_with("\xFF\xD8\xFF")) return Format::jpeg;
  if (file.starts_with("GIF87a") || file.starts_with("GIF89a")) return Format::gif;
  // Text may start with these two letters, but has no 0 in it.
  if (file.starts_with("BM") && file.substr(0, 18).find('\0') != file.npos) return Format::bmp;
  return std::nullopt;
}

Format text_format(std::string_view file) {
  TextCursor text(without_byte_order_mark(file));
  text.skip_blanks_and_line_ends();
  if (text.take("[M2]")) return Format::macrocell;
  if (text.take_in_any_case("#life")) {
    text.skip_blanks();
    if (text.take("1.05")) return Format::life105;
    if (text.take("1.06")) return Format::life106;
  }
  return find_plaintext(file) ? Format::plaintext : Format::rle;
}

std::string to_utf8(std::string_view text, const char* encoding) {
  std::string utf8(text.size() / 2 * 3, '\0');
  char* from = const_cast<char*>(text.data());
  char* to = utf8.data();
  std::size_t unread = text.size();
  std::size_t room = utf8.size();
  if (iconv_t converter = iconv_open("UTF-8", encoding); std::intptr_t(converter) != -1) {
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
  }
  if (unread > 0) {
    throw InputError(Cause::format, fmt::format("byte {}", text.size() - unread + 1),
                     fmt::format("cannot decode this {} text; save it as UTF-8", encoding));
  }
  utf8.resize(utf8.size() - room);
  return utf8;
}

}  // namespace

Content::Content(const PatternFile& file) : original_(file.bytes) {
  const bool named_mem = file.kind != FileKind::rle;
  // A board that starts with 32 dead cells and 12 live ones has gzip's first two bytes.
  if (!named_mem || !has_cells_of_mem(original_)) unpack();

  if (const std::optional<Format> image = image_format(bytes()); image && !named_mem) {
    format_ = *image;
  } else if (named_mem || looks_like_mem(bytes())) {
    format_ = Format::mem;
  } else {
    decode_wide_text();
    if (const auto other = describe_binary_format(bytes())) {
      throw InputError(Cause::format, "", *other);
    }
    format_ = text_format(bytes());
  }
}

void Content::unpack() {
  std::size_t allowance = max_unpacked_bytes;
  for (int layers = 0; is_gzip(bytes()); ++layers) {
    if (layers > 0 && has_cells_of_mem(bytes())) return;
    if (layers == most_gzip_layers) {
      throw InputError(Cause::gzip, "",
                       fmt::format("the file is packed more than {} times over", most_gzip_layers));
    }
    decoded_ = gunzip(bytes(), allowance);
    allowance -= decoded_->size();
    gzipped_ = true;
  }
}

// Windows saves text so, under the name "Unicode".
void Content::decode_wide_text() {
  const std::string_view text = bytes();
  if (text.starts_with("\xFF\xFE\0\0"sv) || text.starts_with("\0\0\xFE\xFF"sv)) {
    decoded_ = to_utf8(text, "UTF-32");
  } else if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    decoded_ = to_utf8(text, "UTF-16");
  }
}

}  // namespace life
