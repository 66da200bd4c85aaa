// Claims, for any bytes of any kind, with any gaps, and loads that are dropped at any time:
//   - the loader never writes outside the board;
//   - it always becomes ready for the next byte, or finishes. While it does neither, a rank that
//     cannot go below zero falls on every clock.
`default_nettype none

module loader_proof #(
  parameter integer WIDTH  = 2200,
  parameter integer HEIGHT = 1125,
  parameter integer LANES  = 200
) (
  input wire       clk_i,
  input wire       run_i,
  input wire       valid_i,
  input wire [7:0] byte_i,
  input wire       end_i,
  input wire [1:0] kind_i
);

  localparam integer BOARD_WORDS = WIDTH / LANES * HEIGHT, ADDRESS_BITS = $clog2(BOARD_WORDS + 1);

  logic [3:0] stopped_q = '0;  // clocks since run_i fell; stops at 8
  logic       powered_q = 1'b0, was_running_q = 1'b0, writer_settled_q = 1'b0;

  always @* if (!was_running_q && stopped_q < 8) assume (!run_i);

  always_ff @(posedge clk_i) begin
    {writer_settled_q, powered_q, was_running_q} <= {powered_q, 1'b1, run_i};
    stopped_q <= run_i ? '0 : stopped_q + (stopped_q < 8);
  end

  wire [ADDRESS_BITS-1:0] address;
  wire [LANES-1:0]        cells;
  wire [2:0]              fault;
  wire ready, done, rewind, full, word_valid, write;

  life_loader #(.LANES(LANES)) dut (
    .clk_i, .run_i, .chosen_size_i({15'(HEIGHT), 15'(WIDTH)}), .valid_i, .ready_o(ready), .byte_i,
    .end_i, .kind_i, .rewind_o(rewind), .room_i(!full), .full_i(full), .word_valid_o(word_valid),
    .word_cells_o(cells), .done_o(done), .fault_o(fault)
  );

  // The core rewinds its writer at power-on, too.
  life_writer #(.LANES(LANES), .BOARD_WORDS(BOARD_WORDS), .ADDRESS_BITS(ADDRESS_BITS)) writer (
    .clk_i, .rst_i(!powered_q), .rewind_i(rewind || !powered_q), .erase_i(1'b0), .full_o(full),
    .pass_valid_i(1'b0), .pass_cells_i(cells), .soup_valid_i(1'b0), .soup_cells_i(cells),
    .file_valid_i(word_valid), .file_cells_i(cells), .spare_valid_i(1'b0), .spare_cells_i(cells),
    .pen_valid_i(1'b0), .pen_address_i(address), .pen_cells_i(cells), .write_o(write), .address_o(address)
  );

  always @* if (writer_settled_q && write) assert (address < BOARD_WORDS);

  // ---- The rank. Each part may rise only on a clock when one before it falls.

  (* hierconn *) wire        \dut.rle.replay_q , \dut.mem_valid_q ;
  (* hierconn *) wire        \dut.rle.cursor.placing_cells_q , \dut.rle.cursor.checking_row_q ;
  (* hierconn *) wire        \dut.rle.cursor.ending_row_q , \dut.rle.cursor.run_valid_o ;
  (* hierconn *) wire [15:0] \dut.rle.cursor.count_q , \dut.painter.end_q ;
  (* hierconn *) wire        \dut.painter.painting_q , \dut.painter.deciding_q , \dut.painter.run_ready_o ;

  localparam integer PARSING = 12, REPLAYING = 4, WINDING_UP = 7;

  logic [3:0] parsing_q, replaying_q, winding_up_q;

  wire run_waits = \dut.rle.cursor.run_valid_o ;

  wire [18:0] cursor =
      \dut.rle.cursor.checking_row_q  ? {1'b1, \dut.rle.cursor.count_q , 1'b1, run_waits} :
      \dut.rle.cursor.ending_row_q    ? {1'b1, \dut.rle.cursor.count_q , 2'b00} :
      \dut.rle.cursor.placing_cells_q ? 19'd2 : 19'(run_waits);

  wire [17:0] painter =
      \dut.painter.run_ready_o ? '0 : {1'b1, \dut.painter.end_q , \dut.painter.painting_q };

  wire [50:0] rank =
      {parsing_q, \dut.rle.replay_q , replaying_q, \dut.mem_valid_q , cursor, painter, winding_up_q};

  wire waits = was_running_q && !ready && !done;

  logic [50:0] last_rank_q;
  logic        waited_q = 1'b0;

  always_ff @(posedge clk_i) begin
    parsing_q    <= !waits ? PARSING : parsing_q - (parsing_q != 0);
    replaying_q  <= \dut.rle.replay_q ? REPLAYING : replaying_q - (replaying_q != 0);
    winding_up_q <= parsing_q != 0 || rank[46:4] != 0 ? WINDING_UP : winding_up_q - (winding_up_q != 0);

    {waited_q, last_rank_q} <= {waits, rank};
  end

  always @* if (waited_q && waits) assert (rank < last_rank_q);

  always @* if (was_running_q) begin
    cover (write && address == BOARD_WORDS - 1);
    cover (done && fault == life_pkg::FAULT_NONE);
  end

  // ---- For the induction

  (* hierconn *) wire [ADDRESS_BITS-1:0] \writer.next_q ;
  (* hierconn *) wire [ADDRESS_BITS:0]   \writer.left_q ;
  (* hierconn *) wire [5:0]              \dut.age_q ;

  always @* begin
    assert (stopped_q <= 8);
    if (powered_q) begin
      assert (\writer.next_q <= BOARD_WORDS);
      assert (\writer.left_q == (ADDRESS_BITS + 1)'(BOARD_WORDS - 1 - \writer.next_q ));
    end
    if (was_running_q) begin
      assert (\dut.age_q != '0);
      assert (2'(\dut.painter.painting_q ) + 2'(\dut.painter.deciding_q ) + 2'(\dut.painter.run_ready_o ) == 1);
    end
  end

endmodule

`default_nettype wire
