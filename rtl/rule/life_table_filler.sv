// life_table_filler: works out life_table_stage's 4096 entries, one a clock.
//
// Timing: the rule holds still from start_i until busy_o falls.
`default_nettype none

module life_table_filler (
  input  wire          clk_i,
  input  wire          rst_i,
  input  wire          start_i,
  input  wire  [2:0]   family_i,
  input  wire  [233:0] letters_i,
  input  wire  [511:0] table_i,
  output wire          busy_o,

  output wire          write_o,
  output wire  [11:0]  address_o,
  output wire  [1:0]   cells_o
);

  logic [11:0] window_q;
  logic        counting_q, last_q;

  always_ff @(posedge clk_i) begin
    window_q   <= counting_q && !start_i ? window_q + 1'b1 : '0;
    last_q     <= window_q == 12'd4094 && !start_i;
    counting_q <= (start_i || (counting_q && !last_q)) && !rst_i;
  end

  genvar side;
  generate
    for (side = 0; side < 2; side = side + 1) begin : g_cell
      life_rule_lookup lookup (
        .clk_i, .family_i, .letters_i, .table_i, .above_i(window_q[8+side+:3]),
        .middle_i(window_q[4+side+:3]), .below_i(window_q[side+:3]), .lives_o(cells_o[side])
      );
    end
  endgenerate

  life_delay #(.WIDTH(13), .CLOCKS(6)) address_delay (
    .clk_i, .value_i({counting_q, window_q}), .value_o({write_o, address_o})
  );

  assign busy_o = counting_q || write_o;

endmodule

`default_nettype wire
