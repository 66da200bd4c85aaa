// Claims, for any bytes of any kind, with any gaps, and loads that are dropped at any time:
//   - the loader never writes outside the board. On the XL core that is ddr_writer_proof's claim;
//   - it always becomes ready for the next byte, or finishes. While it does neither, a count of the
//     work that is left never rises, and falls if the board has room for PATIENCE clocks in a row.
`default_nettype none

module loader_proof #(
  parameter integer XL     = 0,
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

  logic [3:0] stopped_q = '0;  // clocks since run_i fell; stops at 8
  logic       was_running_q = 1'b0;

  always @* if (!was_running_q && stopped_q < 8) assume (!run_i);

  always_ff @(posedge clk_i) begin
    was_running_q <= run_i;
    stopped_q     <= run_i ? '0 : stopped_q + (stopped_q < 8);
  end

  wire [29:0]      chosen_size;
  wire [LANES-1:0] cells;
  wire ready, rewind, room, full, word_valid;

  life_bus::load_t result;

  wire done = result.done;

  life_loader #(.XL(XL), .LANES(LANES)) dut (
    .clk_i, .run_i, .chosen_size_i(chosen_size), .valid_i, .ready_o(ready), .byte_i, .end_i, .kind_i,
    .rewind_o(rewind), .room_i(room), .full_i(full), .word_valid_o(word_valid), .word_cells_o(cells),
    .result_o(result)
  );

  // ---- The board

  generate
    if (XL != 0) begin : g_in_ddr
      (* anyseq *) wire [31:0] anything;

      assign {chosen_size, room, full} = anything;
    end else begin : g_on_chip
      localparam integer BOARD_WORDS = WIDTH / LANES * HEIGHT, ADDRESS_BITS = $clog2(BOARD_WORDS + 1);

      logic powered_q = 1'b0, settled_q = 1'b0;

      always_ff @(posedge clk_i) {settled_q, powered_q} <= {powered_q, 1'b1};

      wire [ADDRESS_BITS-1:0] address;
      wire write;

      assign {chosen_size, room} = {15'(HEIGHT), 15'(WIDTH), !full};

      life_writer #(.LANES(LANES), .ADDRESS_BITS(ADDRESS_BITS)) writer (
        .clk_i, .rst_i(!powered_q), .rewind_i(rewind), .last_word_i(ADDRESS_BITS'(BOARD_WORDS - 1)),
        .full_o(full), .pass_valid_i(1'b0), .pass_cells_i(cells), .word_valid_i(word_valid),
        .word_cells_i(cells), .dead_valid_i(1'b0), .old_valid_i(1'b0), .old_cells_i(cells),
        .rewrites_i(1'b0), .pen_valid_i(1'b0), .pen_address_i(address), .pen_cells_i(cells), .write_o(write),
        .address_o(address)
      );

      (* hierconn *) wire [ADDRESS_BITS-1:0] \writer.next_q ;
      (* hierconn *) wire [ADDRESS_BITS:0]   \writer.left_q ;
      (* hierconn *) wire                    \writer.rewound_o ;

      always @* begin
        if (settled_q && write) assert (address < BOARD_WORDS);
        if (was_running_q) cover (write && address == BOARD_WORDS - 1);

        // For the induction.
        if (powered_q && !full && !\writer.rewound_o ) begin
          assert (\writer.next_q < BOARD_WORDS);
          assert (\writer.left_q == (ADDRESS_BITS + 1)'(BOARD_WORDS - 2 - \writer.next_q ));
        end
      end
    end
  endgenerate

  // ---- The work. Each part may rise only on a clock when one before it falls.

  (* hierconn *) wire        \dut.rle.replay_q , \dut.mem_valid_q , \dut.has_rule_q , \dut.touched_q ;
  (* hierconn *) wire        \dut.rle.cursor.placing_cells_q , \dut.rle.cursor.checking_row_q ;
  (* hierconn *) wire        \dut.rle.cursor.ending_row_q , \dut.rle.cursor.run_valid_o ;
  (* hierconn *) wire [15:0] \dut.rle.cursor.count_q , \dut.packer.end_q ;
  (* hierconn *) wire [16:0] \dut.packer.beyond_q ;
  (* hierconn *) wire        \dut.packer.packing_q , \dut.packer.deciding_q , \dut.packer.run_ready_o ;

  localparam integer PARSING = XL != 0 ? 20 : 12, REPLAYING = 4, PATIENCE = 14;

  logic [4:0] parsing_q;
  logic [3:0] replaying_q;

  wire        run_waits = \dut.rle.cursor.run_valid_o ;
  wire [16:0] beyond    = \dut.packer.beyond_q ;

  wire [18:0] cursor =
      \dut.rle.cursor.checking_row_q  ? {1'b1, \dut.rle.cursor.count_q , 1'b1, run_waits} :
      \dut.rle.cursor.ending_row_q    ? {1'b1, \dut.rle.cursor.count_q , 2'b00} :
      \dut.rle.cursor.placing_cells_q ? 19'd2 : 19'(run_waits);

  wire [16:0] packer =
      \dut.packer.run_ready_o ? '0 :
      \dut.packer.packing_q  ? {1'b1, \dut.packer.end_q } : {1'b1, 16'(beyond + LANES)};

  wire [20:0] margins;

  generate
    // The block's name completes those of its wires.
    if (XL != 0) begin : \dut.g_mem_in_the_middle.margins
      (* hierconn *) wire [14:0] rows_left_q;
      (* hierconn *) wire [11:0] room_q;
      (* hierconn *) wire [3:0]  part_q;
      (* hierconn *) wire        has_run_q, valid_o;

      assign margins = \dut.has_rule_q || !\dut.touched_q ? 21'(valid_o) : {
        part_q[3] ? 15'd0 : rows_left_q - 1'b1, part_q[0], part_q[1], part_q[2],
        has_run_q, room_q != '0, valid_o
      };

      always @* if (was_running_q) assert (part_q == 1 || part_q == 2 || part_q == 4 || part_q == 8);
    end else begin : g_mem_fills_the_board
      assign margins = '0;
    end
  endgenerate

  wire [68:0] work = {
    parsing_q, !\dut.touched_q , \dut.rle.replay_q , replaying_q, \dut.mem_valid_q , margins, cursor, packer
  };

  wire waits = was_running_q && !ready && !done;

  logic [68:0] last_work_q;
  logic [3:0]  idle_q;
  logic        waited_q = 1'b0;

  always_ff @(posedge clk_i) begin
    parsing_q   <= !waits ? PARSING : parsing_q - (parsing_q != 0);
    replaying_q <= \dut.rle.replay_q ? REPLAYING : replaying_q - (replaying_q != 0);
    idle_q      <= !waits || !waited_q || work != last_work_q || !(room || full) ? '0 : idle_q + 1'b1;

    {waited_q, last_work_q} <= {waits, work};
  end

  always @* if (waited_q && waits) assert (work <= last_work_q && idle_q < PATIENCE);

  always @* if (was_running_q) begin
    cover (word_valid && cells != '0);
    cover (done && result.fault == life_pkg::FAULT_NONE);
  end

  // ---- For the induction

  (* hierconn *) wire [5:0] \dut.age_q ;

  (* hierconn *) wire [(XL != 0 ? 11 : 3):0] \dut.rle.header.done_q ;
  (* hierconn *) wire                        \dut.rle.header.lines_done ;

  wire [12:0] header_done = {\dut.rle.header.done_q , \dut.rle.header.lines_done };

  always @* begin
    assert (stopped_q <= 8);
    if (was_running_q) begin
      assert ($onehot(\dut.age_q ) && (!ready || \dut.age_q [5]));
      assert ((header_done & header_done + 1'b1) == '0);
      if (\dut.mem_valid_q ) assert (!ready && !\dut.has_rule_q && (\dut.touched_q || rewind));
      assert (2'(\dut.packer.packing_q ) + 2'(\dut.packer.deciding_q ) + 2'(\dut.packer.run_ready_o ) == 1);
      if (\dut.packer.deciding_q && !beyond[16]) assert (beyond < 2 ** 16 - LANES);
    end
  end

endmodule

`default_nettype wire
