// life_rle_items: turns a board's cells, in row order, into the items of an RLE file.
//
// Dead cells at the end of a row and empty rows at the end of the board are left out. So row ends
// are only counted, and come out as one item before the next row that has a live cell.
// Timing: a cell every other clock, and none while an item waits. clear_i lasts two clocks or more.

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
  logic alive_q, last_column_q, last_row_q, has_run_q, has_row_ends_q;

  // The state: one is set, counting cell_ready_o and done_o. The first three wait for the last item
  // to be taken. The others last one clock, and so enable the wide registers with no logic between.
  logic ending_run_q, ending_row_q, ending_board_q;
  logic extends_q;     // the cell joins the run
  logic sends_rows_q;  // but first any row ends go out
  logic sends_run_q;   // and then the run before it
  logic next_row_q, sends_end_q;
  logic first_row_q;  // with next_row_q: a board begins as if a row had just ended

  wire takes = cell_ready_o && cell_valid_i;

  always_ff @(posedge clk_i) begin
    cell_ready_o   <= (cell_ready_o && !cell_valid_i) || (extends_q && !last_column_q) ||
                      (next_row_q && !last_row_q);
    extends_q      <= (takes && cell_i == alive_q) || sends_run_q;
    ending_run_q   <= (takes && cell_i != alive_q) || sends_rows_q || (ending_run_q && valid_o);
    sends_rows_q   <= ending_run_q && !valid_o && has_row_ends_q;
    sends_run_q    <= ending_run_q && !valid_o && !has_row_ends_q;
    ending_row_q   <= (extends_q && last_column_q) || (ending_row_q && valid_o);
    next_row_q     <= (ending_row_q && !valid_o) || clear_i;
    first_row_q    <= clear_i;
    ending_board_q <= (next_row_q && last_row_q) || (ending_board_q && valid_o);
    sends_end_q    <= ending_board_q && !valid_o;

    valid_o <= sends_rows_q || (sends_run_q && has_run_q) || (next_row_q && alive_q) ||
               sends_end_q || (valid_o && !ready_i);
    if (!valid_o) begin
      count_o  <= sends_rows_q ? row_ends_q : sends_end_q ? 15'd1 : run_q;
      symbol_o <= sends_rows_q ? 8'h24 : sends_end_q ? 8'h21 : alive_q ? 8'h6F : 8'h62;
    end
    if (sends_end_q) done_o <= 1'b1;

    if (extends_q) begin
      {has_run_q, run_q} <= {1'b1, run_q + 1'b1};
      columns_left_q     <= columns_left_q - 1'b1;
    end

    if (sends_rows_q) {has_row_ends_q, row_ends_q} <= '0;
    if (sends_run_q) {alive_q, has_run_q, run_q} <= {!alive_q, 16'd0};

    if (next_row_q) begin
      {alive_q, has_run_q, run_q}  <= '0;
      {has_row_ends_q, row_ends_q} <= first_row_q ? '0 : {1'b1, row_ends_q + 1'b1};
      columns_left_q <= board_width_i;
      rows_left_q    <= first_row_q ? board_height_i : rows_left_q - 1'b1;
    end

    last_column_q <= columns_left_q == 15'd1;
    last_row_q    <= rows_left_q == 15'd1;

    if (clear_i) begin
      {cell_ready_o, ending_run_q, ending_row_q, ending_board_q, extends_q} <= '0;
      {sends_rows_q, sends_run_q, sends_end_q, last_row_q, valid_o, done_o} <= '0;
    end
  end

endmodule
