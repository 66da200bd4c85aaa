// life_seam: makes the ribbon's word from a word of the board.
//
// A seam word is a row's last word, with the first SHARED_LANES cells of the row before it put in.
// Timing: one clock.
`default_nettype none

module life_seam #(
  parameter integer LANES        = 200,
  parameter integer SHARED_LANES = 16
) (
  input  wire              clk_i,
  input  wire  [LANES-1:0] cells_i,
  input  wire              row_start_i,  // cells_i is a row's first word
  input  wire              seam_i,
  input  wire              outside_i,    // beyond a dead edge
  output logic [LANES-1:0] cells_o
);

  localparam [LANES-1:0] ALL_LANES = {LANES{1'b1}};  // Yosys 0.23 reads a parameter's '1 as 1
  localparam [LANES-1:0] SHARED    = ~(ALL_LANES << SHARED_LANES);

  logic [LANES-1:0] row_start_cells_q;

  always_ff @(posedge clk_i) begin
    if (row_start_i) row_start_cells_q <= cells_i;

    if (outside_i) cells_o <= '0;
    else if (seam_i) cells_o <= cells_i & ~SHARED | row_start_cells_q & SHARED;
    else cells_o <= cells_i;
  end

endmodule

`default_nettype wire
