// life_slots: shares the store among picture, passes and pen (docs/core.md, "Schedule").
//
// In each slot the next band is fetched, if the picture is near enough to need it, and then one
// pass runs, if there is work. Whole-frame speeds and fast-forward differ only in how much work
// there is.
`default_nettype none

module life_slots #(
  parameter integer SLOT_LINES  = 7,
  parameter integer SLOTS       = 160,
  parameter integer BLANK_SLOTS = 6,
  parameter integer PEN_SLOTS   = 1
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        line_start_i,
  input  wire        frame_start_i,
  input  wire        boundary_i,
  output logic       opening_o,           // the frame's first PEN_SLOTS
  input  wire        opening_is_taken_i,  // no pass may start in them

  output logic       fetch_o,
  output logic       first_band_o,  // with the frame's first fetch_o
  input  wire        fetching_i,

  input  wire        wanted_i,
  input  wire        steps_i,  // otherwise it is a pass of no generations
  input  wire  [6:0] generations_i,
  output logic       launch_o,
  output logic       passing_o,
  output logic       stepping_o,
  output logic [6:0] generations_o,  // of the pass under way
  input  wire        passed_i
);

  localparam integer LINE_BITS = life_pkg::index_bits(SLOT_LINES);
  localparam integer SLOT_BITS = life_pkg::index_bits(SLOTS + 1);

  logic [LINE_BITS-1:0] line_q;
  logic [SLOT_BITS-1:0] slot_q;
  logic slot_start_q, open_q;

  wire last_line = line_q == LINE_BITS'(SLOT_LINES - 1);
  wire launch    = open_q && wanted_i && !passing_o && !fetch_o && !fetching_i &&
                   !(opening_o && opening_is_taken_i);

  always_ff @(posedge clk_i) begin
    {slot_start_q, fetch_o, first_band_o} <= '0;

    if (line_start_i) begin
      line_q       <= last_line || frame_start_i ? '0 : line_q + 1'b1;
      slot_start_q <= last_line && !frame_start_i;
      if (last_line) slot_q <= slot_q + 1'b1;
    end

    launch_o <= launch;
    if (passed_i && !launch_o) {passing_o, stepping_o} <= '0;
    if (launch) begin
      open_q        <= 1'b0;
      passing_o     <= 1'b1;
      stepping_o    <= steps_i;
      generations_o <= steps_i ? generations_i : '0;
    end

    // Slot 0 opens at the boundary, when nothing is left of the last frame's work.
    if (boundary_i) open_q <= 1'b1;
    if (slot_start_q) begin
      if (slot_q == SLOT_BITS'(PEN_SLOTS)) opening_o <= 1'b0;
      fetch_o      <= slot_q >= SLOT_BITS'(BLANK_SLOTS);
      first_band_o <= slot_q == SLOT_BITS'(BLANK_SLOTS);
      open_q       <= slot_q != SLOT_BITS'(SLOTS);  // the frame's last lines are no whole slot
    end

    if (frame_start_i || rst_i) begin
      slot_q    <= '0;
      opening_o <= 1'b1;
      open_q    <= 1'b0;
    end
    if (rst_i) {passing_o, stepping_o} <= '0;
  end

endmodule

`default_nettype wire
