#include "support/disk.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace life::test {

std::string read_file(const std::filesystem::path& path) {
  std::string bytes(std::filesystem::file_size(path), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw std::runtime_error("cannot read " + path.string());
  }
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes).flush()) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

PatternFile read_pattern_file(const std::filesystem::path& path) {
  return {kind_of_file(path.string(), std::filesystem::file_size(path)), read_file(path)};
}

bool is_for_the_core(const std::filesystem::path& path) {
  return path.extension() == ".rle" || path.extension() == ".cells" || path.extension() == ".mem";
}

TempFolder::TempFolder() {
  std::string name = std::filesystem::temp_directory_path() / "life-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace life::test
