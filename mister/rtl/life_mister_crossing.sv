// life_mister_crossing: takes values from one of life_mister's two clocks to the other.
//
// The clocks come from one PLL and share their edges, so nothing is metastable and the tools time
// every path. But such a path has only the shorter period, so each goes from a register straight
// to a register. A value is on offer while two toggles differ.
// Timing: send_i only with ready_o; or on any clock, if ready_i is high and to_clk_i is no slower.
// Reset:  none. Hold ready_i high to empty it.

module life_mister_crossing #(
  parameter integer WIDTH = 8
) (
  input  wire              from_clk_i,
  input  wire              send_i,
  output wire              ready_o,  // all that was sent has been taken
  input  wire  [WIDTH-1:0] value_i,

  input  wire              to_clk_i,
  output wire              valid_o,
  input  wire              ready_i,
  output logic [WIDTH-1:0] value_o
);

  logic [WIDTH-1:0] value_q;
  logic sent_q = 1'b0, offered_q = 1'b0, taken_q = 1'b0, known_taken_q = 1'b0;

  assign ready_o = sent_q == known_taken_q;
  assign valid_o = offered_q != taken_q;

  always_ff @(posedge from_clk_i) begin
    if (send_i) {sent_q, value_q} <= {!sent_q, value_i};
    known_taken_q <= taken_q;
  end

  always_ff @(posedge to_clk_i) begin
    {offered_q, value_o} <= {sent_q, value_q};
    if (ready_i) taken_q <= offered_q;
  end

endmodule
