// Verilator's FST writer does not report a failed write, so its files need checking.
#pragma once

#include <filesystem>

namespace life::sim {

// False for a waveform that was cut short, as by a full disk.
[[nodiscard]] bool is_whole_fst(const std::filesystem::path& file);

}  // namespace life::sim
