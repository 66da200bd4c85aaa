// life_ddr_descriptor: works out which rows and words a task reads, writes and draws.
//
// On a torus a pass starts at the view's top row, and goes on round the board for as long as the
// view does. So the picture's rows come out in order, wherever the board's last row lies.
// Timing: the inputs are taken with take_i. The outputs are right from done_o until the next.

module life_ddr_descriptor #(
  parameter integer V_ACTIVE = 1080
) (
  input  wire                 clk_i,
  input  wire                 rst_i,
  input  wire                 take_i,
  output wire                 done_o,  // a pulse

  input  wire                 passes_i,  // these three hold still
  input  wire                 edits_i,
  input  wire  [6:0]          generations_i,

  input  wire                 draws_i,
  input  life_bus::view_t     view_i,
  input  life_bus::size_t     size_i,  // in place of the view's
  input  life_bus::cell_t     cell_i,  // to edit

  output logic                draws_o,  // these two as they were taken
  output life_bus::view_t     view_o,
  output logic [21:0]         more_words_o,  // in the board, less one
  output life_bus::transfer_t read_o,
  output life_bus::transfer_t written_o,
  output life_bus::crop_t     crop_o,
  output wire  [5:0]          lane_o  // of the cell
);

  // What was taken goes through two registers, then life_modulo, then one more; two clocks are spare.
  localparam integer SETTLE = 3, LATENCY = SETTLE + life_bus::MODULO_LATENCY + 3;

  logic [LATENCY:1] age_q;  // bit n: take_i was n clocks ago

  always_ff @(posedge clk_i) age_q <= rst_i ? '0 : {age_q[LATENCY-1:1], take_i};

  assign done_o = age_q[LATENCY];

  life_bus::cell_t cell_q;

  logic [16:0] column_q, row_q, halo_row_q, left_q, top_q;
  logic [15:0] far_rows_q, near_rows_q;
  logic [15:0] more_view_rows_q, more_read_rows_q, more_stepped_rows_q, more_written_rows_q;
  logic [13:0] last_row_q;
  logic [7:0]  first_word_q, last_word_q;
  logic [6:0]  halo_rows_q;
  logic [2:0]  doublings_q, halvings_q;
  logic        view_is_taller_q;
  wire  [13:0] column, first_read_row, first_written_row;

  wire [8:0]  row_words = view_o.size.x[14:6];
  wire [14:0] height    = view_o.size.y;
  wire [16:0] left      = view_o.corner.x[22:6];
  wire [16:0] top       = view_o.corner.y[22:6];

  always_ff @(posedge clk_i) begin
    if (take_i) begin
      {draws_o, view_o, cell_q} <= {draws_i, view_i, cell_i};
      view_o.size <= size_i;
    end

    halo_rows_q <= passes_i ? generations_i : '0;
    column_q    <= edits_i ? {cell_q.x[15], cell_q.x} : left;
    row_q       <= edits_i ? {cell_q.y[15], cell_q.y} : passes_i && view_o.torus ? top : '0;
    halo_row_q  <= row_q - 17'(halo_rows_q);

    last_row_q   <= 14'(height - 1'b1);
    first_word_q <= edits_i ? column[13:6] : '0;
    last_word_q  <= edits_i ? column[13:6] : 8'(row_words - 1'b1);
    left_q       <= view_o.torus ? 17'(column) : left;
    top_q        <= view_o.torus ? '0 : top;

    // Magnified, the first and the last row may each show only in part.
    halvings_q       <= life_pkg::zoom_halvings(view_o.zoom);
    doublings_q      <= view_o.zoom[2:0] - 1'b1;
    far_rows_q       <= 16'(V_ACTIVE - 1) << halvings_q | ~(16'hFFFF << halvings_q);
    near_rows_q      <= (16'(V_ACTIVE) >> doublings_q) + 1'b1;
    more_view_rows_q <= life_pkg::zoom_magnifies(view_o.zoom) ? near_rows_q : far_rows_q;
    view_is_taller_q <= more_view_rows_q > 16'(last_row_q);

    more_written_rows_q <= edits_i ? '0 : 16'(last_row_q);
    more_stepped_rows_q <= draws_o && view_o.torus && view_is_taller_q ? more_view_rows_q :
                           more_written_rows_q;
    more_read_rows_q    <= more_stepped_rows_q + 16'({halo_rows_q, 1'b0});
  end

  assign read_o    = {first_read_row, more_read_rows_q, last_row_q, first_word_q, last_word_q};
  assign written_o = {first_written_row, more_written_rows_q, last_row_q, first_word_q, last_word_q};
  assign crop_o    = {view_o.torus, left_q, top_q, halvings_q, more_view_rows_q,
                      more_stepped_rows_q, last_word_q};
  assign lane_o    = column[5:0];

  // Rows times words, by shifting and adding. A multiplier would be the design's slowest path.
  logic [21:0] addend_q, term_q;
  logic [8:0]  factor_q;

  wire starts = age_q[SETTLE];

  always_ff @(posedge clk_i) begin
    {addend_q, factor_q} <= {addend_q << 1, factor_q >> 1};
    term_q               <= factor_q[0] ? addend_q : '0;
    more_words_o         <= more_words_o + term_q;
    if (starts) {addend_q, factor_q, term_q, more_words_o} <= {22'(height), row_words, 22'd0, ~22'd0};
  end

  life_modulo wrapped_column (
    .clk_i, .start_i(starts), .value_i(column_q), .size_i(view_o.size.x), .value_o(column)
  );
  life_modulo written_row (
    .clk_i, .start_i(starts), .value_i(row_q), .size_i(height), .value_o(first_written_row)
  );
  life_modulo read_row (
    .clk_i, .start_i(starts), .value_i(halo_row_q), .size_i(height), .value_o(first_read_row)
  );

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  // The results are there when they are due, and lie on the board.
  always @(posedge clk_i) if (armed && done_o) begin
    assert (more_words_o == 22'(height) * 22'(row_words) - 1'b1);
    assert (first_read_row <= last_row_q && first_written_row <= last_row_q &&
        9'(last_word_q) < row_words);
  end
`endif

endmodule
