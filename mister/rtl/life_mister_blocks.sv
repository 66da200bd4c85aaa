// life_mister_blocks: replaces the text in the mounted image, which always holds a whole one.
//
// The firmware cannot rename or shorten a file, and grows it only by appending. So the new text
// goes behind the old one as a spare, and only then to the file's start, where it is marked as torn
// until all is there. life_mister_download reads the first spare of a torn file. A spare that would
// be overwritten by its own copy is first repeated further on.
// Reset: run_i low abandons the text, and takes and drops any more of it.

module life_mister_blocks (
  input  wire         clk_i,
  input  wire         run_i,
  input  wire  [19:0] file_chunks_i,  // no fewer than the file has
  output logic        done_o,
  output logic        failed_o,

  input  wire         valid_i,
  output wire         ready_o,
  input  wire  [7:0]  char_i,

  output wire  [31:0] sd_lba_o,
  output wire  [5:0]  sd_blk_cnt_o,
  output wire         sd_rd_o,
  output wire         sd_wr_o,
  input  wire         sd_ack_i,
  input  wire  [11:0] sd_buff_addr_i,
  input  wire         sd_buff_wr_i,
  input  wire  [7:0]  sd_buff_dout_i,
  output wire  [7:0]  sd_buff_din_o
);

  // One is set at a time, and each step is one transfer.
  logic scan_q;   // look for the old text's end
  logic pad_q;    // write that chunk back at its full length, so that the next can follow it
  logic take_q;   // get a chunk of the new text
  logic put_q;
  logic check_q;  // read the last one back: the firmware does not report a failed write

  // Places in the file, in chunks. The text is being put at start_q.
  logic [19:0] chunk_q, from_q, to_q, start_q;
  logic [7:0]  mark_q;
  logic idle_q, go_q, copying_q, mending_q, marks_q, at_front_q, at_file_end_q, overlaps_q;
  wire  moved, ended, missing;

  wire reads_on = scan_q || (take_q && copying_q);

  life_mister_chunk chunk (
    .clk_i, .run_i, .fill_i(go_q && take_q && !copying_q), .read_i(go_q && (reads_on || check_q)),
    .write_i(go_q && (pad_q || put_q)), .done_o(moved), .scanning_i(scan_q),
    .marks_i(marks_q && put_q), .mark_i(mark_q), .ended_o(ended), .missing_o(missing),
    .valid_i, .ready_o, .char_i, .sd_rd_o, .sd_wr_o, .sd_ack_i, .sd_buff_addr_i, .sd_buff_wr_i,
    .sd_buff_dout_i, .sd_buff_din_o
  );

  assign sd_lba_o     = 32'({chunk_q, 3'd0});
  assign sd_blk_cnt_o = 6'd7;

  wire found_none = scan_q && !ended && (missing || at_file_end_q);
  wire fails      = (take_q && missing) || (check_q && !ended);
  wire finishes   = put_q && mending_q;

  always_ff @(posedge clk_i) begin
    at_front_q    <= start_q == '0;
    at_file_end_q <= from_q == file_chunks_i;
    overlaps_q    <= {1'b0, to_q} > {start_q, 1'b0};
    mark_q        <= mending_q ? life_sav::WHOLE : at_front_q ? life_sav::TORN : life_sav::SPARE;

    if (go_q && reads_on) {chunk_q, from_q} <= {from_q, from_q + 20'd1};
    if (go_q && put_q) {chunk_q, to_q} <= {to_q, to_q + 20'd1};

    idle_q   <= !run_i;
    go_q     <= run_i && (idle_q || (moved && !fails && !finishes));
    done_o   <= moved && finishes;
    failed_o <= moved && fails;

    if (moved) begin
      scan_q  <= scan_q && !ended && !found_none;
      pad_q   <= scan_q && ended;
      take_q  <= found_none || pad_q || (put_q && !ended) || check_q;
      put_q   <= take_q;
      check_q <= put_q && ended;

      if (pad_q) {start_q, to_q} <= {from_q, from_q};
      if (put_q) marks_q <= 1'b0;
      if (check_q) begin
        {from_q, marks_q, copying_q, mending_q} <= {start_q, 2'b11, at_front_q};
        {start_q, to_q} <= overlaps_q && !at_front_q ? {to_q, to_q} : '0;
      end
    end

    if (idle_q) begin
      {scan_q, marks_q} <= '1;
      {pad_q, take_q, put_q, check_q, copying_q, mending_q, from_q, to_q, start_q} <= '0;
    end
  end

endmodule
