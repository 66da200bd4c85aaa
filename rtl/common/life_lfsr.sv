// life_lfsr: the cells of a soup, in row order, one a clock (docs/spec/core.md, "The soup").
//
// Timing: valid_o rises 257 clocks after restart_i falls. From then on alive_o is a cell, and
//         next_i moves to the one after it.

module life_lfsr (
  input  wire        clk_i,
  input  wire        restart_i,
  input  wire [31:0] seed_i,     // read during restart_i
  input  wire [8:0]  density_i,  // live cells in 256

  input  wire        next_i,
  output logic       valid_o,
  output logic       alive_o
);

  logic [63:0] bits_q;  // the oldest is bit 0
  logic [8:0]  skipped_q;

  // Eight steps at once: every tap is more than eight bits from the newest.
  wire [7:0] new_bits = bits_q[0+:8] ^ bits_q[9+:8] ^ bits_q[39+:8] ^ bits_q[52+:8];

  always_ff @(posedge clk_i) begin
    if (next_i || !valid_o) begin
      bits_q  <= {new_bits, bits_q[63:8]};
      alive_o <= {1'b0, bits_q[7:0]} < density_i;
    end
    if (!valid_o) begin
      skipped_q <= skipped_q + 1'b1;
      valid_o   <= skipped_q[8];
    end
    if (restart_i) begin
      bits_q    <= {32'h9E3779B9, seed_i};
      skipped_q <= '0;
      valid_o   <= 1'b0;
    end
  end

endmodule
