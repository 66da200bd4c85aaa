// life_rle_items: turns a board's cells, in row order, into the items of an RLE file.
//
// Dead cells at the end of a row and empty rows at the end of the board are left out. So row ends
// are only counted, and come out as one item before the next row that has a live cell.
// Timing: a cell every other clock, and none while an item waits.
`default_nettype none

module life_rle_items (
  input  wire         clk_i,
  input  wire         clear_i,
  input  wire  [14:0] board_width_i,
  input  wire  [14:0] board_height_i,

  input  wire         cell_valid_i,
  output logic        cell_ready_o,
  input  wire         cell_i,

  output logic        valid_o,
  input  wire         ready_i,
  output logic [14:0] count_o,
  output logic [7:0]  symbol_o,  // b, o, $, and ! to end
  output logic        done_o
);

  logic [14:0] columns_left_q, rows_left_q, run_q, row_ends_q;
  logic cell_q, alive_q, last_column_q, last_row_q, has_run_q, has_row_ends_q;

  // At most one is set, counting cell_ready_o and done_o.
  logic new_cell_q;    // cell_q is to be added
  logic ending_run_q;  // but first the run before it goes out, after any row ends
  logic ending_row_q, ending_board_q;

  wire free     = !valid_o;
  wire extends_run = cell_q == alive_q;

  always_ff @(posedge clk_i) begin
    if (ready_i) valid_o <= 1'b0;

    if (cell_ready_o && cell_valid_i) begin
      cell_q <= cell_i;
      {cell_ready_o, new_cell_q} <= 2'b01;
    end

    if (new_cell_q) begin
      new_cell_q <= 1'b0;
      if (extends_run) begin
        run_q          <= run_q + 1'b1;
        has_run_q      <= 1'b1;
        columns_left_q <= columns_left_q - 1'b1;
        {cell_ready_o, ending_row_q} <= {!last_column_q, last_column_q};
      end else begin
        ending_run_q <= 1'b1;
      end
    end

    if (ending_run_q && free) begin
      if (has_row_ends_q) begin
        {valid_o, count_o, symbol_o} <= {1'b1, row_ends_q, 8'h24};
        {has_row_ends_q, row_ends_q} <= '0;
      end else begin
        {valid_o, count_o, symbol_o} <= {has_run_q, run_q, alive_q ? 8'h6F : 8'h62};
        {has_run_q, run_q} <= '0;
        alive_q <= cell_q;
        {ending_run_q, new_cell_q} <= 2'b01;
      end
    end

    if (ending_row_q && free) begin
      {valid_o, count_o, symbol_o} <= {alive_q, run_q, 8'h6F};
      {alive_q, has_run_q, run_q} <= '0;
      {has_row_ends_q, row_ends_q} <= {1'b1, row_ends_q + 1'b1};
      columns_left_q <= board_width_i;
      rows_left_q    <= rows_left_q - 1'b1;
      {ending_row_q, cell_ready_o, ending_board_q} <= {1'b0, !last_row_q, last_row_q};
    end

    if (ending_board_q && free) begin
      {valid_o, count_o, symbol_o} <= {1'b1, 15'd1, 8'h21};
      {ending_board_q, done_o} <= 2'b01;
    end

    last_column_q <= columns_left_q == 15'd1;
    last_row_q    <= rows_left_q == 15'd1;

    if (clear_i) begin
      columns_left_q <= board_width_i;
      rows_left_q    <= board_height_i;
      {run_q, row_ends_q, alive_q, has_run_q, has_row_ends_q, valid_o} <= '0;
      {cell_ready_o, new_cell_q, ending_run_q, ending_row_q, ending_board_q, done_o} <= 6'b100000;
    end
  end

endmodule

`default_nettype wire
