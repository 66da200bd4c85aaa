// life_next_row: from three rows of cells to the middle one's next generation, WIDTH cells a clock.
//
// Without a torus, a word that is not on the board stays dead, and with open edges no cell beside such
// a word survives.
// Timing: a word waits for the next, whose first column is its right-hand neighbour. It leaves two
//         clocks after that one came.

module life_next_row #(
  parameter integer RULE  = life_pkg::CONWAY,
  parameter integer WIDTH = 100
) (
  input  wire              clk_i,
  input  wire              torus_i,
  input  wire              open_i,

  input  wire              moves_i,  // here is the next word
  input  wire  [WIDTH-1:0] above_i,
  input  wire  [WIDTH-1:0] middle_i,
  input  wire  [WIDTH-1:0] below_i,
  input  wire  [2:0]       on_board_i,  // {below, middle, above}

  output logic [WIDTH-1:0] cells_o,
  output logic             on_board_o
);

  // Three bits add up to 2 x many + odd.
  function automatic [WIDTH-1:0] odd(input [WIDTH-1:0] a, input [WIDTH-1:0] b, input [WIDTH-1:0] c);
    odd = a ^ b ^ c;
  endfunction

  function automatic [WIDTH-1:0] many(input [WIDTH-1:0] a, input [WIDTH-1:0] b, input [WIDTH-1:0] c);
    many = a & b | c & (a | b);
  endfunction

  // The lanes whose four bits, each worth what its name says, add up to one of the totals.
  function automatic [WIDTH-1:0] holds(
    input [9:0] totals,
    input [WIDTH-1:0] one, input [WIDTH-1:0] two, input [WIDTH-1:0] other_two, input [WIDTH-1:0] four
  );
    integer bits;
    holds = '0;
    for (bits = 0; bits < 16; bits = bits + 1) begin
      if (totals[bits%4+bits/4*2]) begin
        holds = holds | (bits[0] ? one : ~one) & (bits[1] ? two : ~two) &
                        (bits[2] ? other_two : ~other_two) & (bits[3] ? four : ~four);
      end
    end
  endfunction

  // Step 1: add up each column of three, once for the three cells that need it.
  wire [WIDTH-1:0] column_ones = odd(above_i, middle_i, below_i);
  wire [WIDTH-1:0] column_twos = many(above_i, middle_i, below_i);

  logic [WIDTH-1:0] ones_q, twos_q, centre_q;
  logic left_one_q, left_two_q, on_board_q, on_board_late_q, outside_q;

  always_ff @(posedge clk_i) begin
    if (moves_i) begin
      {left_one_q, left_two_q} <= {ones_q[WIDTH-1], twos_q[WIDTH-1]};
      ones_q     <= column_ones;
      twos_q     <= column_twos;
      centre_q   <= middle_i;
      on_board_q <= on_board_i[1];
    end
    {on_board_o, on_board_late_q} <= {on_board_late_q, on_board_q};
    outside_q <= !on_board_q && !torus_i;
  end

  wire [WIDTH+1:0] ones = {column_ones[0], ones_q, left_one_q};
  wire [WIDTH+1:0] twos = {column_twos[0], twos_q, left_two_q};

  wire [WIDTH-1:0] ones_odd  = odd(ones[0+:WIDTH], ones[1+:WIDTH], ones[2+:WIDTH]);
  wire [WIDTH-1:0] ones_many = many(ones[0+:WIDTH], ones[1+:WIDTH], ones[2+:WIDTH]);

  localparam integer COPIES = RULE == life_pkg::CONWAY ? 2 : 1;  // one for each LUT that reads it

  wire [COPIES*WIDTH-1:0] doomed;
  wire [WIDTH-1:0]        lives;

  life_open_edges #(.LANES(WIDTH), .COPIES(COPIES)) edges (
    .clk_i, .open_i, .moves_i, .waiting_on_board_i(on_board_q), .on_board_i, .lanes_o(doomed)
  );

  generate
    if (RULE == life_pkg::CONWAY) begin : g_conway
      // Step 2: a cell lives if its 3x3 block holds 3, or holds 4 and the cell is one of them.
      // So the three `ones` bits say how many of the three `twos` bits must be set:
      //
      //   ones      3   1   2, alive   0, alive   otherwise
      //   twos      0   1   1          2          the cell is dead, coded as 3
      wire [2*WIDTH-1:0] hopeless = {2{~ones_odd & ~centre_q}} | {2{centre_q}} & doomed;

      logic [WIDTH-1:0] need_odd_q, need_many_q;
      logic [WIDTH+1:0] twos_late_q;

      always_ff @(posedge clk_i) begin
        need_odd_q  <= hopeless[0+:WIDTH] | ones_odd ^ ones_many;
        need_many_q <= hopeless[WIDTH+:WIDTH] | ~ones_odd & ~ones_many;
        twos_late_q <= twos;
      end

      // Step 3: see whether they are.
      wire [WIDTH-1:0] twos_odd  = odd(twos_late_q[0+:WIDTH], twos_late_q[1+:WIDTH], twos_late_q[2+:WIDTH]);
      wire [WIDTH-1:0] twos_many = many(twos_late_q[0+:WIDTH], twos_late_q[1+:WIDTH], twos_late_q[2+:WIDTH]);

      assign lives = ~(twos_odd ^ need_odd_q | twos_many ^ need_many_q | need_odd_q & need_many_q);
    end else begin : g_other
      // Step 2: count the block's `ones` bits, and its `twos` bits.
      logic [WIDTH-1:0] ones_odd_q, ones_many_q, twos_odd_q, twos_many_q, alive_q, doomed_q;

      always_ff @(posedge clk_i) begin
        {ones_odd_q, ones_many_q, alive_q, doomed_q} <= {ones_odd, ones_many, centre_q, doomed};
        twos_odd_q  <= odd(twos[0+:WIDTH], twos[1+:WIDTH], twos[2+:WIDTH]);
        twos_many_q <= many(twos[0+:WIDTH], twos[1+:WIDTH], twos[2+:WIDTH]);
      end

      // Step 3, in one LUT: look the total up. A live cell's block holds one more than its neighbours.
      wire [WIDTH-1:0] born     = holds({1'b0, RULE[8:0]}, ones_odd_q, ones_many_q, twos_odd_q, twos_many_q);
      wire [WIDTH-1:0] survives = holds({RULE[17:9], 1'b0}, ones_odd_q, ones_many_q, twos_odd_q, twos_many_q);

      assign lives = ~alive_q & born | alive_q & ~doomed_q & survives;
    end
  endgenerate

  always_ff @(posedge clk_i) cells_o <= outside_q ? '0 : lives;

endmodule
