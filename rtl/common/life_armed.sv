// life_armed: tells a module's assertions when the junk of power-on has left its pipelines.
//
// That is after the reset, and before the first boundary. Only assertions use it.

`ifdef LIFE_ASSERT
module life_armed (
  input  wire clk_i,
  input  wire rst_i,
  output wire armed_o
);

  logic [23:0] since_reset_q = '0;

  always_ff @(posedge clk_i) since_reset_q <= rst_i ? '0 : {since_reset_q[22:0], 1'b1};

  assign armed_o = since_reset_q[23] && !rst_i;

endmodule
`endif
