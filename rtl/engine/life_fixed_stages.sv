// life_fixed_stages: stages 2 to STAGES in series, and the taps at which a pass leaves them.
//
// It takes the stream that leaves the table stage, and gives the board's own words.

module life_fixed_stages #(
  parameter integer RULE       = life_pkg::CONWAY,
  parameter integer LANES      = 200,
  parameter integer STAGES     = 16,  // at least 2
  parameter integer ROW_WORDS  = 12,  // the most, with the halo
  parameter integer HALO_WORDS = 1,
  parameter integer WORD_BITS  = 4,
  parameter integer HALF_RATE  = 0    // see life_line_buffers
) (
  input  wire                 clk_i,
  input  wire                 run_i,  // the next four hold still with it
  input  wire [6:0]           generations_i,
  input  wire                 torus_i,
  input  wire                 open_i,
  input  wire [WORD_BITS-1:0] last_word_i,

  input  wire                 valid_i,
  input  wire [LANES-1:0]     cells_i,
  input  wire                 on_board_i,

  output wire                 valid_o,
  output wire [LANES-1:0]     cells_o
);

  // Pairs of rows save only while their line buffers are no deeper than an MLAB's 32 words.
  localparam integer ROWS = HALF_RATE == 0 && HALO_WORDS == 1 && LANES % 2 == 0 && ROW_WORDS <= 16 ? 2 : 1;
  localparam integer BITS = WORD_BITS + ROWS - 1;

  // Index n is the stream after n generations.
  wire             valid   [1:STAGES];
  wire [ROWS-1:0]  on_board[1:STAGES];
  wire [LANES-1:0] cells   [1:STAGES];

  wire [BITS-1:0]       last_word;
  wire [LANES+ROWS:0]   taps[1:3];  // all 0 unless chosen
  wire [LANES-1:0]      tap_cells;
  wire [ROWS-1:0]       tap_on_board;
  wire                  tap_valid;

  genvar n, tap;
  generate
    for (n = 2; n <= STAGES; n = n + 1) begin : g_stage
      life_fixed_stage #(
        .RULE(RULE), .LANES(LANES), .ROWS(ROWS), .ROW_WORDS(ROWS * ROW_WORDS), .WORD_BITS(BITS),
        .HALF_RATE(HALF_RATE)
      ) stage (
        .clk_i, .run_i, .torus_i, .open_i, .last_word_i(last_word),
        .valid_i(valid[n-1]), .cells_i(cells[n-1]), .on_board_i(on_board[n-1]),
        .valid_o(valid[n]), .cells_o(cells[n]), .on_board_o(on_board[n])
      );
    end

    for (tap = 1; tap <= 3; tap = tap + 1) begin : g_tap
      localparam integer AFTER = life_pkg::tap_stages(STAGES, tap);
      localparam [0:0] REPEATS = 4 ** (tap - 1) >= STAGES;

      logic chosen_q;

      always_ff @(posedge clk_i) chosen_q <= !REPEATS && run_i && generations_i == 7'(AFTER);

      assign taps[tap] = chosen_q ? {valid[AFTER], on_board[AFTER], cells[AFTER]} : '0;
    end

    assign {tap_valid, tap_on_board, tap_cells} = taps[1] | taps[2] | taps[3];

    if (ROWS == 2) begin : g_pairs
      life_row_pairs #(.LANES(LANES), .ROW_WORDS(ROW_WORDS)) pairs (
        .clk_i, .run_i,
        .row_valid_i(valid_i), .row_cells_i(cells_i), .row_on_board_i(on_board_i),
        .pair_valid_o(valid[1]), .pair_cells_o(cells[1]), .pair_on_board_o(on_board[1]),
        .pair_valid_i(tap_valid), .pair_cells_i(tap_cells), .pair_on_board_i(tap_on_board),
        .row_on_board_o(valid_o), .row_cells_o(cells_o)
      );

      assign last_word = {last_word_i, 1'b1};
    end else begin : g_rows
      assign {valid[1], on_board[1], cells[1]} = {valid_i, on_board_i, cells_i};
      assign {valid_o, cells_o}                = {tap_valid && tap_on_board[0], tap_cells};
      assign last_word                         = last_word_i;
    end
  endgenerate

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(!run_i), .armed_o(armed));

  always @(posedge clk_i) if (armed && generations_i > 7'd1) begin
    assert (g_tap[1].chosen_q || g_tap[2].chosen_q || g_tap[3].chosen_q);
  end
`endif

endmodule
