// life_mister_confirmation: turns down the first reset, load or save that would lose something.
//
// The same request goes through if it is the next one, unless a stroke or too much time has come
// between. Time in the menu does not count, since a file takes a while to find.

module life_mister_confirmation #(
  parameter integer PATIENCE = 128
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        frame_i,
  input  wire        menu_open_i,

  input  wire  [1:0] activity_i,
  input  wire        drawn_on_i,
  input  wire        pen_works_i,
  input  wire        saved_i,        // a pulse
  input  wire        nowhere_i,      // likewise: a save had no file to go to
  input  wire        wrong_file_i,   // a save would replace one that the board did not come from
  input  wire        renamed_i,      // because the last load failed

  // Each output is its input a clock later, or stays low for as long as that is high.
  input  wire        reset_i,
  output logic       reset_o,
  input  wire        download_i,
  output logic       download_o,
  input  wire        save_i,
  output logic       save_o,  // only for the first clock

  output logic [4:0] info_o   // for one clock; otherwise 0
);

  localparam integer BITS = $clog2(4 * PATIENCE);

  logic [BITS:0] left_q;  // frames, less one; negative at the last
  logic was_reset_q, was_download_q, was_save_q, asks_reset_q, asks_load_q, asks_save_q;
  logic unsaved_q, drawn_since_q, needs_name_q;

  wire resets = reset_i && !was_reset_q;
  wire loads  = download_i && !was_download_q;
  wire saves  = save_i && !was_save_q;

  wire stops_reset = resets && unsaved_q && !asks_reset_q;
  wire stops_load  = loads && (unsaved_q || needs_name_q) && !asks_load_q;
  wire stops_save  = saves && wrong_file_i && !asks_save_q;

  always_ff @(posedge clk_i) begin
    // The pen works again once the board is read out, long before the save is safe on the card.
    if (activity_i == life_pkg::ACTIVITY_SAVING) drawn_since_q <= 1'b0;
    if (!drawn_on_i || (saved_i && !drawn_since_q)) unsaved_q <= 1'b0;
    if (pen_works_i) {unsaved_q, drawn_since_q} <= 2'b11;

    // Only a load can give a save its file, and that one must not replace the board.
    if (nowhere_i) needs_name_q <= 1'b1;
    if (loads) needs_name_q <= 1'b0;

    {was_reset_q, was_download_q, was_save_q} <= {reset_i, download_i, save_i};
    reset_o    <= resets ? !stops_reset : reset_o && reset_i;
    download_o <= loads ? !stops_load : download_o && download_i;
    save_o     <= saves && !stops_save;

    if (frame_i && !menu_open_i && !download_i) left_q <= left_q - 1'b1;
    if (left_q[BITS] || pen_works_i) {asks_reset_q, asks_load_q, asks_save_q} <= '0;
    if (resets || loads || saves) begin
      {asks_reset_q, asks_load_q, asks_save_q} <= {stops_reset, stops_load, stops_save};
      left_q <= (BITS + 1)'(4 * PATIENCE - 1);
    end

    info_o <= '0;
    if (stops_reset) info_o <= life_menu::INFO_ASK_RESET;
    if (stops_save) info_o <= renamed_i ? life_menu::INFO_ASK_SAVE : life_menu::INFO_ASK_OVERWRITE;
    if (was_download_q && !download_i && !download_o) info_o <= life_menu::INFO_ASK_LOAD;

    if (rst_i) begin
      {was_reset_q, was_download_q, asks_reset_q, asks_load_q, asks_save_q} <= '0;
      {unsaved_q, needs_name_q, left_q} <= '0;
    end
  end

endmodule
