// life_engine: one pass: the halo, then the table stage and the fixed stages in series, with a choice
// of where to stop.
//
// It takes the words that life_halo wants, and gives the board's own words, in order, some generations
// later. It does not know where the board is kept.

module life_engine #(
  parameter integer RULE         = life_pkg::CONWAY,
  parameter integer LANES        = 200,
  parameter integer STAGES       = 16,
  parameter integer WORDS        = 11,  // the most in a row
  parameter integer HALO_WORDS   = 1,
  parameter integer WORD_BITS    = 4,   // for WORDS + HALO_WORDS
  parameter integer READ_LATENCY = 7,
  parameter integer HALF_RATE    = 0    // see life_line_buffers
) (
  input  wire                  clk_i,
  input  wire                  halo_clk_i,  // one clock under another name: see life_clock_gate
  input  life_bus::table_t     table_i,     // never during a pass

  input  wire                  launch_i,  // takes the next two; at the latest with run_i's first clock
  input  life_bus::pass_t      pass_i,
  input  wire                  odd_i,     // the board's generation

  // See life_halo.
  input  wire                  run_i,
  input  wire  [6:0]           generations_i,  // one of the taps, or 0
  input  wire  [15:0]          more_rows_i,
  input  wire  [WORD_BITS-1:0] last_word_i,
  input  wire                  torus_i,
  input  wire                  read_i,
  input  wire  [LANES-1:0]     cells_i,

  // The board's words as they were read.
  output wire                  old_valid_o,
  output wire                  old_copy_o,
  output wire  [LANES-1:0]     old_cells_o,

  output logic                 valid_o,
  output logic [LANES-1:0]     cells_o
);

  localparam integer ROW_WORDS = WORDS + HALO_WORDS;

  logic [WORD_BITS-1:0] last_word_q;  // of the stream's rows
  logic [1:0]           inverts_q;    // see life_table_stage
  logic run_q, torus_q, open_q;

  // Under B0 the board holds the inverse of the true cells wherever their background is alive: always
  // with S8, and otherwise at odd generations.
  always_ff @(posedge clk_i) begin
    {run_q, torus_q} <= {run_i, torus_i};
    last_word_q      <= last_word_i + WORD_BITS'(HALO_WORDS);
    if (launch_i) begin
      open_q       <= pass_i.open_edges;
      inverts_q[0] <= pass_i.empty_is_born && (pass_i.crowded_survives || odd_i);
      inverts_q[1] <= pass_i.empty_is_born && (pass_i.crowded_survives || !odd_i);
    end
  end

  wire stream_valid, stream_on_board, first_valid, first_on_board, later_valid;
  wire [LANES-1:0] first_cells, later_cells;

  life_halo #(
    .LANES(LANES), .STAGES(STAGES), .HALO_WORDS(HALO_WORDS), .WORD_BITS(WORD_BITS),
    .READ_LATENCY(READ_LATENCY)
  ) halo (
    .clk_i(halo_clk_i), .run_i, .generations_i, .more_rows_i, .last_word_i, .torus_i, .read_i, .cells_i,
    .valid_o(stream_valid), .cells_o(old_cells_o), .on_board_o(stream_on_board), .copy_o(old_copy_o)
  );

  assign old_valid_o = stream_valid && stream_on_board;

  life_table_stage #(
    .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) table_stage (
    .clk_i, .run_i(run_q), .torus_i(torus_q), .open_i(open_q), .inverts_i(inverts_q),
    .last_word_i(last_word_q), .table_i,
    .valid_i(stream_valid), .cells_i(old_cells_o), .on_board_i(stream_on_board),
    .valid_o(first_valid), .cells_o(first_cells), .on_board_o(first_on_board)
  );

  generate
    if (STAGES > 1) begin : g_fixed
      // A pass of one generation or none has no use for them.
      wire fixed_clk;

      life_clock_gate gate (
        .clk_i, .rst_i(1'b0), .needed_i(!run_q || generations_i > 7'd1), .clk_o(fixed_clk)
      );
      life_fixed_stages #(
        .RULE(RULE), .LANES(LANES), .STAGES(STAGES), .ROW_WORDS(ROW_WORDS), .HALO_WORDS(HALO_WORDS),
        .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
      ) stages (
        .clk_i(fixed_clk), .run_i(run_q), .generations_i, .torus_i(torus_q), .open_i(open_q),
        .last_word_i(last_word_q),
        .valid_i(first_valid), .cells_i(first_cells), .on_board_i(first_on_board),
        .valid_o(later_valid), .cells_o(later_cells)
      );
    end else begin : g_no_fixed
      assign {later_valid, later_cells} = '0;
    end
  endgenerate

  logic stops_first_q, stops_later_q;

  always_ff @(posedge clk_i) begin
    stops_first_q <= run_i && generations_i == 7'd1;
    stops_later_q <= run_i && generations_i > 7'd1;

    valid_o <= (stops_first_q && first_valid && first_on_board) || (stops_later_q && later_valid);
    cells_o <= stops_first_q ? first_cells : later_cells;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(!run_i), .armed_o(armed));

  always @(posedge clk_i) if (armed && generations_i != '0) begin
    assert (!table_i.busy);
    assert (torus_i == torus_q && !launch_i);
  end
`endif

endmodule
