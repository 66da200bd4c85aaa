#include "output/pattern_file.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <streambuf>
#include <system_error>
#include <utility>

#include "life/error.hpp"
#include "output/atomic_file.hpp"
#include "output/new_file.hpp"

namespace life::sim {
namespace {

namespace fs = std::filesystem;

using Put = std::function<void(std::string_view)>;

class BlockBuffer final : public std::streambuf {
 public:
  explicit BlockBuffer(Put put) : put_(std::move(put)) { empty_block(); }

 private:
  void empty_block() { setp(block_.data(), block_.data() + block_.size()); }

  int sync() override {
    put_({pbase(), pptr()});
    empty_block();
    return 0;
  }

  int_type overflow(int_type next) override {
    sync();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }

  Put put_;
  std::array<char, 1 << 16> block_{};
};

Notes write_blocks(const PatternWriter& write, Format format, std::uintmax_t most_bytes,
                   const Poll& poll, const Put& put) {
  std::uintmax_t bytes = 0;
  BlockBuffer buffer([&](std::string_view block) {
    poll();
    bytes += block.size();
    if (bytes > most_bytes) {
      throw InputError(Cause::too_large, "",
                       fmt::format("as {} it is more than the {} MiB that life would read back",
                                   to_string(format), most_bytes >> 20));
    }
    put(block);
  });
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);  // or the stream would swallow what the buffer throws
  Notes notes = write(out, format);
  out.flush();
  return notes;
}

void write_gzip(const fs::path& temporary, const std::string& bytes, const fs::path& file) {
  gzFile out = gzopen(temporary.c_str(), "wb");
  const bool written =
      out != nullptr && gzfwrite(bytes.data(), 1, bytes.size(), out) == bytes.size();
  if (gzclose(out) == Z_OK && written) return;
  const int error = errno;
  throw std::system_error(error, std::generic_category(), file.string() + ": cannot write");
}

// Whether RLE would be far longer, or would reach further than Golly reads it.
bool is_best_packed(const Plane& plane) {
  constexpr std::int64_t reach_of_golly = 1'000'000'000;
  constexpr std::uint64_t many_cells = 1'000'000;
  const auto [first, size] = plane.live_box();
  return plane.population() > std::max<std::uint64_t>(many_cells, 2 * plane.bytes()) ||
         std::max({-first.x, -first.y, first.x + size.width, first.y + size.height}) >
             reach_of_golly;
}

}  // namespace

Notes write_pattern_file(const fs::path& file, const PatternWriter& write, const Poll& poll) {
  const Format format = format_to_write(file.string());
  AtomicFile replacement(file);
  Notes notes;
  if (is_named_gzip(file.string())) {
    std::string bytes;
    notes = write_blocks(write, format, max_unpacked_bytes, poll,
                         [&](std::string_view block) { bytes += block; });
    write_gzip(replacement.temporary_path(), bytes, file);
  } else {
    notes = write_blocks(write, format, max_file_bytes, poll,
                         [&](std::string_view block) { replacement.write(block); });
  }
  replacement.commit();
  return notes;
}

std::string rle_text(const PatternWriter& write, const Poll& poll) {
  std::string text;
  write_blocks(write, Format::rle, max_file_bytes, poll,
               [&](std::string_view block) { text += block; });
  return text;
}

fs::path keep_world(const fs::path& stem, const AnyWorld& world, std::string_view comments,
                    const Poll& poll) {
  const auto write = [&](std::ostream& out, Format format) {
    return write_pattern(out, format, world, comments);
  };
  const auto fill = [&](const fs::path& file) { write_pattern_file(file, write, poll); };
  const auto* const unbounded = std::get_if<UnboundedWorld>(&world);
  const bool starts_packed = unbounded != nullptr && is_best_packed(unbounded->plane);
  try {
    return write_new_file(stem, starts_packed ? ".mc" : ".rle", fill);
  } catch (const InputError&) {
    // Chaos is smallest as a picture, where that can hold it.
    const BoxSize size = unbounded != nullptr ? unbounded->plane.live_box().size : BoxSize{};
    const bool fits_picture = std::max(size.width, size.height) <= max_board_side;
    return write_new_file(stem, fits_picture ? ".png" : starts_packed ? ".rle" : ".mc", fill);
  }
}

}  // namespace life::sim
