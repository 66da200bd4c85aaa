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

  wire [6*LEAVES-1:0] padded = (6 * LEAVES)'(cells_i);

  // Node n is the sum of nodes 2n and 2n + 1.
  wire [BITS-1:0] sums[1:2*LEAVES-1];

  // In gates: written with +, this would become carry chains.
  function automatic [2:0] count_six(input [5:0] cells);
    logic [1:0] low, high;
    low       = {cells[0] & cells[1] | cells[2] & (cells[0] | cells[1]), ^cells[2:0]};
    high      = {cells[3] & cells[4] | cells[5] & (cells[3] | cells[4]), ^cells[5:3]};
    count_six = {
      low[1] & high[1] | low[0] & high[0] & (low[1] | high[1]),
      low[1] ^ high[1] ^ (low[0] & high[0]),
      low[0] ^ high[0]
    };
  endfunction

  genvar node;
  generate
    for (node = 1; node < 2 * LEAVES; node = node + 1) begin : g_node
      localparam integer NODE_BITS = BITS + 1 - $clog2(node + 1);

      logic [NODE_BITS-1:0] sum_q;

      if (node >= LEAVES) begin : g_leaf
        always_ff @(posedge clk_i) sum_q <= count_six(padded[6*(node-LEAVES)+:6]);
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
