// Verilated RTL behind plain interfaces, so that one testbench serves every geometry.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "life/core/controls.hpp"
#include "life/core/core_model.hpp"
#include "life/core/raster.hpp"
#include "life/core/schedule.hpp"
#include "life/core/xl.hpp"
#include "life/files.hpp"
#include "rtl/ddr3.hpp"

namespace life::sim {

// Beside the video pins: the core's stepping_o.
inline constexpr Pins pin_stepping = 1U << 27;

class Device {
 public:
  virtual ~Device() = default;

  // Holds rst_i high for the least time allowed. The next clock is clock 0.
  virtual void power_on() = 0;
  // Runs one clock for each entry, with the inputs as they are, and stores the outputs there.
  virtual void run(std::span<Pins> pins) = 0;
};

struct CoreInputs {
  std::optional<Command> command;
  bool load_valid = false;
  std::uint8_t load_byte = 0;
  bool load_end = false;
  FileKind load_kind = FileKind::rle;
  bool save_ready = false;
};

struct CoreHandshakes {
  bool load_ready = false;
  bool save_valid = false;
  bool save_cell = false;
};

// The members of status_o beyond Status: docs/spec/xl-core.md, "Progress". The on-chip core has
// them too.
struct CoreReport {
  Progress progress;
  bool waits = false;  // this frame's boundary did not act
  bool picture_late = false;
  Size board;
  Point shown_corner;  // in 64ths of a cell
  Zoom shown_zoom;
};

class CoreDevice : public Device {
 public:
  [[nodiscard]] virtual const Geometry& geometry() const = 0;
  virtual void set(const CoreInputs& inputs) = 0;
  [[nodiscard]] virtual CoreHandshakes handshakes() const = 0;
  [[nodiscard]] virtual Status status() const = 0;
  [[nodiscard]] virtual CoreReport report() const = 0;
  // Null unless it is an XL core.
  [[nodiscard]] virtual Ddr3* memory() = 0;
};

}  // namespace life::sim
