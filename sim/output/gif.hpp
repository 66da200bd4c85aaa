// Pictures as one looping GIF animation.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "life/core/raster.hpp"
#include "output/atomic_file.hpp"

struct GifFileType;

namespace life::sim {

// By its extension, in either case.
[[nodiscard]] bool is_named_gif(const std::filesystem::path& file);

// Holds two pictures, however many it is given. Browsers play no more than 50 a second, so of any
// that change faster some are left out, and the animation keeps its pace.
class GifWriter {
 public:
  // Throws if the file cannot be written.
  GifWriter(const std::filesystem::path& file, Size size, int frame_rate);

  void add(const Picture& picture);
  // Needs a picture. Until then any older file stays.
  void commit();

 private:
  using Centiseconds = std::int64_t;

  [[nodiscard]] Centiseconds time_of(std::uint64_t frame) const;
  void write_waiting(Centiseconds until);
  void check(bool succeeded) const;

  std::filesystem::path name_;
  AtomicFile file_;
  std::string encoded_;  // by giflib, and not yet in the file
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
  int frame_rate_;
  std::uint64_t frames_ = 0;
  Picture shown_;    // what a player has on its screen at the end of the file so far
  Picture waiting_;  // for the next change, which gives its delay
  Centiseconds waiting_since_ = 0;
};

}  // namespace life::sim
