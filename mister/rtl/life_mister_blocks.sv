// life_mister_blocks: writes a text to the mounted image, in chunks of eight 512-byte blocks.
//
// The firmware makes the file when block 0 is written, and grows it only by appending, so the
// chunks go in order. To keep a save that is cut short from loading as if it were whole, the first
// chunk goes out with "?" for its first character, which the loader refuses. It is kept, and sent
// again as it should be when all the rest is there.
// Reset: run_i low abandons the text, and takes and drops any more of it.
`default_nettype none

module life_mister_blocks (
  input  wire         clk_i,
  input  wire         run_i,
  output logic        done_o,

  input  wire         valid_i,
  output wire         ready_o,
  input  wire  [7:0]  char_i,
  input  wire         text_done_i,

  output wire  [31:0] sd_lba_o,
  output wire  [5:0]  sd_blk_cnt_o,
  output logic        sd_wr_o,
  input  wire         sd_ack_i,
  input  wire  [11:0] sd_buff_addr_i,
  output logic [7:0]  sd_buff_din_o  // two clocks after its address
);

  logic [17:0] chunk_q;
  logic [11:0] offset_q;
  logic [2:0]  last_block_q;
  logic [7:0]  first_char_q;
  logic later_chunk_q;  // not the first: it uses the other half of the RAM
  logic started_q, final_write_q, chunk_full_q, block_full_q;

  // At most one is set, counting sd_wr_o and done_o.
  logic filling_q, stored_q, counted_q, ending_q, mending_q, writing_q;

  logic        write_q;
  logic [12:0] write_address_q;
  logic [7:0]  char_q;
  wire  [7:0]  sent_char;

  life_ram #(.WIDTH(8), .DEPTH(8192), .ADDRESS_BITS(13)) chunks (
    .clk_i, .write_i(write_q), .write_address_i(write_address_q), .data_i(char_q),
    .read_i(sd_ack_i || sd_wr_o), .read_address_i({later_chunk_q, sd_buff_addr_i}),
    .data_o(sent_char)
  );

  assign ready_o      = filling_q;
  assign sd_lba_o     = 32'({chunk_q, 3'd0});
  assign sd_blk_cnt_o = 6'(last_block_q);

  // Blanks fill the last block. Like the tail of an older, longer save, they follow the end mark.
  wire stores = filling_q && (valid_i || (text_done_i && !block_full_q));
  wire ends   = filling_q && text_done_i && block_full_q;

  always_ff @(posedge clk_i) begin
    sd_buff_din_o <= sent_char;

    write_q         <= stores || mending_q;
    write_address_q <= mending_q ? '0 : {later_chunk_q, offset_q};
    char_q          <= mending_q ? first_char_q : !started_q ? "?" : valid_i ? char_i : " ";
    if (!started_q) first_char_q <= char_i;

    if (stores) begin
      started_q    <= 1'b1;
      offset_q     <= offset_q + 1'b1;
      last_block_q <= offset_q[11:9];
    end
    stored_q     <= stores;
    counted_q    <= stored_q;
    block_full_q <= offset_q[8:0] == '0;
    chunk_full_q <= offset_q == '0;
    ending_q     <= ends;

    if (stores || ends) filling_q <= 1'b0;
    if (counted_q) {sd_wr_o, filling_q} <= {chunk_full_q, !chunk_full_q};

    // A later chunk with something in it goes out first; ends then comes round again.
    mending_q <= ending_q && (!later_chunk_q || chunk_full_q);
    if (ending_q && later_chunk_q && !chunk_full_q) sd_wr_o <= 1'b1;

    if (mending_q) begin
      if (later_chunk_q) last_block_q <= '1;
      {chunk_q, later_chunk_q} <= '0;
      final_write_q <= 1'b1;
    end
    if (write_q && final_write_q) sd_wr_o <= 1'b1;

    if (sd_wr_o && sd_ack_i) {sd_wr_o, writing_q} <= 2'b01;
    if (writing_q && !sd_ack_i) begin
      {writing_q, filling_q, done_o} <= {1'b0, !final_write_q, final_write_q};
      chunk_q       <= chunk_q + 1'b1;
      later_chunk_q <= 1'b1;
      offset_q      <= '0;
    end

    if (!run_i) begin
      {chunk_q, later_chunk_q, offset_q, started_q, final_write_q} <= '0;
      {stored_q, counted_q, ending_q, mending_q, writing_q, sd_wr_o, done_o} <= '0;
      filling_q <= 1'b1;
    end
  end

endmodule

`default_nettype wire
