// life_ddr_renderer: writes the picture of a board that a pass sends by, a burst for each row.
//
// A bit of the picture is a cell, or when zoomed out the OR of a square of them. Rows off the board
// are not written.

module life_ddr_renderer #(
  parameter integer PICTURE_WORDS = 30
) (
  input  wire             clk_i,
  input  wire             run_i,
  input  life_bus::crop_t crop_i,  // holds still from two clocks before run_i
  output logic            done_o,

  input  wire             valid_i,
  input  wire  [63:0]     cells_i,
  output logic            room_o,  // when it falls, 250 more words may still come

  output logic            request_o,
  output logic [10:0]     row_o,
  input  wire             granted_i,
  input  wire             send_i,
  output wire  [63:0]     cells_o  // two clocks after send_i
);

  logic run_q, row_waits_q, reduces_q;

  wire [63:0] queued_cells, merged_cells, picture_cells;
  wire [10:0] picture_row;
  wire [9:0]  queued;
  wire [7:0]  word, unsent;
  wire take, merged, all_merged, reduced, picture_valid;

  always_ff @(posedge clk_i) begin
    run_q  <= run_i;
    room_o <= queued[9:8] == '0;
    done_o <= run_q && all_merged && !request_o && unsent == '0;

    // A row is not begun until the one before has its turn, so there are never more than two.
    reduces_q   <= row_waits_q && !request_o;
    row_waits_q <= merged || (row_waits_q && request_o);
    if (granted_i) request_o <= 1'b0;
    if (reduced) {request_o, row_o} <= {1'b1, picture_row};
    if (!run_q) {row_waits_q, request_o} <= '0;
  end

  life_word_fifo rows (
    .clk_i, .rst_i(!run_q), .write_i(valid_i), .cells_i, .read_i(take), .cells_o(queued_cells),
    .count_o(queued)
  );
  life_row_merger merger (
    .clk_i, .run_i(run_q), .more_rows_i(crop_i.more_rows), .top_i(crop_i.top),
    .more_view_rows_i(crop_i.more_view_rows), .halvings_i(crop_i.halvings),
    .last_word_i(crop_i.last_word),
    .done_o(all_merged), .has_word_i(queued != '0), .take_o(take), .cells_i(queued_cells),
    .merged_o(merged), .picture_row_o(picture_row), .reduced_i(reduced), .word_i(word),
    .cells_o(merged_cells)
  );
  life_row_reducer #(.PICTURE_WORDS(PICTURE_WORDS)) reducer (
    .clk_i, .run_i(run_q), .left_i(crop_i.left), .torus_i(crop_i.torus), .halvings_i(crop_i.halvings),
    .last_word_i(crop_i.last_word), .start_i(reduces_q), .done_o(reduced), .word_o(word),
    .cells_i(merged_cells), .valid_o(picture_valid), .cells_o(picture_cells)
  );
  life_word_fifo #(.ADDRESS_BITS(7)) picture (
    .clk_i, .rst_i(!run_q), .write_i(picture_valid), .cells_i(picture_cells), .read_i(send_i), .cells_o,
    .count_o(unsent)
  );

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(!run_i), .armed_o(armed));

  // A row's number is not overwritten while it waits for its turn.
  always @(posedge clk_i) if (armed && reduced) assert (!request_o);
`endif

endmodule
