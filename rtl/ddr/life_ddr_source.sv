// life_ddr_source: turns the rows that life_ddr_reader reads into the ribbon of life_stages.
//
// The rows come with their seam words, and with a margin of generations_i above and below. Junk
// follows them, which pushes the board through the stages.
// Timing: at most a word every other clock, and none once room_i has been low for five.
`default_nettype none

module life_ddr_source #(
  parameter integer STAGES = 16
) (
  input  wire         clk_i,
  input  wire         run_i,  // from three clocks after the reader's start; the rest holds still
  input  wire  [6:0]  generations_i,
  input  wire  [15:0] more_rows_i,  // between the margins, less one
  input  wire  [7:0]  last_word_i,
  input  wire         torus_i,
  input  wire         room_i,

  input  wire         reading_i,
  input  wire         read_valid_i,
  input  wire  [63:0] read_cells_i,

  output logic        valid_o,
  output wire  [63:0] cells_o,
  output logic        on_board_o
);

  logic [16:0] row_q;  // negative in the upper margin
  logic [7:0]  word_q;
  logic [1:0]  read_all_q;
  logic seam_q, row_start_q, ends_row_q, in_rows_q, junk_q;

  wire valid    = read_valid_i || junk_q;
  wire on_board = read_valid_i && in_rows_q && !seam_q;

  always_ff @(posedge clk_i) begin
    read_all_q <= {read_all_q[0], !reading_i};
    junk_q     <= read_all_q[1] && room_i && !junk_q;
    ends_row_q <= word_q == last_word_i && !seam_q;
    in_rows_q  <= !life_pkg::is_below(18'(more_rows_i), 18'(row_q));

    if (valid) begin
      {seam_q, row_start_q} <= {ends_row_q, seam_q};
      word_q <= seam_q ? '0 : word_q + 1'b1;
      if (ends_row_q) row_q <= row_q + 1'b1;
    end
    {valid_o, on_board_o} <= {valid && run_i, on_board};

    if (!run_i) begin
      {seam_q, row_start_q, read_all_q, junk_q} <= 5'b10000;
      row_q <= 17'd0 - 17'(generations_i);
    end
  end

  life_seam #(.LANES(64), .SHARED_LANES(STAGES)) seam (
    .clk_i, .cells_i(read_cells_i), .row_start_i(row_start_q && read_valid_i), .seam_i(seam_q),
    .outside_i(!on_board && !torus_i), .cells_o
  );

endmodule

`default_nettype wire
