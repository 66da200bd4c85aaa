// life_copy: a register that the tools must not merge with others that hold the same value.
//
// Each copy can then be placed beside its own loads, where one register would need long wires.
// Make all the copies with this: Yosys folds a plain register into one that it must keep.

module life_copy #(
  parameter integer WIDTH = 1
) (
  input  wire              clk_i,
  input  wire  [WIDTH-1:0] value_i,
  output wire  [WIDTH-1:0] value_o  // a clock later
);

  (* dont_merge *) logic [WIDTH-1:0] copy_q;

`ifdef YOSYS
  (* keep *)
`endif
  always_ff @(posedge clk_i) copy_q <= value_i;

  assign value_o = copy_q;

endmodule
