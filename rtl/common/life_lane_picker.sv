// life_lane_picker: CELLS neighbouring cells out of a wide word.
//
// It narrows the word to a group of sixteen first, to keep the logic shallow.
// Timing: two clocks.

module life_lane_picker #(
  parameter integer LANES     = 200,
  parameter integer LANE_BITS = 8,
  parameter integer CELLS     = 1
) (
  input  wire                    clk_i,
  input  wire  [LANES+CELLS-2:0] cells_i,
  input  wire  [LANE_BITS-1:0]   lane_i,  // of the first
  output logic [CELLS-1:0]       cells_o
);

  localparam integer BITS = LANE_BITS > 4 ? LANE_BITS : 5;

  wire [2**BITS+CELLS-2:0] padded = (2 ** BITS + CELLS - 1)'(cells_i);
  wire [BITS-1:0]          lane   = BITS'(lane_i);

  logic [14+CELLS:0] group_q;
  logic [3:0]        lane_in_group_q;

  /* verilator lint_off WIDTH */  // the indices never reach the last CELLS - 1 bits
  always_ff @(posedge clk_i) begin
    group_q         <= padded[{lane[BITS-1:4], 4'd0}+:15+CELLS];
    lane_in_group_q <= lane[3:0];
    cells_o         <= group_q[lane_in_group_q+:CELLS];
  end
  /* verilator lint_on WIDTH */

endmodule
