// life_halo: turns the words that a pass reads into the stream that the stages take.
//
// Each generation makes one more cell wrong at every border of what was fed in. So the board comes
// with a halo: generations_i more rows above and below, and at least STAGES more cells left and right.
// The reader takes those from the far side, as on a torus; without one they are made dead here.
//
// A row is its last SIDE_WORDS, all its words, and its first SIDE_WORDS. If both sides fit in one word,
// two rows share it: it is read as a row's last word, and the first cells of the row before are put in.
// Junk follows the last row, and pushes the board through the stages.
//
// Timing: a word leaves READ_LATENCY + 1 clocks after its read_i.

module life_halo #(
  parameter integer LANES        = 200,
  parameter integer STAGES       = 16,
  parameter integer HALO_WORDS   = 1,  // between two rows
  parameter integer WORD_BITS    = 4,
  parameter integer READ_LATENCY = 7   // at least 2
) (
  input  wire                  clk_i,
  input  wire                  run_i,  // the next four hold still with it
  input  wire  [6:0]           generations_i,
  input  wire  [15:0]          more_rows_i,  // without the halo, less one
  input  wire  [WORD_BITS-1:0] last_word_i,  // likewise
  input  wire                  torus_i,

  input  wire                  read_i,   // the next word is asked for; from run_i's second clock
  input  wire  [LANES-1:0]     cells_i,  // READ_LATENCY clocks later

  output logic                 valid_o,
  output logic [LANES-1:0]     cells_o,
  output logic                 on_board_o,
  output logic                 copy_o  // valid_o, for the board's first generations_i rows; with 0, for all
);

  localparam integer SIDE_WORDS = (HALO_WORDS + 1) / 2;

  localparam [LANES-1:0] ALL_LANES = {LANES{1'b1}};  // Yosys 0.23 reads a parameter's '1 as 1
  localparam [LANES-1:0] SHARED    = ~(ALL_LANES << (HALO_WORDS == 1 ? STAGES : 0));

  // ---- Where the word that is being asked for lies

  logic [WORD_BITS-1:0] place_q;
  logic [16:0]          row_q;  // negative above the board; it stops just below
  logic run_q, ends_row_q, read_q, in_rows_q, in_top_rows_q, in_columns_q, shared_q, row_start_q;

  always_ff @(posedge clk_i) begin
    run_q         <= run_i;
    read_q        <= read_i;
    in_rows_q     <= !life_pkg::is_below(18'(more_rows_i), 18'(row_q));
    in_top_rows_q <= life_pkg::is_below(18'(row_q), 18'(generations_i));
    in_columns_q  <= place_q >= WORD_BITS'(SIDE_WORDS) &&
                     (HALO_WORDS == 1 || place_q <= last_word_i + WORD_BITS'(SIDE_WORDS));
    shared_q      <= place_q == '0;
    row_start_q   <= read_i && place_q == WORD_BITS'(SIDE_WORDS);

    // A row lasts two clocks or more, so in_rows_q is right by its end.
    if (read_i) begin
      place_q    <= ends_row_q ? '0 : place_q + 1'b1;
      ends_row_q <= place_q == last_word_i + WORD_BITS'(HALO_WORDS - 1);
      if (ends_row_q && (row_q[16] || in_rows_q)) row_q <= row_q + 1'b1;
    end
    if (!run_q) begin
      {place_q, ends_row_q} <= '0;
      row_q <= 17'd0 - 17'(generations_i);
    end
  end

  wire in_board = in_rows_q && in_columns_q;
  wire arrives, on_board, top, dead, shared, row_start;

  life_delay #(.WIDTH(6), .CLOCKS(READ_LATENCY - 1)) flags (
    .clk_i,
    .value_i({read_q, in_board, in_top_rows_q && in_columns_q, !in_board && !torus_i,
              shared_q, row_start_q}),
    .value_o({arrives, on_board, top, dead, shared, row_start})
  );

  // ---- The word

  logic [LANES-1:0] row_start_cells_q;
  logic             copies_all_q;

  always_ff @(posedge clk_i) begin
    copies_all_q <= generations_i == '0;

    valid_o    <= arrives && run_q;
    copy_o     <= arrives && run_q && (top || (on_board && copies_all_q));
    on_board_o <= on_board;

    if (row_start) row_start_cells_q <= cells_i;

    if (dead) cells_o <= '0;
    else if (shared) cells_o <= cells_i & ~SHARED | row_start_cells_q & SHARED;
    else cells_o <= cells_i;
  end

endmodule
