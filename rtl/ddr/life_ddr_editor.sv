// life_ddr_editor: keeps the pen's cells until no pass is under way, then changes a word for each.
`default_nettype none

module life_ddr_editor (
  input  wire         clk_i,
  input  wire         forget_i,

  input  wire         paint_i,
  input  wire  [31:0] paint_cell_i,
  input  wire         paint_alive_i,
  output wire         room_o,

  output wire         cell_waits_o,
  output wire  [31:0] cell_o,
  input  wire         take_i,
  input  wire  [5:0]  lane_i,  // from two clocks before valid_i

  input  wire         valid_i,
  input  wire  [63:0] cells_i,
  output logic        valid_o,
  output logic [63:0] cells_o
);

  logic [7:0] in_byte_q, byte_q;  // the lane in two parts, so that each cell's choice fits a LUT
  logic       alive_q;
  wire  [63:0] chosen;
  wire         alive, nearly_full;

  assign room_o = !nearly_full;

  life_fifo #(.WIDTH(33), .ADDRESS_BITS(12)) cells (
    .clk_i, .rst_i(forget_i), .write_i(paint_i), .value_i({paint_alive_i, paint_cell_i}),
    .nearly_full_o(nearly_full), .valid_o(cell_waits_o), .ready_i(take_i), .value_o({alive, cell_o})
  );

  genvar n;
  generate
    for (n = 0; n < 64; n = n + 1) begin : g_lane
      assign chosen[n] = byte_q[n/8] && in_byte_q[n%8];
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    if (take_i) alive_q <= alive;
    in_byte_q <= 8'd1 << lane_i[2:0];
    byte_q    <= 8'd1 << lane_i[5:3];
    valid_o   <= valid_i;
    cells_o   <= alive_q ? cells_i | chosen : cells_i & ~chosen;
  end

endmodule

`default_nettype wire
