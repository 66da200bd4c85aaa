// life_population_counter: counts the live cells of a board as it is written, and follows the pen's
// changes.
//
// Timing: population_o is right at most twelve clocks after the last word.

module life_population_counter #(
  parameter integer LANES = 200
) (
  input  wire              clk_i,
  input  wire              restart_i,
  input  wire              valid_i,
  input  wire  [LANES-1:0] cells_i,
  input  wire              born_i,  // one cell; never while a board is written
  input  wire              died_i,
  output wire  [28:0]      population_o
);

  // A LUT counts six cells; a tree of adders, with a register at every level, adds those up.
  localparam integer LEVELS = $clog2((LANES + 5) / 6);
  localparam integer LEAVES = 2 ** LEVELS;
  localparam integer BITS   = 3 + LEVELS;

  // Node n is the sum of nodes 2n and 2n + 1.
  wire [BITS-1:0] sums[1:2*LEAVES-1];

  // Bit n counts the three cells from n on, or the six, and each sixth bit is used. This is in gates,
  // since + would become carry chains, and on whole words, which Verilator runs faster than bits.
  /* verilator lint_off UNUSEDSIGNAL */
  wire [LANES+4:0] padded = (LANES + 5)'(cells_i);
  wire [LANES+2:0] a = padded[0+:LANES+3], b = padded[1+:LANES+3], c = padded[2+:LANES+3];
  wire [LANES+2:0] ones = a ^ b ^ c, twos = a & b | c & (a | b);
  wire [LANES-1:0] low = twos[0+:LANES], high = twos[3+:LANES], carry = ones[0+:LANES] & ones[3+:LANES];
  wire [LANES-1:0] six_0 = ones[0+:LANES] ^ ones[3+:LANES];
  wire [LANES-1:0] six_1 = low ^ high ^ carry;
  wire [LANES-1:0] six_2 = low & high | carry & (low | high);
  /* verilator lint_on UNUSEDSIGNAL */

  genvar node;
  generate
    for (node = 1; node < 2 * LEAVES; node = node + 1) begin : g_node
      localparam integer NODE_BITS = BITS + 1 - $clog2(node + 1);

      logic [NODE_BITS-1:0] sum_q;

      localparam integer FIRST = 6 * (node - LEAVES);

      if (FIRST >= LANES) begin : g_empty
        assign sum_q = '0;
      end else if (node >= LEAVES) begin : g_leaf
        always_ff @(posedge clk_i) sum_q <= {six_2[FIRST], six_1[FIRST], six_0[FIRST]};
      end else begin : g_adder
        always_ff @(posedge clk_i) sum_q <= NODE_BITS'(sums[2*node] + sums[2*node+1]);
      end

      assign sums[node] = BITS'(sum_q);
    end
  endgenerate

  wire counted;

  life_delay #(.CLOCKS(LEVELS + 1)) valid_delay (.clk_i, .value_i(valid_i), .value_o(counted));

  logic [BITS:0] change_q;

  always_ff @(posedge clk_i) begin
    change_q <= counted ? {1'b0, sums[1]} : {{BITS{died_i}}, born_i || died_i};
  end

  life_counter #(.BITS(29), .AMOUNT_BITS(BITS + 1)) total (
    .clk_i, .set_i(restart_i), .value_i(29'd0), .add_i(1'b1), .amount_i(change_q),
    .count_o(population_o)
  );

endmodule
