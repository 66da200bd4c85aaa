// Takes off a file's wrappings and tells its format: docs/spec/formats.md, "Recognising a file".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/files.hpp"

namespace life {

class Content {
 public:
  // `file` must outlive this. Throws InputError.
  explicit Content(const PatternFile& file);

  // Unpacked, and text as UTF-8.
  [[nodiscard]] std::string_view bytes() const { return decoded_ ? *decoded_ : original_; }
  // RLE if it is nothing else, since that reader knows best what to say of a stray file.
  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] bool gzipped() const { return gzipped_; }

 private:
  void unpack();
  Format prepare_text();
  void take_spare_of_torn_save();
  void decode_wide_text();
  void replace_wide_blanks();

  std::string_view original_;
  std::optional<std::string> decoded_;
  Format format_ = Format::rle;
  bool gzipped_ = false;
};

}  // namespace life
