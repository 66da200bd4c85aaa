// life_request: says, from one apply_i to the next, which of these things came before the first.

module life_request #(
  parameter integer WIDTH = 1
) (
  input  wire              clk_i,
  input  wire              rst_i,
  input  wire  [WIDTH-1:0] given_i,
  input  wire              apply_i,
  output logic [WIDTH-1:0] asked_o
);

  logic [WIDTH-1:0] waits_q;

  always_ff @(posedge clk_i) begin
    waits_q <= apply_i ? given_i : waits_q | given_i;
    if (apply_i) asked_o <= waits_q;
    if (rst_i) waits_q <= '0;
  end

endmodule
