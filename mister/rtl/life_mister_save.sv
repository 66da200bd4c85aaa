// life_mister_save: saves the board to the .sav file that the last load mounted.
//
// A download abandons a save. The firmware takes no block while it sends a file, and the core takes
// no file while it saves, so each would wait for the other for ever.

module life_mister_save (
  input  wire         host_clk_i,
  input  wire         host_rst_i,
  input  wire         request_i,
  input  wire         downloading_i,
  input  wire         loaded_i,   // these two are pulses at the end of a load
  input  wire         refused_i,
  input  wire         blank_i,    // with loaded_i: the file had no live cell
  output logic        busy_o,
  output logic        wrong_file_o,  // the file exists, and the board is not from its load
  output wire         renamed_o,
  output wire         saved_o,       // these two are pulses
  output wire         nowhere_o,
  output logic [4:0]  info_o,        // for one clock; otherwise 0

  output logic        core_save_o,

  // From here to cell_i, on the core's clock.
  input  wire         clk_i,
  input  wire         rst_i,
  input  life_regs::status_t core_status_i,
  input  wire         core_de_i,
  input  wire         cell_valid_i,
  output wire         cell_ready_o,
  input  wire         cell_i,

  input  wire         img_mounted_i,
  input  wire         img_readonly_i,
  input  wire  [31:0] img_size_i,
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

  // ---- On the host's clock: the request, and the blocks

  logic [19:0] file_chunks_q;
  logic mounted_q, read_only_q, renamed_q, new_drawing_q;
  wire  written, failed, host_char_valid, host_char_ready;
  wire [7:0] host_char;

  wire may_save = mounted_q && !read_only_q && !busy_o;
  wire accepts  = request_i && may_save;

  assign saved_o   = busy_o && written;
  assign renamed_o = renamed_q;
  assign nowhere_o = request_i && !mounted_q;

  always_ff @(posedge host_clk_i) begin
    // After a save, the text's end mark is sure to come before the file's end.
    if (saved_o) file_chunks_q <= '1;
    if (img_mounted_i) begin
      {mounted_q, read_only_q} <= {1'b1, img_readonly_i};
      file_chunks_q <= 20'((img_size_i + 32'd4095) >> 12);
    end

    // The firmware mounts the file's .sav whatever the core makes of the load.
    if (loaded_i || saved_o) renamed_q <= 1'b0;
    if (img_mounted_i || refused_i) renamed_q <= 1'b1;
    // Every drawing begins with the same blank file, and must not replace an earlier one unasked.
    if (loaded_i || saved_o) new_drawing_q <= loaded_i && blank_i;
    wrong_file_o <= may_save && (renamed_q || new_drawing_q) && file_chunks_q != '0;

    core_save_o <= accepts;
    if (accepts) busy_o <= 1'b1;

    info_o <= '0;
    if (request_i) begin
      info_o <= !mounted_q ? life_menu::INFO_NOWHERE :
                read_only_q ? life_menu::INFO_READ_ONLY : life_menu::INFO_SAVING;
    end
    if (saved_o) info_o <= renamed_q ? life_menu::INFO_SAVED_AS_OTHER : life_menu::INFO_SAVED;
    if (busy_o && failed) info_o <= life_menu::INFO_WRITE_FAILED;
    if (busy_o && downloading_i) info_o <= life_menu::INFO_INTERRUPTED;

    if ((busy_o && (written || failed)) || downloading_i || host_rst_i) busy_o <= 1'b0;
    if (host_rst_i) mounted_q <= 1'b0;
  end

  life_mister_blocks blocks (
    .clk_i(host_clk_i), .run_i(busy_o), .file_chunks_i(file_chunks_q), .done_o(written),
    .failed_o(failed), .valid_i(host_char_valid), .ready_o(host_char_ready), .char_i(host_char),
    .sd_lba_o, .sd_blk_cnt_o, .sd_rd_o, .sd_wr_o, .sd_ack_i, .sd_buff_addr_i, .sd_buff_wr_i,
    .sd_buff_dout_i, .sd_buff_din_o
  );

  // ---- On the core's clock: the text

  // A save is wanted, then begins in the core, then is written. The core's status is that of the
  // saved board only from the first pixel of that frame.
  logic wanted_q, was_saving_q, begun_q, writing_q;
  wire  writer_ready, char_valid, char_ready, unused_done;
  wire [7:0] character;

  wire core_saving = core_status_i.activity == life_pkg::ACTIVITY_SAVING;

  // The cells of a save that nobody wants any more are thrown away.
  assign cell_ready_o = writing_q ? writer_ready : !begun_q;

  always_ff @(posedge clk_i) begin
    {wanted_q, was_saving_q} <= {busy_o, core_saving};
    if (core_saving && !was_saving_q && !writing_q) begun_q <= 1'b1;
    if (begun_q && core_de_i) {begun_q, writing_q} <= 2'b01;
    if (!wanted_q) {begun_q, writing_q} <= '0;
  end

  life_mister_crossing to_host (
    .from_clk_i(clk_i), .send_i(char_valid && char_ready), .ready_o(char_ready), .value_i(character),
    .to_clk_i(host_clk_i), .valid_o(host_char_valid), .ready_i(host_char_ready), .value_o(host_char)
  );

  wire writer_clk;

  life_clock_gate gate (.clk_i, .rst_i, .needed_i(writing_q), .clk_o(writer_clk));

  // The generation is the board's: the XL core's picture may lag it.
  life_rle_writer writer (
    .clk_i(writer_clk), .run_i(writing_q), .generation_i(core_status_i.board_generation),
    .board_width_i(core_status_i.board_width), .board_height_i(core_status_i.board_height),
    .family_i(core_status_i.family), .letters_i(core_status_i.letters), .edges_i(core_status_i.edges),
    .cell_valid_i, .cell_ready_o(writer_ready), .cell_i,
    .valid_o(char_valid), .ready_i(char_ready), .char_o(character), .done_o(unused_done)
  );

endmodule
