// life_mister_chunk: holds 4 KiB of an RLE text on its way to or from the mounted image.
//
// Whatever follows the text's end mark is stored as line ends. That pads the last chunk, and drops
// the stale bytes that the firmware sends for a place past the file's end.
// Timing: one of fill_i, read_i and write_i, for a clock; then nothing until done_o.
// Reset:  run_i low abandons a transfer, and takes and drops any text.

module life_mister_chunk (
  input  wire         clk_i,
  input  wire         run_i,

  input  wire         fill_i,
  input  wire         read_i,
  input  wire         write_i,
  output logic        done_o,

  input  wire         scanning_i,  // the reads go through the file from its start
  input  wire         marks_i,     // the write has mark_i for its first character
  input  wire  [7:0]  mark_i,
  output logic        ended_o,     // these two are about the latest fill or read
  output logic        missing_o,   // the firmware had no such chunk

  input  wire         valid_i,
  output wire         ready_o,
  input  wire  [7:0]  char_i,

  output logic        sd_rd_o,
  output logic        sd_wr_o,
  input  wire         sd_ack_i,
  input  wire  [11:0] sd_buff_addr_i,
  input  wire         sd_buff_wr_i,
  input  wire  [7:0]  sd_buff_dout_i,
  output logic [7:0]  sd_buff_din_o  // two clocks after its address
);

  localparam [7:0] NEWLINE = 8'h0A;

  logic [11:0] offset_q, address_q;
  logic [7:0]  char_q;
  logic filling_q, moving_q, stores_q, over_q, marked_q;
  wire  [7:0]  stored_char;

  life_ram #(.WIDTH(8), .DEPTH(4096), .ADDRESS_BITS(12)) chunk (
    .clk_i, .write_i(stores_q), .write_address_i(address_q), .data_i(ended_o ? NEWLINE : char_q),
    .read_i(sd_ack_i || sd_wr_o), .read_address_i(sd_buff_addr_i), .data_o(stored_char)
  );

  assign ready_o = filling_q || !run_i;

  wire fills  = filling_q && (valid_i || ended_o);
  wire filled = fills && offset_q == '1;
  wire moved  = moving_q && !sd_ack_i;

  always_ff @(posedge clk_i) begin
    marked_q      <= marks_i && sd_buff_addr_i == '0;
    sd_buff_din_o <= marked_q ? mark_i : stored_char;

    stores_q <= fills || sd_buff_wr_i;
    {address_q, char_q} <= filling_q ? {offset_q, char_i} : {sd_buff_addr_i, sd_buff_dout_i};
    if (fills) offset_q <= offset_q + 1'b1;

    filling_q <= fill_i || (filling_q && !filled);
    sd_rd_o   <= read_i || (sd_rd_o && !sd_ack_i);
    sd_wr_o   <= write_i || (sd_wr_o && !sd_ack_i);
    moving_q  <= sd_ack_i;
    over_q    <= filled || moved;
    done_o    <= over_q;

    if (!run_i) {offset_q, filling_q, sd_rd_o, sd_wr_o, moving_q, over_q, done_o} <= '0;
  end

  // A ! is no end mark in a comment, or in a torn text.
  logic at_start_q, in_comment_q, in_torn_q;

  always_ff @(posedge clk_i) begin
    if (stores_q && !ended_o) begin
      at_start_q   <= 1'b0;
      in_comment_q <= char_q == "#" || (in_comment_q && char_q != NEWLINE);
      in_torn_q    <= at_start_q ? char_q == life_sav::TORN : in_torn_q && char_q != life_sav::SPARE;
      ended_o      <= char_q == "!" && !in_comment_q && !in_torn_q;
      if (char_q == '0 || char_q == '1) missing_o <= 1'b1;
    end
    if (fill_i || read_i) {ended_o, missing_o} <= '0;
    if (!scanning_i) in_torn_q <= 1'b0;
    if (!run_i) {at_start_q, in_comment_q, in_torn_q} <= 3'b100;
  end

endmodule
