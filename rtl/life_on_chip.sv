// life_on_chip: the half of life_core that keeps the board in block RAM; this file is its wiring.
//
//   soup, file, pen --> writer --> store --+--> engine: source, table stage, Conway stages --+
//                         ^  |             +--> fetch --> scanout                            |
//                         |  +--> census   +--> saver                                        |
//                         +------------------------------------------------------------------+
`default_nettype none

module life_on_chip #(
  parameter integer HEIGHT     = 1125,
  parameter integer WORDS      = 11,  // in a row
  parameter integer SEAM_WORDS = 1,
  parameter integer LANES      = 200,
  parameter integer STAGES     = 16,
  parameter integer BAND_LINES = 7
) (
  input  wire             clk_i,
  input  wire             control_clk_i,  // one clock under several names: see life_clock_gate
  input  wire             job_clk_i,
  input  wire             store_clk_i,
  input  wire             engine_clk_i,
  input  wire             rst_i,
  output wire             awake_o,  // store_clk_i is needed

  input  wire             opening_i,  // from life_slots
  input  wire             fetch_i,
  input  wire             first_band_i,
  output wire             fetching_o,
  input  wire             launch_i,
  input  wire             passing_i,
  input  wire [6:0]       generations_i,
  input  wire             torus_i,
  input  wire             open_i,
  input  wire [1:0]       inverts_i,

  input  wire             table_write_i,
  input  wire [11:0]      table_address_i,
  input  wire [1:0]       table_cells_i,

  input  wire             erase_i,
  input  wire             new_board_i,  // a soup or a file follows
  input  wire             soup_valid_i,
  input  wire [LANES-1:0] soup_cells_i,
  input  wire             file_valid_i,
  input  wire [LANES-1:0] file_cells_i,
  output wire             full_o,
  output wire [28:0]      population_o,

  input  wire             pen_works_i,
  input  wire             paint_i,
  input  wire [31:0]      paint_cell_i,
  input  wire             paint_alive_i,

  input  wire             saving_i,
  output wire             saved_o,
  output wire             save_valid_o,
  input  wire             save_ready_i,
  output wire             save_cell_o,

  input  wire [45:0]      corner_i,  // to and from life_video
  input  wire [7:0]       step_i,
  input  wire             hidden_i,
  input  wire [3:1]       drawing_i,
  input  wire [1:0]       advance_i,
  input  wire             next_line_i,
  output wire [1:0]       cells_o
);

  localparam integer STORE_WORDS  = WORDS * (HEIGHT + STAGES);
  localparam integer ADDRESS_BITS = $clog2(STORE_WORDS);
  localparam integer WORD_BITS    = life_pkg::index_bits(WORDS);
  localparam integer LANE_BITS    = life_pkg::index_bits(LANES);

  wire [ADDRESS_BITS-1:0] pass_address, fetch_address, save_address;
  wire [LANES-1:0]        pass_cells, spare_cells, read_cells, line_cells;
  wire pass_valid, spare_valid, pass_read, pass_read_valid, erasing;
  wire fetch_read, fetch_valid, line_valid, save_read, save_taken, save_read_valid;

  wire rewind = launch_i || new_board_i;

  assign awake_o = rewind || erasing || soup_valid_i || file_valid_i || fetching_o || save_read;

  life_engine #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .SEAM_WORDS(SEAM_WORDS), .LANES(LANES), .STAGES(STAGES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) engine (
    .clk_i(engine_clk_i), .table_write_i, .table_address_i, .table_cells_i,
    .run_i(passing_i), .generations_i, .torus_i, .open_i, .inverts_i,
    .read_o(pass_read), .address_o(pass_address),
    .read_valid_i(pass_read_valid), .read_cells_i(read_cells),
    .valid_o(pass_valid), .cells_o(pass_cells),
    .spare_valid_o(spare_valid), .spare_cells_o(spare_cells)
  );

  life_board #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .DEPTH(STORE_WORDS), .ADDRESS_BITS(ADDRESS_BITS)
  ) board (
    .clk_i(store_clk_i), .pen_clk_i(control_clk_i), .rst_i,
    .rewind_i(rewind), .erase_i, .erasing_o(erasing), .full_o,
    .pass_valid_i(pass_valid), .pass_cells_i(pass_cells),
    .spare_valid_i(spare_valid), .spare_cells_i(spare_cells),
    .soup_valid_i, .soup_cells_i, .file_valid_i, .file_cells_i,
    .pen_works_i, .paint_i, .paint_cell_i, .paint_alive_i,
    .pass_read_i(pass_read), .pass_address_i(pass_address), .pass_valid_o(pass_read_valid),
    .fetch_read_i(fetch_read), .fetch_address_i(fetch_address), .fetch_valid_o(fetch_valid),
    .save_read_i(save_read), .save_address_i(save_address), .save_taken_o(save_taken),
    .save_valid_o(save_read_valid), .cells_o(read_cells), .population_o
  );

  life_saver #(.LANES(LANES), .ADDRESS_BITS(ADDRESS_BITS)) saver (
    .clk_i(job_clk_i), .run_i(saving_i), .last_word_i(ADDRESS_BITS'(WORDS * HEIGHT - 1)),
    .done_o(saved_o), .read_o(save_read), .address_o(save_address), .read_taken_i(save_taken),
    .read_valid_i(save_read_valid), .read_cells_i(read_cells),
    .valid_o(save_valid_o), .ready_i(save_ready_i), .cell_o(save_cell_o)
  );

  // ---- To the beam

  wire [WORD_BITS-1:0] first_word;
  wire [LANE_BITS-1:0] first_lane;
  wire                 unused_tag;

  life_column_finder #(
    .WORDS(WORDS), .LANES(LANES), .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS)
  ) first_column (
    .clk_i(store_clk_i), .column_i(corner_i[22:6]), .tag_i(1'b0),
    .word_o(first_word), .lane_o(first_lane), .tag_o(unused_tag)
  );

  life_fetch #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .BAND_LINES(BAND_LINES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) fetch (
    .clk_i(store_clk_i), .stop_i(opening_i), .start_i(fetch_i), .first_i(first_band_i),
    .busy_o(fetching_o), .corner_i(corner_i[45:23]), .step_i, .torus_i, .hidden_i,
    .read_o(fetch_read), .address_o(fetch_address), .read_valid_i(fetch_valid),
    .read_cells_i(read_cells), .valid_o(line_valid), .cells_o(line_cells)
  );

  life_scanout #(
    .WORDS(WORDS), .LANES(LANES), .BAND_LINES(BAND_LINES), .WORD_BITS(WORD_BITS),
    .LANE_BITS(LANE_BITS)
  ) scanout (
    .clk_i, .first_band_i, .valid_i(line_valid), .cells_i(line_cells), .first_word_i(first_word),
    .first_lane_i(first_lane), .drawing_i, .advance_i, .next_line_i, .cells_o
  );

  wire unused_fraction = corner_i[5:0] != '0;

endmodule

`default_nettype wire
