// The state behind CoreModel. Each file that is named below holds one part of it.
#pragma once

#include <deque>
#include <vector>

#include "core/engine_cells.hpp"
#include "core/hardware_cells.hpp"
#include "core/rule_data.hpp"
#include "core/setup.hpp"
#include "core/waiting_commands.hpp"
#include "core/xl_pictures.hpp"
#include "interaction/camera.hpp"
#include "interaction/cursor.hpp"
#include "interaction/guard.hpp"
#include "interaction/panel.hpp"
#include "interaction/pen.hpp"
#include "interaction/show.hpp"
#include "life/core/core_model.hpp"
#include "picture/cell_painter.hpp"

namespace life {

class CoreModel::Machine {
 public:
  Machine(const Geometry& geometry, std::unique_ptr<EngineCells> software);

  void next_frame();

 private:
  friend class CoreModel;

  struct Job {
    Activity activity = Activity::none;
    int boundaries_left = 0;  // of a seeding, but not on the XL core
    bool finished = false;    // any other job, once end_transfer() has said so
  };

  // Where the board came from. The show may only reseed its own.
  enum class Origin : std::uint8_t { shows_own, loaded, drawn_on };

  // The pen's cells, not wrapped.
  struct Path {
    Point start;
    Point end;
  };

  // What the XL core carries from frame to frame.
  struct Xl {
    Geometry geometry;
    Progress progress{};
    XlPictures pictures{};
    std::uint64_t carried_over = 0;  // generations that the frame before still owed
    bool stepped = false;            // the frame before began the pass of a `step`
    bool stroke_may_go_on = false;
  };

  [[nodiscard]] bool knows(Op op) const;

  // boundary.cpp: docs/core.md, "What happens at a boundary". The first says if the frame may step.
  bool cross_boundary();
  bool job_ends_here();
  void finish_job();
  void finish_load();
  void accept_loaded_board(bool restoring);
  void take_chosen_size();
  void take_chosen_edges();
  void apply(const DueCommands& due, const ButtonState& buttons);
  Edit choose_board_edit(const DueCommands& due, const ButtonState& buttons);
  bool start_board_edit(Edit edit, Activity ended);
  bool start_transfer();
  void start_pen(const ButtonState& buttons, Path path);

  // steering.cpp: docs/interaction.md, "Show mode" and "The view and the cursor".
  void decide_show(const DueCommands& due, const ButtonState& buttons, Activity ended);
  void place_view(const DueCommands& due, const ButtonState& buttons);
  Path steer(const ButtonState& buttons);

  // frame.cpp: docs/core.md, "Schedule" and "Status".
  std::uint64_t plan_generations();
  void count_frames_played(bool may_step);
  void run_pen();
  void run_passes(std::uint64_t generations);
  void run_engine(std::uint64_t generations);
  [[nodiscard]] Look look() const;
  [[nodiscard]] const View& shown_view() const;
  void report_settings();
  void draw_overlays();
  [[nodiscard]] Speed speed_in_use() const;
  [[nodiscard]] std::uint64_t generations_that_fit(std::uint64_t wanted) const;
  [[nodiscard]] int pen_slots() const;
  [[nodiscard]] int band_rows() const;

  // xl_frame.cpp: docs/xl-core.md, "Passes" and "The picture".
  void start_xl_frame();
  void run_xl_passes(std::uint64_t newly_owed);
  void show_xl_picture();
  // Null unless the frame shows a picture of the XL core.
  [[nodiscard]] const LitMap* shown_lit_map() const;

  // It has `software_`, or else `hardware_` and one of the first two.
  std::optional<Schedule> schedule_;
  std::unique_ptr<Xl> xl_;
  std::unique_ptr<HardwareCells> hardware_;
  std::unique_ptr<EngineCells> software_;
  Cells& cells_;
  Raster raster_;
  Frames frames_ = Frames::exact;
  std::uint64_t fast_forward_rate_ = 1;
  Origin origin_ = Origin::shows_own;

  WaitingCommands waiting_;
  RuleData rule_data_;
  Setup setup_;
  std::deque<PatternFile> files_;  // the one being loaded, if any, then those on offer
  Job job_;
  bool world_replaced_ = false;
  bool home_is_void_ = false;  // a load has just failed, but `centre` still finds the old home
  bool resized_ = false;       // by a clear, a reseed or a fault, at this boundary
  Cause fault_ = Cause::none;

  Panel panel_;
  Guard guard_;
  Camera camera_;
  Cursor cursor_;
  Pen pen_;
  IdleTimer idle_timer_;
  Wanderer wanderer_;
  AshWatch ash_watch_;
  bool showing_ = false;

  // Of the latest frame.
  std::uint64_t frames_played_ = 0;  // in an unbroken row
  bool ran_a_generation_ = false;
  Edit edit_ = Edit::none;
  bool pen_worked_ = false;
  Picture picture_;
  Status status_;
  std::vector<std::uint64_t> band_generations_;
};

}  // namespace life
