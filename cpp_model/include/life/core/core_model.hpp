// The model of life_core, a frame at a time, written from docs/core.md.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "life/core/controls.hpp"
#include "life/core/raster.hpp"
#include "life/core/renderer.hpp"
#include "life/core/schedule.hpp"
#include "life/core/waiting_commands.hpp"
#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"

namespace life {

// What one pixel of the current frame stands for.
struct PixelSource {
  std::uint64_t generation = 0;
  std::optional<Point> cell;  // none outside the board
};

// Inputs given between two calls of next_frame() reach the core before that frame's boundary.
class CoreModel {
 public:
  // The hardware with these parameters, at power-on.
  explicit CoreModel(const Geometry& geometry);
  // The same machine at 1080p around a software engine, with a board of any size. It has no top
  // speed and no bands, takes Op::speed_ratio, and reads all 48 bits of a view as a signed number.
  CoreModel(Size board, std::unique_ptr<Engine> engine);

  void send(Command command);
  // Holds load_valid_i high until the load of this file starts.
  void offer(PatternFile file);
  // The load or save under way ends at the next boundary.
  void end_transfer();

  // For a software engine: a load of any size that is over at once. The next frame is still and
  // shows `world`; a job under way, or a waiting clear or reseed, is dropped.
  void replace_world(World world);
  // For a software engine: the generations in a frame of fast-forward.
  void set_fast_forward_rate(std::uint64_t generations);

  void next_frame();

  // transmit() turns this into the pins of every clock.
  [[nodiscard]] const Picture& picture() const;
  [[nodiscard]] const Status& status() const;
  [[nodiscard]] PixelSource source_of(int x, int y) const;
  // As it is at the end of the frame.
  [[nodiscard]] const World& world() const;

 private:
  struct Job {
    Activity activity = Activity::none;
    int boundaries_left = 0;  // of a seeding
    bool finished = false;    // a load or save, once end_transfer() has said so
  };

  // The steps of docs/core.md, "What happens at a boundary". The first says if the frame may step.
  bool cross_boundary();
  bool job_ends_here();
  void finish_job();
  void finish_load();
  void apply(Command command);
  bool start_work(std::optional<Op> board_command, Activity ended);
  void empty_board();

  std::uint64_t plan_generations();
  void run_frame(std::uint64_t generations);
  void advance(std::uint64_t generations);
  void report_settings();
  [[nodiscard]] Speed speed_in_use() const;
  [[nodiscard]] std::uint64_t fast_forward_generations(std::uint64_t at_most) const;
  [[nodiscard]] int band_rows() const;

  std::optional<Schedule> schedule_;  // none with a software engine
  std::unique_ptr<Engine> engine_;
  std::uint64_t fast_forward_rate_ = 1;
  World world_;

  WaitingCommands waiting_;
  std::deque<PatternFile> files_;  // the one being loaded, if any, then those on offer
  Job job_;
  bool world_replaced_ = false;

  Mode mode_ = Mode::paused;
  std::uint64_t target_generation_ = 0;
  std::uint64_t frames_played_ = 0;  // in an unbroken row
  Speed speed_;
  bool fast_forward_ = false;
  bool reset_pressed_ = false;
  Soup soup_;
  View view_;
  Cause fault_ = Cause::none;

  Picture picture_;
  Status status_;
  std::vector<std::uint64_t> band_generations_;
};

}  // namespace life
