// The model settles at start-up in the same C++ function that follows a change of its input.
`default_nettype none

module unclocked_model (
  input  wire [7:0] value_i,
  output wire [7:0] next_o
);

  assign next_o = value_i + 1'b1;

endmodule

`default_nettype wire
