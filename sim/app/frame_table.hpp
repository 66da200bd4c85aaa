// frames.tsv: what each recorded frame shows, for a machine on which its number does not tell.
#pragma once

#include <cstdint>
#include <filesystem>

#include "life/core/view.hpp"
#include "output/atomic_file.hpp"

namespace life::app {

class FrameTable {
 public:
  static constexpr const char* name = "frames.tsv";

  // Throws if the file cannot be written in that folder.
  explicit FrameTable(const std::filesystem::path& folder);

  void add(std::uint64_t frame, std::uint64_t generation, const View& view);
  // Until then any older table stays.
  void commit() { file_.commit(); }

 private:
  sim::AtomicFile file_;
};

}  // namespace life::app
