// life_debt: what a frame of the XL core owes while it plays (docs/xl-core.md, "Passes").
//
// Timing: owed_o is right 19 clocks after the settings and left_i.
`default_nettype none

module life_debt #(
  parameter integer FRAME_RATE = 60
) (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire  [3:0]  speed_i,
  input  wire  [15:0] rate_i,
  input  wire  [6:0]  at_speed_i,  // this frame's generations, if it has no rate
  input  wire  [23:0] left_i,      // of what the frame before owed

  output logic        new_row_o,   // the frame before did not play, or not at this pace
  output logic [12:0] owed_o,

  input  wire         decided_i,
  input  wire         plays_i
);

  logic [19:0] pace_before_q;
  logic [17:0] parts_q;  // of a generation; FRAME_RATE of them make one
  logic [11:0] carried_q;
  logic [11:0] due_q;
  logic [5:0]  spare_parts_q;
  logic played_q, too_much_left_q, has_rate_q;

  wire [11:0] at_rate;
  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0] spare_parts;
  /* verilator lint_on UNUSEDSIGNAL */
  wire        unused_tag;

  life_divider #(.DIVISOR(FRAME_RATE), .STEPS(12)) divider (
    .clk_i, .dividend_i(parts_q), .tag_i(1'b0), .quotient_o(at_rate),
    .remainder_o(spare_parts), .tag_o(unused_tag)
  );

  always_ff @(posedge clk_i) begin
    new_row_o       <= !decided_i && (!played_q || {speed_i, rate_i} != pace_before_q);
    has_rate_q      <= rate_i != '0;
    too_much_left_q <= left_i[23:12] != '0;

    parts_q     <= 18'(rate_i) + 18'(spare_parts_q);
    due_q       <= has_rate_q ? at_rate : 12'(at_speed_i);
    carried_q   <= new_row_o ? '0 : too_much_left_q ? '1 : left_i[11:0];
    owed_o      <= 13'(carried_q) + 13'(due_q);

    if (new_row_o) spare_parts_q <= '0;
    if (decided_i) begin
      {played_q, pace_before_q} <= {plays_i, speed_i, rate_i};
      spare_parts_q <= spare_parts[5:0];
    end
    if (rst_i) played_q <= 1'b0;
  end

endmodule

`default_nettype wire
