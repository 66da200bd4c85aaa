// life_sequencer: ends and starts jobs (docs/core.md, "What happens at a boundary").
//
// Timing, in clocks after boundary_i:
//   1  applies_o, if the boundary acts
//   2  if it acts, the waiting commands take effect, and then the buttons
//   2 + life_pkg::DECISION_CLOCKS  the next job is chosen
//   one more  planned_o, with what was chosen
`default_nettype none

module life_sequencer #(
  parameter integer SEEDING_FRAMES = 2  // or 0, to wait for soup_done_i
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        boundary_i,

  input  wire        soup_done_i,
  input  wire        file_offered_i,
  input  wire        load_done_i,
  input  wire  [2:0] load_fault_i,
  input  wire        load_touched_i,  // the load has begun to overwrite the board
  input  wire        save_done_i,
  input  wire        stroke_left_i,   // the pen has not finished

  output wire        applies_o,  // a clock early, for copies
  output logic       acts_o,          // these four hold until the next boundary
  output logic       load_ended_o,
  output logic       load_succeeded_o,
  output logic       load_spoiled_o,

  input  wire        clear_i,
  input  wire        reseed_i,
  input  wire        save_i,
  input  wire        new_rule_i,
  input  wire        reset_held_i,
  input  wire        pen_wanted_i,

  output logic       seeding_o,
  output logic       loading_o,
  output logic       saving_o,
  output logic       hidden_o,        // seeding_o or loading_o
  output logic       pen_works_o,     // in this frame
  output logic [2:0] fault_o,

  output logic       planned_o,
  output logic       still_o,
  output logic       erase_o,         // with planned_o
  output logic       soup_starts_o,   // likewise
  output logic       new_board_o,     // either of those two
  output logic       renumbers_o      // that, or a file has given the board its generation
);

  localparam integer FRAME_BITS = life_pkg::index_bits(SEEDING_FRAMES);

  // On the chip a soup ends by the count of frames, so that the docs can say when.
  logic [FRAME_BITS-1:0] seeding_frames_q;
  logic at_boundary_q, offered_q, job_ends_q, save_waits_q, choosing_q;
  wire  decided;

  life_delay #(.CLOCKS(life_pkg::DECISION_CLOCKS)) deciding (
    .clk_i, .value_i(at_boundary_q), .value_o(decided)
  );

  wire had_job    = hidden_o || saving_o;
  wire acts       = (!had_job || job_ends_q) && !pen_works_o;
  wire chooses    = choosing_q && acts_o;
  wire soup_ends  = seeding_o && (SEEDING_FRAMES == 0 ? soup_done_i : seeding_frames_q == '0);
  wire load_ends  = loading_o && load_done_i;
  wire wipes      = clear_i || reseed_i || load_spoiled_o;
  wire may_move   = !clear_i && !reseed_i && !job_ends_q;
  wire load_next  = may_move && offered_q;
  wire save_next  = may_move && !offered_q && (save_i || save_waits_q);

  assign applies_o = at_boundary_q && acts;

  always_ff @(posedge clk_i) begin
    at_boundary_q <= boundary_i;

    if (boundary_i) begin
      offered_q        <= file_offered_i;
      pen_works_o      <= stroke_left_i;
      still_o          <= 1'b1;
      job_ends_q       <= soup_ends || load_ends || (saving_o && save_done_i);
      seeding_frames_q <= seeding_frames_q - 1'b1;
      load_ended_o     <= load_ends;
      load_succeeded_o <= load_ends && load_fault_i == life_pkg::FAULT_NONE;
      load_spoiled_o   <= load_ends && load_fault_i != life_pkg::FAULT_NONE && load_touched_i;
    end

    if (at_boundary_q) acts_o <= acts;

    choosing_q <= decided;
    planned_o  <= choosing_q;

    erase_o       <= chooses && (clear_i || (load_spoiled_o && !reseed_i));
    soup_starts_o <= chooses && reseed_i;
    new_board_o   <= chooses && wipes;
    renumbers_o   <= chooses && (wipes || load_succeeded_o);

    if (chooses) begin
      seeding_o        <= reseed_i;
      loading_o        <= load_next;
      saving_o         <= save_next;
      hidden_o         <= reseed_i || load_next;
      pen_works_o      <= may_move && !offered_q && !save_i && !save_waits_q && pen_wanted_i;
      save_waits_q     <= (save_i || save_waits_q) && !save_next;
      seeding_frames_q <= FRAME_BITS'(SEEDING_FRAMES - 1);
      still_o          <= !may_move || offered_q || save_i || save_waits_q || new_rule_i ||
                          reset_held_i;

      if (load_ended_o) fault_o <= load_fault_i;
      else if (clear_i || reseed_i) fault_o <= life_pkg::FAULT_NONE;
    end

    if (rst_i) begin
      {seeding_o, loading_o, saving_o, hidden_o, save_waits_q, pen_works_o, acts_o, fault_o} <= '0;
    end
  end

endmodule

`default_nettype wire
