// life_pass_reader: reads the on-chip board for a pass, a word a clock, in the order that life_halo
// wants.
//
// For g generations the rows are HEIGHT-g .. HEIGHT-1, then 0 .. HEIGHT-1, then 0 .. g-1 again. By then
// the pass has replaced those, so they are copied to spare rows past the board when first read.

module life_pass_reader #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer HALO_WORDS   = 1,   // between two rows
  parameter integer STAGES       = 16,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     run_i,
  input  wire  [6:0]              generations_i,  // one of the taps, or 0; holds still with run_i

  output logic                    read_o,
  output logic [ADDRESS_BITS-1:0] address_o
);

  localparam integer SIDE_WORDS = (HALO_WORDS + 1) / 2;
  localparam integer ROW_WORDS  = WORDS + HALO_WORDS;
  localparam integer WORD_BITS  = $clog2(ROW_WORDS);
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
  logic [WORD_BITS-1:0]    place_q;  // in the stream's row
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

    read_o    <= run_q[2];
    address_o <= row_address_q + ADDRESS_BITS'(word_q);
  end

endmodule
