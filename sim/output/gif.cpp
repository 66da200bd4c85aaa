#include "output/gif.hpp"

#include <gif_lib.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include "output/picture_patch.hpp"

namespace life::sim {
namespace {

// Browsers play a shorter delay as a tenth of a second.
constexpr int least_delay = 2;
// Within a delay's 16 bits.
constexpr int most_delay = 60'000;

int append_to_string(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

bool put_endless_loop(GifFileType* gif) {
  constexpr std::string_view name = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
         EGifPutExtensionBlock(gif, name.size(), name.data()) == GIF_OK &&
         EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()) == GIF_OK &&
         EGifPutExtensionTrailer(gif) == GIF_OK;
}

bool put_patch(GifFileType* gif, PicturePatch& patch, int delay) {
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay,
                                     patch.unchanged.value_or(NO_TRANSPARENT_COLOR)};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());

  std::vector<GifColorType> colours;
  for (const Colour colour : patch.palette) {
    colours.push_back({static_cast<GifByteType>(colour >> 16),
                       static_cast<GifByteType>(colour >> 8), static_cast<GifByteType>(colour)});
  }
  colours.resize(std::bit_ceil(std::max<std::size_t>(colours.size(), 2)));
  const int count = static_cast<int>(colours.size());
  const ColorMapObject palette{count, GifBitSize(count), false, colours.data()};

  const auto& [corner, size] = patch.box;
  return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) ==
             GIF_OK &&
         EGifPutImageDesc(gif, corner.x, corner.y, size.width, size.height, false, &palette) ==
             GIF_OK &&
         EGifPutLine(gif, patch.entries.data(), patch.entries.size()) == GIF_OK;
}

}  // namespace

bool is_named_gif(const std::filesystem::path& file) {
  return ::strcasecmp(file.extension().c_str(), ".gif") == 0;
}

GifWriter::GifWriter(const std::filesystem::path& file, Size size, int frame_rate)
    : name_(file),
      file_(file),
      gif_(EGifOpen(&encoded_, append_to_string, nullptr), close_gif),
      frame_rate_(frame_rate),
      shown_{size, std::vector(std::size_t{1} * size.width * size.height, no_colour)} {
  if (!gif_) throw std::bad_alloc();
  EGifSetGifVersion(gif_.get(), /*gif89=*/true);
  constexpr int bits_a_primary = 8;
  check(EGifPutScreenDesc(gif_.get(), size.width, size.height, bits_a_primary, 0, nullptr) ==
        GIF_OK);
  check(put_endless_loop(gif_.get()));
}

void GifWriter::add(const Picture& picture) {
  const Centiseconds now = time_of(frames_++);
  if (picture == waiting_ && now - waiting_since_ < most_delay) return;
  // Otherwise the waiting picture has been put off until its time is over.
  if (now > waiting_since_) write_waiting(now);
  waiting_ = picture;
}

void GifWriter::commit() {
  write_waiting(time_of(frames_));
  gif_.reset();
  file_.write(encoded_);
  file_.commit();
}

GifWriter::Centiseconds GifWriter::time_of(std::uint64_t frame) const {
  return (frame * 100 + frame_rate_ / 2) / frame_rate_;
}

void GifWriter::write_waiting(Centiseconds until) {
  const int delay = std::max<Centiseconds>(until - waiting_since_, least_delay);
  waiting_since_ += delay;
  PicturePatch patch = take_patch(shown_, waiting_);
  check(put_patch(gif_.get(), patch, delay));
  file_.write(std::exchange(encoded_, {}));
}

void GifWriter::check(bool succeeded) const {
  if (succeeded) return;
  throw std::runtime_error(name_.string() + ": cannot write: " + GifErrorString(gif_->Error));
}

}  // namespace life::sim
