// life_ddr_sweep: which rows and words a task reads and writes.
//
// On a torus a pass starts at the view's top row, and goes on round the board for as long as the
// view does. So the picture's rows come out in order, wherever the seam lies.
// Timing: the inputs are taken with take_i. The outputs are right 22 clocks later, and hold.
`default_nettype none

module life_ddr_sweep #(
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         take_i,
  input  wire         passes_i,  // these three hold still
  input  wire         edits_i,
  input  wire  [6:0]  generations_i,

  input  wire         draws_i,
  input  wire  [29:0] size_i,  // {y, x}, like all the pairs here
  input  wire  [45:0] corner_i,
  input  wire  [3:0]  zoom_i,
  input  wire         torus_i,
  input  wire  [31:0] cell_i,  // to edit

  // As they were taken.
  output logic        draws_o,
  output logic [29:0] size_o,
  output logic [45:0] corner_o,
  output logic [3:0]  zoom_o,
  output logic        torus_o,

  output logic [21:0] more_words_o,  // each of these counts is less one
  output logic [13:0] last_row_o,
  output logic [7:0]  first_word_o,
  output logic [7:0]  last_word_o,
  output wire  [13:0] first_read_row_o,
  output logic [15:0] more_read_rows_o,
  output logic [15:0] more_stepped_rows_o,
  output wire  [13:0] first_written_row_o,
  output logic [15:0] more_written_rows_o,

  output wire  [13:0] column_o,  // of the cell or the corner, wrapped
  output logic [2:0]  halvings_o,
  output logic [15:0] more_view_rows_o
);

  logic [31:0] cell_q;
  logic [16:0] column_q, row_q, margin_row_q;
  logic [15:0] far_rows_q, near_rows_q;
  logic [6:0]  margin_q;
  logic [2:0]  doublings_q;
  logic        view_is_taller_q;

  wire [8:0]  row_words = size_o[14:6];
  wire [14:0] height    = size_o[29:15];

  always_ff @(posedge clk_i) begin
    if (take_i) begin
      {draws_o, size_o, corner_o, zoom_o} <= {draws_i, size_i, corner_i, zoom_i};
      {torus_o, cell_q}                   <= {torus_i, cell_i};
    end

    margin_q     <= passes_i ? generations_i : '0;
    column_q     <= edits_i ? {cell_q[15], cell_q[15:0]} : corner_o[22:6];
    row_q        <= edits_i ? {cell_q[31], cell_q[31:16]} : passes_i && torus_o ? corner_o[45:29] : '0;
    margin_row_q <= row_q - 17'(margin_q);

    last_row_o   <= 14'(height - 1'b1);
    first_word_o <= edits_i ? column_o[13:6] : '0;
    last_word_o  <= edits_i ? column_o[13:6] : 8'(row_words - 1'b1);

    // Magnified, the first and the last row may each show only in part.
    halvings_o       <= life_pkg::zoom_halvings(zoom_o);
    doublings_q      <= zoom_o[2:0] - 1'b1;
    far_rows_q       <= 16'(V_ACTIVE - 1) << halvings_o | ~(16'hFFFF << halvings_o);
    near_rows_q      <= (16'(V_ACTIVE) >> doublings_q) + 1'b1;
    more_view_rows_o <= life_pkg::zoom_magnifies(zoom_o) ? near_rows_q : far_rows_q;
    view_is_taller_q <= more_view_rows_o > 16'(last_row_o);

    more_written_rows_o <= edits_i ? '0 : 16'(last_row_o);
    more_stepped_rows_o <= draws_o && torus_o && view_is_taller_q ? more_view_rows_o :
                           more_written_rows_o;
    more_read_rows_o    <= more_stepped_rows_o + 16'({margin_q, 1'b0});
  end

  wire settled;

  life_delay #(.CLOCKS(3)) settle (.clk_i, .value_i(take_i), .value_o(settled));

  // Rows times words, by shifting and adding. A multiplier would be the design's slowest path.
  logic [21:0] addend_q, term_q;
  logic [8:0]  factor_q;

  always_ff @(posedge clk_i) begin
    {addend_q, factor_q} <= {addend_q << 1, factor_q >> 1};
    term_q               <= factor_q[0] ? addend_q : '0;
    more_words_o         <= more_words_o + term_q;
    if (settled) {addend_q, factor_q, term_q, more_words_o} <= {22'(height), row_words, 22'd0, ~22'd0};
  end

  life_modulo column (
    .clk_i, .start_i(settled), .value_i(column_q), .size_i(size_o[14:0]), .value_o(column_o)
  );
  life_modulo written_row (
    .clk_i, .start_i(settled), .value_i(row_q), .size_i(height), .value_o(first_written_row_o)
  );
  life_modulo read_row (
    .clk_i, .start_i(settled), .value_i(margin_row_q), .size_i(height), .value_o(first_read_row_o)
  );

endmodule

`default_nettype wire
