// life_outer_column: the leftmost or rightmost column that has a live cell, for life_bounding_box.
//
// Searching every word would take a wide priority encoder. So it only ORs together the live words that
// lie furthest out, and at the end searches that one word, sixteen lanes a clock.
// Timing: searches_i lasts a clock for each sixteen lanes, and column_o is right three clocks later.

module life_outer_column #(
  parameter integer LANES     = 200,
  parameter integer RIGHTMOST = 0
) (
  input  wire              clk_i,
  input  wire  [13:0]      column_i,  // of a word's first lane
  input  wire              lives_i,   // a clock later: it has a live cell
  input  wire              first_i,   // and no word before it had
  input  wire  [LANES-1:0] cells_i,   // a clock later again

  input  wire              searches_i,
  output logic [13:0]      column_o
);

  logic [LANES-1:0] cells_q;
  logic [13:0]      word_q;  // the column of its first lane
  logic changes_q, merges_q;

  wire [LANES+15:0] padded = {16'd0, cells_q};
  wire [13:0]       column;
  wire              shifts;

  // Two comparisons, so that each has only one LUT after it.
  wire left_of  = life_pkg::is_below(18'(column), 18'(word_q));
  wire right_of = life_pkg::is_below(18'(word_q), 18'(column));
  wire further  = RIGHTMOST != 0 ? right_of : left_of;
  wire nearer   = RIGHTMOST != 0 ? left_of : right_of;

  life_copy #(.WIDTH(14)) place (.clk_i, .value_i(column_i), .value_o(column));
  life_copy shift_enable (.clk_i, .value_i(searches_i), .value_o(shifts));

  always_ff @(posedge clk_i) begin
    if (lives_i && (first_i || further)) word_q <= column;

    changes_q <= (lives_i && (first_i || !nearer)) || searches_i;
    merges_q  <= !further && !first_i;
    if (changes_q) begin
      if (shifts) cells_q <= padded[16+:LANES];
      else cells_q <= cells_i | (cells_q & {LANES{merges_q}});
    end
  end

  // ---- The search

  localparam [3:0] ORDER = RIGHTMOST != 0 ? 4'd0 : 4'd15;  // the last lane that is tried wins

  function automatic [3:0] outer_lane(input [15:0] group);
    integer n;
    outer_lane = '0;
    for (n = 0; n < 16; n = n + 1) begin
      if (group[n[3:0]^ORDER]) outer_lane = n[3:0] ^ ORDER;
    end
  endfunction

  logic [13:0] group_q;  // the column of its first lane
  logic [3:0]  lane_q;
  logic searching_q, hit_q, found_q;

  always_ff @(posedge clk_i) begin
    searching_q <= shifts;
    hit_q       <= shifts && padded[15:0] != '0;
    if (shifts) lane_q <= outer_lane(padded[15:0]);

    group_q <= searching_q ? group_q + 14'd16 : word_q;
    found_q <= searching_q && (found_q || hit_q);
    if (hit_q && (RIGHTMOST != 0 || !found_q)) column_o <= group_q + 14'(lane_q);
  end

endmodule
