// life_mister_levels: has life_command_arbiter send some levels whenever they change.
//
// A level that rises and falls before its turn is sent as high, and then as low.

module life_mister_levels #(
  parameter integer WIDTH = 1
) (
  input  wire              clk_i,
  input  wire              rst_i,
  input  wire  [WIDTH-1:0] levels_i,
  output logic             send_o,
  input  wire              turn_i,
  output wire  [WIDTH-1:0] levels_o
);

  logic [WIDTH-1:0] levels_q, rose_q, changed_q;

  assign levels_o = levels_q | rose_q;

  always_ff @(posedge clk_i) begin
    levels_q  <= levels_i;
    rose_q    <= (levels_i & ~levels_q) | (turn_i ? '0 : rose_q);
    changed_q <= (levels_i ^ levels_q) | (turn_i ? rose_q & ~levels_q : '0);
    send_o    <= changed_q != '0;
    if (rst_i) {levels_q, rose_q, changed_q} <= '0;
  end

endmodule
