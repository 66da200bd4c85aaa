// All of the core that is the same whichever board stands behind it: the registers, the
// interaction and what is drawn over the cells.
#pragma once

#include "core/core_board.hpp"
#include "core/jobs.hpp"
#include "core/rule_data.hpp"
#include "core/steering.hpp"
#include "interaction/confirmation.hpp"

namespace life {

// Its public calls are those of CoreModel.
class Front {
 public:
  Front(const Geometry& geometry, CoreBoard& board);

  void send(Command command);
  void offer(PatternFile file) { jobs_.offer(std::move(file)); }
  void end_transfer() { jobs_.report_over(); }
  // The board has been given another world, which counts as a load that ends at the next boundary.
  void adopt_world(bool restoring);

  void next_frame();
  void become_idle() { show_.become_idle(); }
  // Whether the view and the status line will stay as they are, if the cells do.
  [[nodiscard]] bool is_at_rest() const;

  [[nodiscard]] const Picture& picture() const { return picture_; }
  [[nodiscard]] const Status& status() const { return status_; }
  [[nodiscard]] const View& view() const { return steering_.viewport.view(); }
  [[nodiscard]] Interaction interaction() const;

 private:
  // Where the board came from. The show may only reseed its own.
  enum class Origin : std::uint8_t { shows_own, loaded, drawn_on };

  // What one boundary has found so far.
  struct Boundary {
    Activity ended = Activity::none;
    bool load_aborted = false;
    ViewCues view{};
    DueCommands due{};
    ButtonState buttons{};
  };

  // Says whether the frame may step.
  bool cross_boundary();
  void finish_seeding();
  void finish_load(Boundary& boundary);
  void accept_loaded_board(bool restoring);
  void resize_for_fresh_world(Boundary& boundary, bool is_soup);
  void write_registers(const Boundary& boundary);
  void decide_show(const Boundary& boundary);
  [[nodiscard]] Edit choose_board_edit(const Boundary& boundary);
  void find_live_cells(Boundary& boundary);
  void move_fade();
  void start_board_edit(const Boundary& boundary);
  void start_transfer();

  [[nodiscard]] Demand demand(bool may_step);
  [[nodiscard]] Look look() const;
  void report_status();
  void paint_overlays();

  CoreBoard& board_;
  BoardLimits limits_;
  Origin origin_ = Origin::shows_own;
  Cause fault_ = Cause::none;
  Jobs jobs_;
  bool world_adopted_ = false;
  std::optional<Box> loaded_cells_;  // that wait to be framed
  bool fit_waits_ = false;           // for the board to find them

  WaitingCommands waiting_;
  RuleData rule_data_;
  Registers registers_;

  ButtonDecoder button_decoder_;
  Confirmation confirmation_;
  Steering steering_;
  Pen pen_;
  Show show_;
  int frame_ticks_;
  int fade_ = 0;

  // Of the latest frame.
  Edit edit_ = Edit::none;
  bool pen_worked_ = false;
  bool stepped_ = false;
  FrameReport report_;
  Status status_;
  Picture picture_;
};

}  // namespace life
