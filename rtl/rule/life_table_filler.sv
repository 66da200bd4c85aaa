// life_table_filler: works out life_table_stage's 4096 entries, one a clock.
//
// Timing: the rule holds still from start_i until write_o.busy falls.

module life_table_filler (
  input  wire              clk_i,
  input  wire              rst_i,
  input  wire              start_i,
  input  life_pkg::rule_t  rule_i,
  input  wire [511:0]      table_i,
  output life_bus::table_t write_o
);

  logic [11:0] window_q;
  logic        counting_q, last_q;

  always_ff @(posedge clk_i) begin
    window_q   <= counting_q && !start_i ? window_q + 1'b1 : '0;
    last_q     <= window_q == 12'd4094 && !start_i;
    counting_q <= (start_i || (counting_q && !last_q)) && !rst_i;
  end

  wire [1:0] cells;
  wire       write;

  genvar side;
  generate
    for (side = 0; side < 2; side = side + 1) begin : g_cell
      life_rule_lookup lookup (
        .clk_i, .family_i(rule_i.family), .letters_i(rule_i.letters), .table_i,
        .above_i(window_q[8+side+:3]), .middle_i(window_q[4+side+:3]), .below_i(window_q[side+:3]),
        .lives_o(cells[side])
      );
    end
  endgenerate

  life_delay #(.WIDTH(13), .CLOCKS(6)) address_delay (
    .clk_i, .value_i({counting_q, window_q}), .value_o({write, write_o.address})
  );

  assign {write_o.busy, write_o.write, write_o.cells} = {counting_q || write, write, cells};

endmodule
