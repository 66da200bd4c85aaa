// A Life machine that makes frames: Verilated RTL, or the model around a software engine.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "life/core/controls.hpp"
#include "life/core/raster.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "life/world.hpp"

namespace life::sim {

// Called many times a second during long work, with the generation reached.
// It may throw to abandon the work; the machine is then good only for destroying.
using Heartbeat = std::function<void(std::uint64_t generation)>;

// What to put on the board.
struct Start {
  World world;                      // as the C++ side reads it, with the user's overrides
  std::optional<PatternFile> file;  // its source, which RTL takes through its own loader
  std::optional<Soup> soup;         // which the machine makes itself, in place of the cells
};

struct RunCost {
  double seconds = 0;                   // of stepping only
  std::optional<std::uint64_t> clocks;  // RTL: from the first generation's start to the last's end
};

class Machine {
 public:
  virtual ~Machine() = default;

  // Runs until the new board shows, not yet stepped, with `settings` in effect. A soup leaves the
  // view alone. Anything else is a load, which the core frames unless `restoring` was sent before.
  virtual void start(const Start& start, std::span<const Command> settings) = 0;
  // Acts in the next frame, which has room for boundary_clock commands.
  virtual void send(Command command) = 0;
  virtual void next_frame() = 0;
  // Runs exactly this many more generations at full speed, and pauses.
  virtual RunCost advance(std::uint64_t generations) = 0;
  // Reads the board out. This may take some frames, and the job may last into the next one.
  virtual World save() = 0;

  // Of the latest frame.
  [[nodiscard]] virtual const Picture& picture() const = 0;
  [[nodiscard]] virtual const Status& status() const = 0;
};

}  // namespace life::sim
