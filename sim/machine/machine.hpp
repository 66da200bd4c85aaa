// A Life machine that makes frames: Verilated RTL, or the model around a software engine.
#pragma once

#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "life/core/core_model.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "life/world.hpp"

namespace life::sim {

using life::Heartbeat;

// What to put on the board.
struct Start {
  AnyWorld world;                   // as the C++ side reads it, with the user's overrides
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
  // Reads a bounded board out. This may take some frames, and the job may last into the next one.
  virtual World save() = 0;
  // The same for any board. A software engine makes the copy while the frames go on.
  [[nodiscard]] virtual std::future<AnyWorld> snapshot();

  // The view as the user has left it. RTL must be paused first, and may run some frames.
  [[nodiscard]] virtual View present_view();

  // The model counts as left alone for time_until_idle, without running those frames.
  virtual void become_idle() {}

  // These three throw EngineError if they refuse, and then change nothing.
  virtual void check(const WorldInfo& info);
  virtual void check_room(const Plane& /*plane*/) {}
  virtual void change_engine(std::unique_ptr<Engine> engine);

  // Of the latest frame.
  [[nodiscard]] virtual const Picture& picture() const = 0;
  [[nodiscard]] virtual const Status& status() const = 0;
  // RTL: that of the board itself, which may be ahead of the picture's.
  [[nodiscard]] virtual std::optional<std::uint64_t> board_generation() const { return {}; }
  // If so, its boundary did not act, and the commands sent before it are still waiting.
  [[nodiscard]] virtual bool pen_was_busy() const { return false; }
  // If not, a later frame may show more even though nothing more happens.
  [[nodiscard]] virtual bool is_up_to_date() const { return !shown_view(); }
  // Only from a machine whose picture may lag behind its view.
  [[nodiscard]] virtual std::optional<View> shown_view() const { return {}; }
  // How many frames so far had a picture that came late, of which only the timing is defined.
  [[nodiscard]] virtual std::uint64_t late_frames() const { return 0; }
  // The name of the one in use.
  [[nodiscard]] virtual std::optional<std::string_view> software_engine() const { return {}; }
};

}  // namespace life::sim
