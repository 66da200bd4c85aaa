// life_stroke_axis: one direction of a straight line, by Bresenham's method.
//
// Timing: the inputs hold still from five clocks before begin_i. Steps are four or more apart.

module life_stroke_axis (
  input  wire         clk_i,
  input  wire  [15:0] from_i,
  input  wire  [15:0] to_i,
  input  wire  [5:0]  size_i,
  output logic [14:0] distance_o,
  input  wire  [14:0] steps_i,  // the larger of the two distances

  input  wire         begin_i,
  input  wire         step_i,
  output wire         moves_o,    // in the next step
  output logic [5:0]  leading_o,  // the brush's cell that goes first
  output logic [15:0] corner_o    // of the brush
);

  logic [15:0] difference_q, first_corner_q;
  logic [15:0] owed_q, owed_after_q, paid_q;  // in steps_i-ths of a cell

  wire backwards = difference_q[15];

  assign moves_o = !paid_q[15];

  always_ff @(posedge clk_i) begin
    difference_q   <= to_i - from_i;
    distance_o     <= backwards ? 15'(-difference_q) : difference_q[14:0];
    leading_o      <= backwards ? '0 : size_i - 1'b1;
    first_corner_q <= from_i - 16'(size_i[5:1]);

    owed_after_q <= owed_q + 16'(distance_o);
    paid_q       <= owed_after_q - 16'(steps_i);

    if (step_i) owed_q <= moves_o ? paid_q : owed_after_q;
    if (step_i && moves_o) corner_o <= corner_o + {{15{backwards}}, 1'b1};
    if (begin_i) {owed_q, corner_o} <= {16'(steps_i[14:1]), first_corner_q};
  end

endmodule
