// life_sequencer: ends and starts jobs (docs/core.md, "What happens at a boundary").
//
// Timing, in clocks after boundary_i:
//   1  does the job under way end here?
//   2  apply_o: life_controls takes in the waiting commands
//   3  the next job is chosen
//   4  planned_o, with what was chosen
`default_nettype none

module life_sequencer #(
  parameter integer SEEDING_FRAMES = 2
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        boundary_i,

  input  wire        file_offered_i,
  input  wire        load_done_i,
  input  wire  [2:0] load_fault_i,
  input  wire        load_touched_i,  // the load has begun to overwrite the board
  input  wire        save_done_i,

  output logic       apply_o,
  output logic       load_ended_o,    // these three hold until the next boundary
  output logic       load_succeeded_o,
  output logic       load_spoiled_o,

  input  wire        clear_i,
  input  wire        reseed_i,
  input  wire        save_i,
  input  wire        new_rule_i,
  input  wire        reset_held_i,

  output logic       seeding_o,
  output logic       loading_o,
  output logic       saving_o,
  output logic [2:0] fault_o,

  output logic       planned_o,
  output logic       still_o,
  output logic       erase_o,         // with planned_o
  output logic       soup_starts_o    // likewise
);

  localparam integer FRAME_BITS = life_pkg::index_bits(SEEDING_FRAMES);

  // A soup ends by the count of frames, not when it is done, so that the docs can say when.
  logic [FRAME_BITS-1:0] seeding_frames_q;
  logic [2:0] step_q;
  logic offered_q, job_ends_q, save_waits_q, applied_q;

  wire had_job    = seeding_o || loading_o || saving_o;
  wire load_ends  = loading_o && load_done_i;
  wire may_move   = !clear_i && !reseed_i && !job_ends_q;
  wire load_next  = may_move && offered_q;
  wire save_next  = may_move && !offered_q && (save_i || save_waits_q);

  always_ff @(posedge clk_i) begin
    step_q <= {step_q[1:0], boundary_i};

    if (boundary_i) begin
      offered_q        <= file_offered_i;
      job_ends_q       <= (seeding_o && seeding_frames_q == '0) || load_ends ||
                          (saving_o && save_done_i);
      seeding_frames_q <= seeding_frames_q - 1'b1;
      load_ended_o     <= load_ends;
      load_succeeded_o <= load_ends && load_fault_i == life_pkg::FAULT_NONE;
      load_spoiled_o   <= load_ends && load_fault_i != life_pkg::FAULT_NONE && load_touched_i;
    end

    apply_o   <= step_q[0] && (!had_job || job_ends_q);
    applied_q <= apply_o;
    planned_o <= step_q[2];

    erase_o       <= applied_q && (clear_i || (load_spoiled_o && !reseed_i));
    soup_starts_o <= applied_q && reseed_i;

    if (applied_q) begin
      seeding_o        <= reseed_i;
      loading_o        <= load_next;
      saving_o         <= save_next;
      save_waits_q     <= (save_i || save_waits_q) && !save_next;
      seeding_frames_q <= FRAME_BITS'(SEEDING_FRAMES - 1);
      still_o          <= !may_move || offered_q || save_i || save_waits_q || new_rule_i ||
                          reset_held_i;

      if (load_ended_o) fault_o <= load_fault_i;
      else if (clear_i || reseed_i) fault_o <= life_pkg::FAULT_NONE;
    end

    if (rst_i) {seeding_o, loading_o, saving_o, save_waits_q} <= '0;
  end

endmodule

`default_nettype wire
