// life_fetch: reads the rows of the next band from the board RAM: one row for each line of pixels.
//
// Every word is read twice, the second time from the row below, which at zoom 1/2 shares the line.
// What comes out is what the lines show, which is dead off the board.
// Timing: a word every two clocks. The first leaves within 32 of start_i.

module life_fetch #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer LANES        = 200,
  parameter integer BAND_LINES   = 7,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     stop_i,      // the last band may reach past the end of the frame
  input  wire                     start_i,
  input  wire                     first_i,     // with start_i: the top band
  output logic                    busy_o,      // from the clock after start_i to the last read

  input  wire  [22:0]             corner_i,
  input  wire  [7:0]              step_i,
  input  wire                     torus_i,
  input  wire                     hidden_i,  // show every cell as dead

  output wire                     read_o,
  output wire  [ADDRESS_BITS-1:0] address_o,
  input  wire                     read_valid_i,
  input  wire  [LANES-1:0]        read_cells_i,

  output logic                    valid_o,
  output logic [LANES-1:0]        cells_o
);

  localparam integer WORD_BITS = life_pkg::index_bits(WORDS);
  localparam integer LINE_BITS = life_pkg::index_bits(BAND_LINES);

  logic [WORD_BITS-1:0] word_q, asked_word_q;
  logic [LINE_BITS-1:0] line_q;
  logic [16:0]          row_q;
  logic running_q, below_q, line_end_q, last_line_q, asked_q, asked_below_q;

  /* verilator lint_off UNUSEDSIGNAL */
  wire [22:0] place;
  /* verilator lint_on UNUSEDSIGNAL */
  wire [1:0]  on_board;

  life_beam_axis beam (
    .clk_i, .corner_i, .step_i(11'(step_i)), .board_i(15'(HEIGHT)), .torus_i, .restart_i(first_i),
    .next_i(line_end_q), .place_o(place), .on_board_o(on_board)
  );

  wire found_below, found_on_board, below, shown;

  always_ff @(posedge clk_i) begin
    below_q     <= running_q && !below_q;
    line_end_q  <= running_q && !below_q && word_q == WORD_BITS'(WORDS - 1);
    last_line_q <= line_q == LINE_BITS'(BAND_LINES - 1);

    if (below_q) word_q <= line_end_q ? '0 : word_q + 1'b1;
    if (line_end_q) {line_q, running_q} <= {line_q + 1'b1, !last_line_q};

    {asked_q, asked_below_q, asked_word_q} <= {running_q, below_q, word_q};
    row_q <= place[22:6] + 17'(below_q);

    // The reads come in one unbroken run.
    if (!read_o && valid_o) busy_o <= 1'b0;
    if (start_i) begin
      {word_q, line_q} <= '0;
      {running_q, busy_o} <= 2'b11;
    end
    if (stop_i) {running_q, busy_o} <= '0;
  end

  life_word_finder #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .WORD_BITS(WORD_BITS), .ADDRESS_BITS(ADDRESS_BITS), .TAG_BITS(3)
  ) finder (
    .clk_i, .row_i(row_q), .word_i(asked_word_q),
    .tag_i({asked_q, asked_below_q, on_board[asked_below_q] && !hidden_i}),
    .address_o, .tag_o({read_o, found_below, found_on_board})
  );

  life_delay #(.WIDTH(2), .CLOCKS(life_bus::RAM_LATENCY)) flags (
    .clk_i, .value_i({found_below, found_on_board}), .value_o({below, shown})
  );

  always_ff @(posedge clk_i) begin
    valid_o <= read_valid_i && below;
    cells_o <= (below ? cells_o : '0) | (shown ? read_cells_i : '0);
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(stop_i), .armed_o(armed));

  // A band is fetched within its slot.
  always @(posedge clk_i) if (armed && start_i) assert (!busy_o);
`endif

endmodule
