// life_synchroniser: brings levels from outside into the clock's domain, two clocks late.
//
// Each bit crosses by itself. The constraints cut every path into a register named crossing_q.

module life_synchroniser #(
  parameter integer WIDTH = 1
) (
  input  wire              clk_i,
  input  wire  [WIDTH-1:0] levels_i,
  output logic [WIDTH-1:0] levels_o
);

  (* altera_attribute = "-name SYNCHRONIZER_IDENTIFICATION FORCED" *) logic [WIDTH-1:0] crossing_q;

  always_ff @(posedge clk_i) {levels_o, crossing_q} <= {crossing_q, levels_i};

endmodule
