// Verilator's FST writer does not report a failed write, so its files need checking. The FST
// library's reader cannot do that: it opens some cut files, and ends the program on others.
#pragma once

#include <filesystem>

namespace life::sim {

// False for a waveform that was cut short, as by a full disk.
[[nodiscard]] bool is_whole_fst(const std::filesystem::path& file);

}  // namespace life::sim
