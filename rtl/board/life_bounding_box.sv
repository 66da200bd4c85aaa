// life_bounding_box: finds the box round the live cells of a board as it is written.
//
// Timing: busy_o falls within LANES / 16 + 11 clocks of the last word, and box_o then holds until the
//         next restart_i.
// Reset:  the box is empty.

module life_bounding_box #(
  parameter integer LANES = 200
) (
  input  wire             clk_i,
  input  wire             rst_i,

  input  wire             restart_i,
  input  wire [14:0]      width_i,      // these three hold still from before restart_i
  input  wire [13:0]      first_row_i,  // the rows go on from here, and wrap
  input  wire [13:0]      last_row_i,
  input  wire             valid_i,
  input  wire [LANES-1:0] cells_i,
  input  wire             last_i,       // with valid_i

  output logic            busy_o,
  output life_bus::box_t  box_o
);

  localparam integer PART = 32, PARTS = (LANES + PART - 1) / PART;  // two levels of LUTs
  localparam integer GROUPS = (LANES + 15) / 16;

  // ---- Where the word lies

  logic [13:0] column_q, before_last_q, row_q;
  logic        one_word_q, ends_row_q;

  always_ff @(posedge clk_i) begin
    one_word_q    <= width_i == 15'(LANES);
    before_last_q <= width_i[13:0] - 14'(2 * LANES);

    if (valid_i) begin
      column_q   <= ends_row_q ? '0 : column_q + 14'(LANES);
      ends_row_q <= one_word_q || column_q == before_last_q;
      if (ends_row_q) row_q <= row_q == last_row_i ? '0 : row_q + 1'b1;
    end
    if (restart_i) {column_q, ends_row_q, row_q} <= {14'd0, one_word_q, first_row_i};
  end

  // ---- Two clocks later: whether any of it is alive

  logic [LANES-1:0] cells_q, later_cells_q, latest_cells_q;
  logic [PARTS-1:0] parts_live_q;
  logic [13:0]      late_column_q, late_row_q, later_row_q, top_q, bottom_q;
  logic             lives_q, empty_q;

  wire [PARTS*PART-1:0] padded = (PARTS * PART)'(cells_i);

  integer n;
  always_ff @(posedge clk_i) begin
    {late_column_q, late_row_q, later_row_q} <= {column_q, row_q, late_row_q};
    latest_cells_q <= later_cells_q;
    later_cells_q  <= cells_q;
    cells_q        <= cells_i;
    for (n = 0; n < PARTS; n = n + 1) parts_live_q[n] <= valid_i && padded[n*PART+:PART] != '0;
    lives_q <= parts_live_q != '0 && !restart_i && !rst_i;

    if (lives_q && (empty_q || life_pkg::is_below(18'(later_row_q), 18'(top_q)))) top_q <= later_row_q;
    if (lives_q && (empty_q || life_pkg::is_below(18'(bottom_q), 18'(later_row_q)))) bottom_q <= later_row_q;
    if (lives_q) empty_q <= 1'b0;
    if (restart_i || rst_i) empty_q <= 1'b1;
  end

  // ---- After the last word, the two outer ones are searched

  logic [GROUPS+5:0] since_last_q;  // one bit goes along
  logic              searches_q;

  always_ff @(posedge clk_i) begin
    since_last_q <= {since_last_q[GROUPS+4:0], valid_i && last_i};
    searches_q   <= since_last_q[1] || (searches_q && !since_last_q[GROUPS+1]);
    busy_o       <= (valid_i && last_i) || (busy_o && !since_last_q[GROUPS+5]);
    if (rst_i) {since_last_q, searches_q, busy_o} <= '0;
  end

  assign {box_o.empty, box_o.top, box_o.bottom} = {empty_q, top_q, bottom_q};

  life_outer_column #(.LANES(LANES), .RIGHTMOST(0)) left (
    .clk_i, .lives_i(lives_q), .first_i(empty_q), .column_i(late_column_q), .cells_i(latest_cells_q),
    .searches_i(searches_q), .column_o(box_o.left)
  );
  life_outer_column #(.LANES(LANES), .RIGHTMOST(1)) right (
    .clk_i, .lives_i(lives_q), .first_i(empty_q), .column_i(late_column_q), .cells_i(latest_cells_q),
    .searches_i(searches_q), .column_o(box_o.right)
  );

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (lives_q) assert (!searches_q);
    if (since_last_q[GROUPS+5] && !empty_q) assert (box_o.left <= box_o.right && top_q <= bottom_q);
  end
`endif

endmodule
