// life_shadow_register: a command's value waits here for the boundary; the core's own acts at once.
//
// If both come with apply_i, the command wins.

module life_shadow_register #(
  parameter integer     WIDTH   = 1,
  parameter [WIDTH-1:0] INITIAL = '0
) (
  input  wire              clk_i,
  input  wire              rst_i,

  input  wire              given_i,
  input  wire  [WIDTH-1:0] argument_i,
  input  wire              apply_i,

  input  wire              change_i,
  input  wire  [WIDTH-1:0] changed_i,
  output logic [WIDTH-1:0] value_o
);

  logic [WIDTH-1:0] waiting_q;
  logic             waits_q;

  always_ff @(posedge clk_i) begin
    if (apply_i) waits_q <= 1'b0;
    if (given_i) {waits_q, waiting_q} <= {1'b1, argument_i};

    if (change_i) value_o <= changed_i;
    if (apply_i && waits_q) value_o <= waiting_q;

    if (rst_i) {waits_q, value_o} <= {1'b0, INITIAL};
  end

endmodule
