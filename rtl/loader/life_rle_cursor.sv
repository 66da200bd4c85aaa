// life_rle_cursor: turns RLE items into runs that cover the board once, in row order.
//
// It adds the dead cells round the pattern, drops dead cells that run off the board, and reports
// live ones that do.
// Timing: an item may come whenever busy_o is low.

module life_rle_cursor (
  input  wire             clk_i,
  input  wire             clear_i,
  input  life_bus::size_t board_i,
  input  wire  [14:0]     left_i,
  input  wire  [14:0]     top_i,

  input  wire             start_i,
  input  wire             cells_i,
  input  wire             alive_i,
  input  wire             rows_i,
  input  wire  [15:0]     count_i,
  input  wire             finish_i,
  output wire             busy_o,
  output logic            too_large_o,

  output logic            run_valid_o,
  input  wire             run_ready_i,
  output logic            run_alive_o,
  output logic [14:0]     run_length_o
);

  logic [14:0] room_q;        // cells left in this row; none below the board
  logic [14:0] row_room_q;    // in a fresh row
  logic [14:0] rows_below_q;
  logic [15:0] count_q;
  logic [15:0] room_after_q;  // negative if the item runs off the row
  logic below_board_q, last_row_q;

  // At most one is set.
  logic placing_cells_q, checking_row_q, ending_row_q;
  logic next_row_q;   // with ending_row_q: there is a row to go to
  logic first_row_q;  // with that: a board begins as if a full row had just ended

  assign busy_o = placing_cells_q || checking_row_q || ending_row_q || run_valid_o;

  wire runs_off = room_after_q[15] || count_q[15];

  always_ff @(posedge clk_i) begin
    row_room_q   <= board_i.x - left_i;
    room_after_q <= {1'b0, room_q} - {1'b0, count_i[14:0]};
    last_row_q   <= rows_below_q == '0 && !start_i;

    if (run_ready_i) run_valid_o <= 1'b0;
    if (cells_i || rows_i) count_q <= count_i;
    if (finish_i) count_q <= '1;

    placing_cells_q <= cells_i;
    checking_row_q  <= rows_i || finish_i || (checking_row_q && run_valid_o) || next_row_q;
    ending_row_q    <= start_i || (checking_row_q && !run_valid_o);
    next_row_q      <= start_i || (checking_row_q && !run_valid_o && count_q != '0 && !below_board_q);
    first_row_q     <= start_i;

    if (cells_i) run_alive_o <= alive_i;
    too_large_o <= placing_cells_q && runs_off && run_alive_o;

    if (placing_cells_q) begin
      run_valid_o  <= 1'b1;
      run_length_o <= runs_off ? room_q : count_q[14:0];
      room_q       <= runs_off ? '0 : room_after_q[14:0];
    end

    // The rest of this row, and the next as far as the pattern's left edge.
    if (next_row_q) begin
      run_valid_o   <= 1'b1;
      run_alive_o   <= 1'b0;
      run_length_o  <= first_row_q ? left_i : room_q + left_i;
      room_q        <= last_row_q ? '0 : row_room_q;
      below_board_q <= last_row_q;
      rows_below_q  <= first_row_q ? board_i.y - 1'b1 : rows_below_q - 1'b1;
      count_q       <= first_row_q ? 16'(top_i) : count_q - 1'b1;
    end

    if (clear_i) {placing_cells_q, checking_row_q, ending_row_q, next_row_q, run_valid_o} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(clear_i), .armed_o(armed));

  always @(posedge clk_i) if (armed && (start_i || cells_i || rows_i || finish_i)) assert (!busy_o);
`endif

endmodule
