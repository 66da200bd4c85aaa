// The model of life_core, a frame at a time, written from docs/spec/core.md and the pages beside
// it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string_view>

#include "life/core/controls.hpp"
#include "life/core/interaction.hpp"
#include "life/core/raster.hpp"
#include "life/core/schedule.hpp"
#include "life/core/view.hpp"
#include "life/core/xl.hpp"
#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"

namespace life {

class CoreBoard;
class Front;

// What one pixel of the current frame stands for.
struct PixelSource {
  std::uint64_t generation = 0;
  std::optional<Point> cell;  // none outside the board; below zoom 1 the top left one
};

// Called many times a second during long work, with the generation reached.
// It may throw to abandon the work; the model or machine is then good only for destroying.
using Heartbeat = std::function<void(std::uint64_t generation)>;

// Whether frames wait for a software engine.
enum class Frames : std::uint8_t {
  exact,   // each shows all that it did, however long that takes
  prompt,  // each shows the latest cells at hand, and speeds are upper limits
};

// Without input, about: docs/spec/interaction.md, "Show mode".
inline constexpr std::chrono::seconds time_until_idle{34};

// Inputs given between two calls of next_frame() reach the core before that frame's boundary.
class CoreModel {
 public:
  // The hardware with these parameters, at power-on.
  explicit CoreModel(const Geometry& geometry);
  // The same machine around a software engine, which keeps the cells and works on a thread of its
  // own. It has no top speed, no bands and no limit to the pen's visits in a frame. It takes
  // Op::speed_ratio, plane_soups and far_zoom, with 6 bits, and reads a view as 64 signed bits.
  CoreModel(Size board, std::unique_ptr<Engine> engine, Heartbeat heartbeat = {},
            const Raster& raster = {});
  CoreModel(CoreModel&&) noexcept;
  CoreModel& operator=(CoreModel&&) noexcept;
  ~CoreModel();

  void send(Command command);
  // Holds load_valid_i high until the load of this file starts.
  void offer(PatternFile file);
  // The load or save under way ends at the next boundary. So does a seeding of the XL core.
  void end_transfer();
  // Only for the XL core: what it reported at the end of the frame that next_frame() is to run.
  void follow(const Progress& progress);

  // Throws ProgressError if the contract does not allow that report. The model cannot go on then.
  void next_frame();

  // transmit() turns this into the pins of every clock.
  [[nodiscard]] const Picture& picture() const;
  [[nodiscard]] const Status& status() const;
  [[nodiscard]] Interaction interaction() const;
  // On the XL core it lags behind the present one, which interaction() gives.
  [[nodiscard]] View shown_view() const;
  [[nodiscard]] PixelSource source_of(int x, int y) const;
  // As it is at the end of the frame. From a software engine it is a copy, and must be bounded.
  [[nodiscard]] const World& world() const;

  // The rest is only for a software engine. What throws EngineError has changed nothing.

  // Throws unless the engine can run such a world.
  void check(const WorldInfo& info);
  void check_room(const Plane& plane);
  // A load of any world that ends at the next boundary, where it is framed unless `restoring`.
  // A job or stroke under way, or a waiting clear or reseed, is dropped.
  void replace_world(AnyWorld world, bool restoring = false);
  // Moves the world into another engine.
  void change_engine(std::unique_ptr<Engine> engine);
  // The world before whatever later frames do. They need not wait for it.
  [[nodiscard]] std::future<AnyWorld> snapshot();

  // At first they are exact.
  void set_frames(Frames frames);
  // The generations in an exact frame of fast-forward, and in any frame of a `run_to`.
  void set_fast_forward_rate(std::uint64_t generations);

  // For a host that has made no frames for `time_until_idle`, as there was no input.
  void become_idle();

  // Whether the latest frame shows all that has been done, the view has caught up with what it
  // follows, and the status line is not fading.
  [[nodiscard]] bool is_up_to_date() const;
  // That of the engine whose cells the latest frame shows.
  [[nodiscard]] std::string_view engine_name() const;

 private:
  std::unique_ptr<CoreBoard> board_;
  std::unique_ptr<Front> front_;
};

}  // namespace life
