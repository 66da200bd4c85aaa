// life_engine: one pass over the on-chip board: the source and the stages.
`default_nettype none

module life_engine #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,
  parameter integer HALO_WORDS   = 1,
  parameter integer LANES        = 200,
  parameter integer STAGES       = 16,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                    clk_i,

  input  life_bus::table_t       table_i,
  input  wire                    launch_i,
  input  life_bus::pass_t        pass_i,
  input  wire                    odd_i,
  input  wire                    run_i,  // high until the board is written
  input  wire [6:0]              generations_i,
  input  wire                    torus_i,

  output wire                    read_o,
  output wire [ADDRESS_BITS-1:0] address_o,
  input  wire                    read_valid_i,
  input  wire [LANES-1:0]        read_cells_i,

  output wire                    valid_o,
  output wire [LANES-1:0]        cells_o,
  output wire                    spare_valid_o,
  output wire [LANES-1:0]        spare_cells_o
);

  localparam integer ROW_WORDS = WORDS + HALO_WORDS;
  localparam integer WORD_BITS = $clog2(ROW_WORDS);

  wire             ribbon_valid, ribbon_on_board;
  wire [LANES-1:0] ribbon_cells;

  life_source #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .LANES(LANES), .STAGES(STAGES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) source (
    .clk_i, .run_i, .generations_i, .torus_i, .read_o, .address_o, .read_valid_i, .read_cells_i,
    .valid_o(ribbon_valid), .cells_o(ribbon_cells), .on_board_o(ribbon_on_board),
    .spare_o(spare_valid_o)
  );

  assign spare_cells_o = ribbon_cells;

  life_stages #(
    .LANES(LANES), .STAGES(STAGES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS)
  ) stages (
    .clk_i, .run_i, .generations_i, .torus_i, .launch_i, .pass_i, .odd_i,
    .last_word_i(WORD_BITS'(ROW_WORDS - 1)), .table_i,
    .valid_i(ribbon_valid), .cells_i(ribbon_cells), .on_board_i(ribbon_on_board),
    .valid_o, .cells_o
  );

endmodule

`default_nettype wire
