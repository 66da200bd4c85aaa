// The Verilated machines that are built into `life`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "life/core/schedule.hpp"
#include "machine/machine.hpp"
#include "rtl/ddr3.hpp"
#include "rtl/device.hpp"

namespace life::sim {

// An FST waveform of some clocks. Unless they are given, it has those that compute the first
// generation: one pass of life_core, or one frame of life_classic.
struct TraceRequest {
  std::filesystem::path file;
  std::optional<std::uint64_t> first_clock{};  // from power-on
  std::optional<std::uint64_t> clocks{};
};

struct RtlOptions {
  bool verify = false;  // run the model too, and throw Mismatch at the first difference
  std::optional<TraceRequest> trace;  // complete once the machine is destroyed
  Heartbeat heartbeat;
  std::uint32_t power_on_seed = 1;  // picks the junk that registers and RAMs start with
  Ddr3Timing memory;                // for the XL core
};

// The parameters that this build gave life_core.
[[nodiscard]] Geometry built_geometry();

// Its bare pins, for tests that drive them clock by clock.
[[nodiscard]] std::unique_ptr<CoreDevice> make_built_core(const RtlOptions& options);

// life_core. Start::world must have its board size.
[[nodiscard]] std::unique_ptr<Machine> make_rtl_machine(const RtlOptions& options);

// The same three for the XL core, with a model of its DDR3. Start::world may have any size that the
// core can run, and start() returns with the first frame that shows it.
[[nodiscard]] Geometry built_xl_geometry();
[[nodiscard]] std::unique_ptr<CoreDevice> make_built_xl(const RtlOptions& options);
[[nodiscard]] std::unique_ptr<Machine> make_xl_machine(const RtlOptions& options);

// life_classic: a 1920x1080 soup under B3/S23 with dead edges, in the plain colours, at one
// generation a frame. It heeds pause, play, step, reseed, seed and density, and no other command.
[[nodiscard]] std::unique_ptr<Machine> make_classic_machine(const RtlOptions& options);

}  // namespace life::sim
