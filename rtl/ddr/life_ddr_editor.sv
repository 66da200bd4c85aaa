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
  wire  [32:0] oldest;
  wire  [1:0]  waits, nearly_full;

  wire [32:0] newest = {paint_alive_i, paint_cell_i};
  wire        alive  = oldest[32];
  wire        unused = waits[1] || nearly_full[1];

  assign {room_o, cell_waits_o, cell_o} = {!nearly_full[0], waits[0], oldest[31:0]};

  // Two queues in step, so that no address has to reach seventeen RAM blocks.
  genvar half;
  generate
    for (half = 0; half < 2; half = half + 1) begin : g_half
      localparam integer WIDTH = 16 + half;

      wire [WIDTH-1:0] value;
      wire             write;

      life_copy #(.WIDTH(WIDTH + 1)) beside (
        .clk_i, .value_i({paint_i, newest[16*half+:WIDTH]}), .value_o({write, value})
      );
      life_fifo #(.WIDTH(WIDTH), .ADDRESS_BITS(12)) cells (
        .clk_i, .rst_i(forget_i), .write_i(write), .value_i(value), .nearly_full_o(nearly_full[half]),
        .valid_o(waits[half]), .ready_i(take_i), .value_o(oldest[16*half+:WIDTH])
      );
    end
  endgenerate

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
