// life_rle_reader: from the bytes of an RLE or plaintext file to runs that cover the board.
//
// Timing: a byte holds still until the next. That may come when busy_o is low six clocks or more
//         after valid_i; by then a fault has shown, or will before the next byte can cause one.

module life_rle_reader #(
  parameter integer XL = 0
) (
  input  wire             clk_i,
  input  wire             clear_i,
  input  life_bus::size_t chosen_size_i,
  output life_bus::size_t board_size_o,

  input  wire             valid_i,
  input  wire [7:0]       byte_i,  // 0 at the file's end
  input  wire             end_i,
  output wire             busy_o,
  output wire             header_accepted_o,
  output wire             finished_o,  // one clock: the rest of the file does not matter
  output wire [2:0]       fault_o,

  output wire [47:0]      generation_o,
  output wire [2:0]       family_o,
  output wire [233:0]     letters_o,
  output wire [1:0]       edges_o,
  output wire             widened_o,

  output wire             run_valid_o,
  input  wire             run_ready_i,
  output wire             run_alive_o,
  output wire [14:0]      run_length_o
);

  life_bus::char_t latest;

  wire headed, history, plaintext, header_busy, cursor_busy, cells, alive, rows, finish, off_board;
  wire plain_cell, plain_alive, plain_row, plain_finish, plain_fault;
  wire [14:0] left, top, height;
  wire [15:0] count;
  wire [2:0]  header_fault, cells_fault;

  // The character that ends the header is the first for the cells, so it is given again.
  logic in_cells_q, replay_q, header_valid_q, cells_valid_q;
  logic [1:0] replayed_q;

  wire replay_now = replay_q && !cursor_busy;

  always_ff @(posedge clk_i) begin
    header_valid_q <= valid_i && !in_cells_q;
    cells_valid_q  <= (valid_i && in_cells_q) || replay_now;
    replayed_q     <= {replayed_q[0], replay_q};
    if (replay_now) replay_q <= 1'b0;
    if (header_accepted_o) {in_cells_q, replay_q} <= 2'b11;
    if (clear_i) {in_cells_q, replay_q} <= 2'b00;
  end

  assign busy_o  = header_busy || replay_q || replayed_q != '0 || cursor_busy;
  assign fault_o = header_fault | cells_fault | (plain_fault ? life_pkg::FAULT_FORMAT : '0) |
                   (off_board ? life_pkg::FAULT_TOO_LARGE : '0);

  assign finished_o = finish || plain_finish;

  life_rle_chars chars (.clk_i, .byte_i, .end_i, .history_i(history), .char_o(latest));

  life_rle_header #(.XL(XL)) header (
    .clk_i, .clear_i, .valid_i(header_valid_q), .chosen_size_i, .board_size_o, .char_i(latest),
    .busy_o(header_busy), .accepted_o(header_accepted_o), .fault_o(header_fault),
    .left_o(left), .top_o(top), .generation_o, .family_o, .letters_o, .history_o(history),
    .edges_o, .widened_o, .headed_o(headed), .height_o(height), .plaintext_o(plaintext)
  );

  life_rle_cells items (
    .clk_i, .clear_i, .valid_i(cells_valid_q && !plaintext),
    .start_i(header_accepted_o), .headed_i(headed), .height_i(height), .char_i(latest),
    .cells_o(cells), .alive_o(alive), .rows_o(rows), .count_o(count), .finish_o(finish),
    .fault_o(cells_fault)
  );

  // Its items have no count; `count` is 1 while `items` is given nothing.
  life_plaintext_cells plain_items (
    .clk_i, .clear_i, .before_i(header_valid_q), .valid_i(cells_valid_q && plaintext),
    .code_i(byte_i), .char_i(latest), .cell_o(plain_cell), .alive_o(plain_alive), .row_o(plain_row),
    .finish_o(plain_finish), .fault_o(plain_fault)
  );

  life_rle_cursor cursor (
    .clk_i, .clear_i, .board_i(board_size_o),
    .left_i(left), .top_i(top), .start_i(header_accepted_o), .cells_i(cells || plain_cell),
    .alive_i(plaintext ? plain_alive : alive), .rows_i(rows || plain_row), .count_i(count),
    .finish_i(finished_o), .busy_o(cursor_busy), .too_large_o(off_board),
    .run_valid_o, .run_ready_i, .run_alive_o, .run_length_o
  );

endmodule
