// life_sequencer: ends and starts jobs (docs/spec/core.md, "What happens at a boundary").
//
// Timing: applies_o follows boundary_i, if the boundary acts. The commands then take effect, and
//         the buttons and the show have their say. The next job is chosen once they have decided.

module life_sequencer #(
  parameter integer SEEDING_FRAMES = 2  // or 0, to wait for the board to fill
) (
  input  wire                 clk_i,
  input  wire                 rst_i,
  input  wire                 boundary_i,

  input  life_pkg::controls_t controls_i,
  input  wire                 new_rule_i,
  input  life_pkg::user_t     user_i,
  input  wire                 file_offered_i,
  input  life_bus::load_t     file_i,
  input  life_bus::reply_t    reply_i,

  output wire                 applies_o,  // a clock early, for copies
  output life_pkg::plan_t     plan_o
);

  localparam integer FRAME_BITS = life_pkg::index_bits(SEEDING_FRAMES);

  // On the chip a soup ends by the count of frames, so that the docs can say when.
  logic [FRAME_BITS-1:0] seeding_frames_q;
  logic at_boundary_q, offered_q, job_ends_q, save_waits_q, choosing_q;

  wire clear      = controls_i.clear;
  wire reseed     = controls_i.reseed;
  wire save       = controls_i.save || save_waits_q;
  wire load_fails = file_i.fault != life_pkg::FAULT_NONE;

  wire had_job   = plan_o.hidden || plan_o.saving;
  wire acts      = (!had_job || job_ends_q) && !plan_o.pen_works;
  wire chooses   = choosing_q && plan_o.acts;
  wire soup_ends = plan_o.seeding && (SEEDING_FRAMES == 0 ? reply_i.full : seeding_frames_q == '0);
  wire load_ends = plan_o.loading && file_i.done && reply_i.boxed;
  wire wipes     = clear || reseed || plan_o.load_aborted;
  wire may_move  = !clear && !reseed && !job_ends_q;
  wire load_next = may_move && offered_q;
  wire save_next = may_move && !offered_q && save;

  assign applies_o = at_boundary_q && acts;

  always_ff @(posedge clk_i) begin
    at_boundary_q <= boundary_i;

    if (boundary_i) begin
      offered_q             <= file_offered_i;
      job_ends_q            <= soup_ends || load_ends || (plan_o.saving && reply_i.saved);
      seeding_frames_q      <= seeding_frames_q - 1'b1;
      plan_o.pen_works      <= user_i.stroke_left;
      plan_o.still          <= 1'b1;
      plan_o.load_ended     <= load_ends;
      plan_o.load_succeeded <= load_ends && !load_fails;
      plan_o.load_aborted   <= load_ends && load_fails && file_i.touched;
    end

    if (at_boundary_q) plan_o.acts <= acts;

    choosing_q         <= user_i.decided || (at_boundary_q && !acts);
    plan_o.planned     <= choosing_q;
    plan_o.erase       <= chooses && (clear || (plan_o.load_aborted && !reseed));
    plan_o.soup_starts <= chooses && reseed;
    plan_o.new_board   <= chooses && wipes;
    plan_o.renumbers   <= chooses && (wipes || plan_o.load_succeeded);

    if (chooses) begin
      save_waits_q     <= save && !save_next;
      seeding_frames_q <= FRAME_BITS'(SEEDING_FRAMES - 1);
      plan_o.seeding   <= reseed;
      plan_o.loading   <= load_next;
      plan_o.saving    <= save_next;
      plan_o.hidden    <= reseed || load_next;
      plan_o.pen_works <= may_move && !offered_q && !save && user_i.pen_wanted;
      plan_o.still     <= !may_move || offered_q || save || new_rule_i || controls_i.reset_held;

      if (plan_o.load_ended) plan_o.fault <= file_i.fault;
      else if (clear || reseed) plan_o.fault <= life_pkg::FAULT_NONE;
    end

    if (rst_i) begin
      {plan_o.seeding, plan_o.loading, plan_o.saving, plan_o.hidden} <= '0;
      {plan_o.pen_works, plan_o.acts, plan_o.fault, save_waits_q}    <= '0;
    end
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    assert (3'(plan_o.seeding) + 3'(plan_o.loading) + 3'(plan_o.saving) + 3'(plan_o.pen_works) <= 3'd1);
    // A soup that ends by the count of frames has filled the board by then.
    if (boundary_i && soup_ends) assert (reply_i.full);
    if (user_i.decided) assert (plan_o.acts);
    // The choice is made from the last word of the buttons and the show.
    if (choosing_q || plan_o.planned) assert (!user_i.clear && !user_i.next_soup && !user_i.next_piece);
    // On the chip, the frame before has left its board's box.
    if (user_i.decided && SEEDING_FRAMES != 0 && !plan_o.load_aborted) assert (reply_i.boxed);
    if (chooses) assert (!(clear && reseed));
  end
`endif

endmodule
