#include "output/png.hpp"

#include <png.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "output/atomic_file.hpp"

namespace life::sim {

void write_png(const std::filesystem::path& file, const Picture& picture) {
  std::vector<std::uint8_t> rgb;
  rgb.reserve(picture.pixels.size() * 3);
  for (const Colour colour : picture.pixels) {
    for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(colour >> shift));
  }

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.size.width;
  image.height = picture.size.height;
  image.format = PNG_FORMAT_RGB;
  // No row filters: they help photographs, and only slow down pictures of a few flat colours.
  image.flags = PNG_IMAGE_FLAG_FAST;

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string encoded(size, '\0');
  if (png_image_write_to_memory(&image, encoded.data(), &size, 0, rgb.data(), 0, nullptr) == 0) {
    throw std::runtime_error(file.string() + ": cannot write: " + image.message);
  }
  encoded.resize(size);

  AtomicFile out(file);
  out.write(encoded);
  out.commit();
}

}  // namespace life::sim
