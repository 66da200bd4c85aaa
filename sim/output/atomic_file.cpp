#include "output/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace life::sim {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& target, int error) {
  throw std::system_error(error, std::generic_category(), target.string() + ": cannot write");
}

// An open file whose failures are reported as those of `target`.
class OpenFile {
 public:
  OpenFile(const fs::path& file, int flags, const fs::path& target)
      : target_(target), descriptor_(::open(file.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) fail(target_, errno);
  }
  ~OpenFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  void write(std::string_view bytes) {
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written < 0) fail(target_, errno);
      bytes.remove_prefix(written);
    }
  }

  void copy_to(OpenFile& other) {
    std::array<char, 1 << 16> buffer{};
    while (const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size())) {
      if (count < 0) fail(target_, errno);
      other.write({buffer.data(), static_cast<std::size_t>(count)});
    }
  }

  void reach_the_disk() {
    if (::fsync(descriptor_) != 0) fail(target_, errno);
  }

  // A network file system may report a full disk only here.
  void close() {
    if (::close(std::exchange(descriptor_, -1)) != 0) fail(target_, errno);
  }

 private:
  const fs::path& target_;
  int descriptor_;
};

// Unlike fs::canonical, this also follows a link to a file that is yet to be made.
fs::path follow_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

}  // namespace

AtomicFile::AtomicFile(fs::path target) : target_(std::move(target)) {
  std::error_code error;
  const fs::file_status status = fs::status(target_, error);
  if (!fs::status_known(status)) fail(target_, error.value());
  if (target_.empty()) fail(target_, ENOENT);
  if (fs::is_directory(status)) fail(target_, EISDIR);
  // Renaming would get round a file's write protection.
  if (fs::exists(status) && ::access(target_.c_str(), W_OK) != 0) fail(target_, errno);

  if (!fs::is_other(status)) replaced_ = follow_links(target_);
  const fs::path folder = replaced_.empty() ? fs::temp_directory_path() : replaced_.parent_path();
  temporary_ = folder / fmt::format(".life-{}-{:08x}.tmp", ::getpid(), std::random_device{}());
  OpenFile(temporary_, O_WRONLY | O_CREAT | O_EXCL, target_).close();
}

AtomicFile::~AtomicFile() {
  std::error_code already_gone;
  fs::remove(temporary_, already_gone);
}

void AtomicFile::write(std::string_view bytes) {
  OpenFile file(temporary_, O_WRONLY | O_APPEND, target_);
  file.write(bytes);
  file.close();
}

void AtomicFile::commit() {
  if (replaced_.empty()) {
    OpenFile device(target_, O_WRONLY, target_);
    OpenFile(temporary_, O_RDONLY, target_).copy_to(device);
    device.close();
    return;
  }
  std::error_code error;
  const fs::file_status old = fs::status(replaced_, error);
  if (fs::exists(old)) {
    // Or a disk that fails late, or a card that is pulled out, could leave neither file.
    OpenFile(temporary_, O_WRONLY, target_).reach_the_disk();
    // Some file systems, such as an SD card's FAT, have no permissions to keep.
    fs::permissions(temporary_, old.permissions(), error);
  }
  fs::rename(temporary_, replaced_, error);
  if (error) fail(target_, error.value());
}

}  // namespace life::sim
