// life_source: reads the board out of the store as a ribbon, with the margins that a pass needs.
//
// Each generation spoils one more cell at every border of what was fed in. So a pass of g
// generations is fed g more rows above and below, and at least STAGES more cells left and right:
// the far side of a torus, or dead cells.
//
// Rows:  HEIGHT-g .. HEIGHT-1, then 0 .. HEIGHT-1, then 0 .. g-1 again. By then the pass has
//        replaced those, so they are copied to spare rows past the board when first read.
// Words: the row's last SIDE_WORDS, all of the row, its first SIDE_WORDS. If both margins fit in
//        one word, they share a seam word between two rows.
// After the last row it goes on sending junk, which pushes the board through the stages.
`default_nettype none

module life_source #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row of the board
  parameter integer HALO_WORDS   = 1,   // between two rows of the ribbon
  parameter integer LANES        = 200,
  parameter integer STAGES       = 16,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     run_i,
  input  wire  [6:0]              generations_i,  // one of the taps; holds still with run_i
  input  wire                     torus_i,

  output logic                    read_o,
  output logic [ADDRESS_BITS-1:0] address_o,
  input  wire                     read_valid_i,
  input  wire  [LANES-1:0]        read_cells_i,

  output logic                    valid_o,
  output wire  [LANES-1:0]        cells_o,
  output logic                    on_board_o,
  output logic                    spare_o  // cells_o is also the next word of the spare rows
);

  localparam integer SIDE_WORDS = (HALO_WORDS + 1) / 2;
  localparam integer ROW_WORDS  = WORDS + HALO_WORDS;
  localparam integer WORD_BITS  = $clog2(ROW_WORDS + 1);
  localparam integer ROW_BITS   = $clog2(HEIGHT + STAGES + 128) + 1;

  function automatic [ADDRESS_BITS-1:0] first_address(input [6:0] generations);
    integer tap, rows;
    first_address = '0;
    for (tap = 0; tap < 4; tap = tap + 1) begin
      rows = life_pkg::tap_stages(STAGES, tap);
      if (generations == 7'(rows)) first_address = ADDRESS_BITS'((HEIGHT - rows) * WORDS);
    end
  endfunction

  logic [2:0]              run_q;
  logic [WORD_BITS-1:0]    place_q;  // in the ribbon's row
  logic [WORD_BITS-1:0]    word_q;   // in the board's row
  logic [ROW_BITS-1:0]     row_q;    // negative above the board
  logic [ROW_BITS-1:0]     last_row_q;
  logic [ADDRESS_BITS-1:0] row_address_q, first_address_q;
  logic row_end_q, wraps_q, finished_q;

  always_ff @(posedge clk_i) begin
    run_q           <= run_i ? {run_q[1:0], 1'b1} : '0;
    first_address_q <= first_address(generations_i);
    last_row_q      <= ROW_BITS'(HEIGHT - 1) + ROW_BITS'(generations_i);

    // A row lasts two clocks or more, so these are ready by its end.
    wraps_q    <= row_q == '1;
    finished_q <= row_q == last_row_q;

    place_q   <= place_q + 1'b1;
    word_q    <= word_q == WORD_BITS'(WORDS - 1) ? '0 : word_q + 1'b1;
    row_end_q <= run_q[2] && place_q == WORD_BITS'(ROW_WORDS - 2);

    if (row_end_q && !finished_q) begin
      row_q         <= row_q + 1'b1;
      row_address_q <= wraps_q ? '0 : row_address_q + ADDRESS_BITS'(WORDS);
    end
    if (row_end_q || !run_q[2]) begin
      place_q <= '0;
      word_q  <= WORD_BITS'(WORDS - SIDE_WORDS);
    end
    if (!run_q[2]) begin
      row_q         <= ROW_BITS'(0) - ROW_BITS'(generations_i);
      row_address_q <= first_address_q;
    end
  end

  logic in_rows_q, in_columns_q, in_top_rows_q, seam_q, row_start_q;

  always_ff @(posedge clk_i) begin
    read_o        <= run_q[2];
    address_o     <= row_address_q + ADDRESS_BITS'(word_q);
    in_rows_q     <= row_q < ROW_BITS'(HEIGHT);
    in_top_rows_q <= row_q < ROW_BITS'(generations_i);
    in_columns_q  <= place_q >= WORD_BITS'(SIDE_WORDS) && place_q < WORD_BITS'(SIDE_WORDS + WORDS);
    seam_q        <= place_q == '0;
    row_start_q   <= place_q == WORD_BITS'(SIDE_WORDS);
  end

  wire in_board = in_rows_q && in_columns_q;
  wire on_board, outside, spare, seam, row_start;

  life_delay #(.WIDTH(5), .CLOCKS(life_pkg::STORE_LATENCY)) flags (
    .clk_i,
    .value_i({in_board, !in_board && !torus_i, in_top_rows_q && in_columns_q, seam_q, row_start_q}),
    .value_o({on_board, outside, spare, seam, row_start})
  );

  life_seam #(.LANES(LANES), .SHARED_LANES(HALO_WORDS == 1 ? STAGES : 0)) words (
    .clk_i, .cells_i(read_cells_i), .row_start_i(row_start), .seam_i(seam), .outside_i(outside), .cells_o
  );

  always_ff @(posedge clk_i) begin
    valid_o    <= read_valid_i && run_q[0];
    spare_o    <= read_valid_i && run_q[0] && spare;
    on_board_o <= on_board;
  end

endmodule

`default_nettype wire
