// life_table_filler: works out life_table_stage's 4096 entries for a B/S rule, one a clock.
//
// Timing: the rule holds still from start_i until busy_o falls.
`default_nettype none

module life_table_filler (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire         start_i,
  input  wire  [8:0]  birth_i,
  input  wire  [8:0]  survival_i,
  output logic        busy_o,

  output wire         write_o,
  output wire  [11:0] address_o,
  output wire  [1:0]  cells_o
);

  logic [11:0] window_q;

  always_ff @(posedge clk_i) begin
    if (busy_o) window_q <= window_q + 1'b1;
    if (window_q == '1) busy_o <= 1'b0;
    if (start_i || rst_i) begin
      window_q <= '0;
      busy_o   <= !rst_i;
    end
  end

  genvar side;
  generate
    for (side = 0; side < 2; side = side + 1) begin : g_cell
      wire [2:0] above  = window_q[8+side+:3];
      wire [2:0] middle = window_q[4+side+:3];
      wire [2:0] below  = window_q[side+:3];

      logic [1:0] above_q, beside_q, below_q, alive_q;
      logic [3:0] neighbours_q;
      logic       lives_q;

      always_ff @(posedge clk_i) begin
        above_q      <= 2'(above[0]) + 2'(above[1]) + 2'(above[2]);
        beside_q     <= 2'(middle[0]) + 2'(middle[2]);
        below_q      <= 2'(below[0]) + 2'(below[1]) + 2'(below[2]);
        alive_q      <= {alive_q[0], middle[1]};
        neighbours_q <= 4'(above_q) + 4'(beside_q) + 4'(below_q);
        lives_q      <= alive_q[1] ? survival_i[neighbours_q] : birth_i[neighbours_q];
      end

      assign cells_o[side] = lives_q;
    end
  endgenerate

  life_delay #(.WIDTH(13), .CLOCKS(3)) address_delay (
    .clk_i, .value_i({busy_o, window_q}), .value_o({write_o, address_o})
  );

endmodule

`default_nettype wire
