#include "output/new_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace life::sim {
namespace {

namespace fs = std::filesystem;

// Makes an empty file, so that another program that is looking for a name passes this one over.
fs::path claim_name(const fs::path& stem, std::string_view extension) {
  for (unsigned number = 1;; ++number) {
    fs::path file = fmt::format("{}-{:04}{}", stem.string(), number, extension);
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      ::close(descriptor);
      return file;
    }
    if (const int error = errno; error != EEXIST) {
      throw std::system_error(error, std::generic_category(), file.string() + ": cannot write");
    }
  }
}

}  // namespace

fs::path write_new_file(const fs::path& stem, std::string_view extension,
                        const std::function<void(const fs::path&)>& write) {
  fs::path file = claim_name(stem, extension);
  try {
    write(file);
  } catch (...) {
    std::error_code already_gone;
    fs::remove(file, already_gone);
    throw;
  }
  return file;
}

}  // namespace life::sim
