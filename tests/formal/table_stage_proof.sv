// Claim: each pair of cells from life_table_stage is what was last written to the table at the
// address of its window, for any table and any stream. Window and answer are inverted as asked, and
// no cell survives at an open edge.
//
// The solver chooses one entry to watch, so the claim holds for all of them.
`default_nettype none

module table_stage_proof #(
  parameter integer LANES     = 27,  // odd, and with a second group of copies
  parameter integer ROW_WORDS = 2,
  parameter integer HALF_RATE = 0
) (
  input wire             clk_i,
  input wire             run_i,
  input wire             table_write_i,
  input wire [11:0]      table_address_i,
  input wire [1:0]       table_cells_i,
  input wire             valid_i,
  input wire [LANES-1:0] cells_i,
  input wire             on_board_i
);

  localparam integer LATENCY = 3, PAIRS = (LANES + 1) / 2, GROUP_PAIRS = 13;
  localparam integer GROUPS = (PAIRS + GROUP_PAIRS - 1) / GROUP_PAIRS;

  (* anyconst *) wire [1:0] inverts;

  wire [LANES-1:0] cells_o, cells = cells_i ^ {LANES{inverts[0]}};
  wire             valid_o, on_board_o;

  `include "stream.svh"

  life_table_stage #(
    .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) dut (
    .clk_i, .run_i, .torus_i(torus), .open_i(is_open), .inverts_i(inverts), .last_word_i(last_word),
    .table_i({1'b0, table_write_i, table_address_i, table_cells_i}),
    .valid_i, .cells_i, .on_board_i, .valid_o, .cells_o, .on_board_o
  );

  (* anyconst *) wire [11:0] watched;

  logic [3*GROUPS+2:0] entries_q = '0;  // {was written, cells}: now, and on the clocks before
  logic [GROUPS-1:0]   wrote_q = '1;

  wire [2:0] entry = entries_q[2:0];

  always_ff @(posedge clk_i) begin
    entries_q <= {entries_q, table_write_i && table_address_i == watched ? {1'b1, table_cells_i} : entry};
    wrote_q   <= {wrote_q, table_write_i};
  end

  always @* if (valid_i) assume (wrote_q == '0);  // never during a pass

  wire [2*PAIRS+1:0] padded_above = above, padded_middle = middle, padded_below = below;
  wire [2*PAIRS-1:0] is_watched;
  wire [LANES-1:0]   alive  = middle[LANES:1] ^ {LANES{inverts[0]}};
  wire [LANES-1:0]   answer = is_dead ? '0 : {PAIRS{entry[1:0] ^ {2{inverts[1]}}}} & ~(doomed & alive);
  wire [LANES-1:0]   judged_lanes, cells_wanted;

  for (genvar pair = 0; pair < PAIRS; pair = pair + 1) begin : \dut.g_pair
    wire [11:0] window = {padded_above[2*pair+:4], padded_middle[2*pair+:4], padded_below[2*pair+:4]};

    assign is_watched[2*pair+:2] = {2{is_dead || (entry[2] && window == watched)}};

    // For the induction: each copy has the entry, a clock later in each group.
    (* hierconn *) wire [11:0] \table_copy.kept_address ;
    (* hierconn *) wire [1:0]  \table_copy.kept_q ;

    wire [2:0] copied = entries_q[3*(pair/GROUP_PAIRS+1)+:3];

    always @* begin
      assume (\table_copy.kept_address == watched);
      if (copied[2]) assert (\table_copy.kept_q == copied[1:0]);
    end
  end

  life_delay #(.WIDTH(2 * LANES), .CLOCKS(LATENCY)) wanted (
    .clk_i, .value_i({is_watched[LANES-1:0], answer}), .value_o({judged_lanes, cells_wanted})
  );

  always @* if (judged && cells_due) begin
    assert ((cells_o & judged_lanes) == (cells_wanted & judged_lanes));
    cover (judged_lanes[LANES-1] && cells_o[LANES-1] && !torus);
  end

  // ---- For the induction: the words that wait

  (* hierconn *) wire [LANES:0] \dut.above_q , \dut.middle_q , \dut.below_q ;
  (* hierconn *) wire           \dut.on_board_q , \dut.edges.at_left_q , \dut.edges.g_copy[0].whole_row ;

  assign {waiting_on_board, at_left} = {\dut.on_board_q , \dut.edges.at_left_q };

  wire [3*LANES-1:0] waiting = {\dut.above_q [LANES:1], \dut.middle_q [LANES:1], \dut.below_q [LANES:1]};

  always @* if (started) begin
    if (words_q > 2 * row) assert (\dut.edges.g_copy[0].whole_row == (is_open && in_outer_row));
    if (words_q > 2 * row) assert (waiting == {above[LANES:1], middle[LANES:1], below[LANES:1]});
    if (words_q > 2 * row + 1) begin
      assert ({\dut.above_q [0], \dut.middle_q [0], \dut.below_q [0]} == {above[0], middle[0], below[0]});
    end
  end

endmodule

`default_nettype wire
