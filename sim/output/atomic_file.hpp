// Output files that are replaced whole or not at all.
#pragma once

#include <filesystem>
#include <string_view>

namespace life::sim {

// A temporary file beside `target`. It is removed unless commit() puts it in the target's place.
// A link is followed and a file keeps its permissions. A device or a pipe stays what it is, and
// gets the bytes on commit(). Errors are std::system_error, and name the target.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path target);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  // For a library that writes by name.
  [[nodiscard]] const std::filesystem::path& temporary_path() const { return temporary_; }
  void write(std::string_view bytes);
  void commit();

 private:
  std::filesystem::path target_;
  std::filesystem::path replaced_;  // where the target's links lead; empty for a device or a pipe
  std::filesystem::path temporary_;
};

}  // namespace life::sim
