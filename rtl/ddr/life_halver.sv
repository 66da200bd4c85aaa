// life_halver: one step of zooming out. Two words become one, and each pair of cells their OR.
//
// Timing: one clock after the second word.
`default_nettype none

module life_halver (
  input  wire         clk_i,
  input  wire         run_i,
  input  wire         halves_i,  // otherwise the words pass as they are

  input  wire         valid_i,
  input  wire  [63:0] cells_i,
  output logic        valid_o,
  output logic [63:0] cells_o
);

  logic       second_q;
  wire [31:0] pairs;

  genvar n;
  generate
    for (n = 0; n < 32; n = n + 1) begin : g_pair
      assign pairs[n] = cells_i[2*n] || cells_i[2*n+1];
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    valid_o <= valid_i && (second_q || !halves_i);
    if (valid_i) begin
      second_q <= !second_q;
      cells_o  <= halves_i ? {pairs, cells_o[63:32]} : cells_i;
    end
    if (!run_i) {second_q, valid_o} <= '0;
  end

endmodule

`default_nettype wire
