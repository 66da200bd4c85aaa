// The model of life_core, a frame at a time, written from docs/core.md and the pages beside it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "life/core/controls.hpp"
#include "life/core/raster.hpp"
#include "life/core/schedule.hpp"
#include "life/core/view.hpp"
#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"

namespace life {

// What one pixel of the current frame stands for.
struct PixelSource {
  std::uint64_t generation = 0;
  std::optional<Point> cell;  // none outside the board; at zoom 1/2 the top left of four
};

// The button that waits for its second press.
enum class Question : std::uint8_t { none, clear, reseed };

// A change to the board that starts at a boundary.
enum class Edit : std::uint8_t {
  none,
  clear,
  reseed,       // by a command, a button or the user's reset
  show_reseed,  // by the show, unasked
  stamp,
  stroke,       // the first since its button was pressed
  more_stroke,  // the later ones of the same drag
};

// What the core knows of its user but has no port for: docs/interaction.md.
struct Interaction {
  View view;
  Point home;    // in 64ths of a cell
  Point cursor;  // a pixel
  bool cursor_shows = false;
  Question question = Question::none;
  bool drawn_on = false;
  Edit edit = Edit::none;   // what started at this frame's boundary
  bool pen_worked = false;  // in this frame
  bool pen_busy = false;    // it has visits left, so the next boundary will not act
};

// Inputs given between two calls of next_frame() reach the core before that frame's boundary.
class CoreModel {
 public:
  using EditWatcher = std::function<void(Edit edit, const World& before)>;

  // The hardware with these parameters, at power-on.
  explicit CoreModel(const Geometry& geometry);
  // The same machine at 1080p around a software engine, with a board of any size. It has no top
  // speed, no bands and no limit to the pen's visits in a frame. It takes Op::speed_ratio, and
  // reads all 48 bits of a view as a signed number.
  CoreModel(Size board, std::unique_ptr<Engine> engine);
  CoreModel(CoreModel&&) noexcept;
  CoreModel& operator=(CoreModel&&) noexcept;
  ~CoreModel();

  void send(Command command);
  // Holds load_valid_i high until the load of this file starts.
  void offer(PatternFile file);
  // The load or save under way ends at the next boundary.
  void end_transfer();

  // For a software engine: a load of any size that ends at the next boundary, where it is framed
  // unless `restoring`. A job or stroke under way, or a waiting clear or reseed, is dropped.
  void replace_world(World world, bool restoring = false);
  // For a software engine: the generations in a frame of fast-forward.
  void set_fast_forward_rate(std::uint64_t generations);
  // For undo: next_frame() calls `watcher` just before each edit changes the board.
  void watch_edits(EditWatcher watcher);

  void next_frame();

  // transmit() turns this into the pins of every clock.
  [[nodiscard]] const Picture& picture() const;
  [[nodiscard]] const Status& status() const;
  [[nodiscard]] Interaction interaction() const;
  [[nodiscard]] PixelSource source_of(int x, int y) const;
  // As it is at the end of the frame.
  [[nodiscard]] const World& world() const;

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace life
