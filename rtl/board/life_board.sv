// life_board: the on-chip board, with everything that writes it and the count of its cells.
`default_nettype none

module life_board #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer LANES        = 200,
  parameter integer DEPTH        = 12551,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                    clk_i,
  input  wire                    pen_clk_i,
  input  wire                    rst_i,

  // Whole boards: see life_writer.
  input  wire                    rewind_i,
  input  wire                    erase_i,
  output wire                    erasing_o,
  output wire                    full_o,
  input  wire                    pass_valid_i,
  input  wire [LANES-1:0]        pass_cells_i,
  input  wire                    spare_valid_i,
  input  wire [LANES-1:0]        spare_cells_i,
  input  wire                    word_valid_i,
  input  wire [LANES-1:0]        word_cells_i,

  // Single cells: see life_cell_editor.
  input  wire                    pen_works_i,
  input  wire                    paint_i,
  input  wire [31:0]             paint_cell_i,  // {y, x}
  input  wire                    paint_alive_i,

  // Readers: see life_store.
  input  wire                    pass_read_i,
  input  wire [ADDRESS_BITS-1:0] pass_address_i,
  output wire                    pass_valid_o,
  input  wire                    fetch_read_i,
  input  wire [ADDRESS_BITS-1:0] fetch_address_i,
  output wire                    fetch_valid_o,
  input  wire                    save_read_i,
  input  wire [ADDRESS_BITS-1:0] save_address_i,
  output wire                    save_taken_o,
  output wire                    save_valid_o,
  output wire [LANES-1:0]        cells_o,

  output wire [28:0]             population_o
);

  wire [ADDRESS_BITS-1:0] write_address, pen_address;
  wire [LANES-1:0]        write_cells, pen_cells;
  wire write, write_on_board, rewound, pen_read, pen_read_valid, pen_write, born, died;

  life_cell_editor #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .ADDRESS_BITS(ADDRESS_BITS)
  ) editor (
    .clk_i(pen_clk_i), .run_i(pen_works_i), .valid_i(paint_i), .x_i(paint_cell_i[15:0]),
    .y_i(paint_cell_i[31:16]), .alive_i(paint_alive_i), .read_o(pen_read), .address_o(pen_address),
    .read_valid_i(pen_read_valid), .read_cells_i(cells_o), .write_o(pen_write), .cells_o(pen_cells),
    .born_o(born), .died_o(died)
  );

  life_writer #(.LANES(LANES), .BOARD_WORDS(WORDS * HEIGHT), .ADDRESS_BITS(ADDRESS_BITS)) writer (
    .clk_i, .rst_i, .rewind_i, .erase_i, .erasing_o, .full_o, .pass_valid_i, .pass_cells_i,
    .word_valid_i, .word_cells_i, .spare_valid_i, .spare_cells_i,
    .pen_valid_i(pen_write), .pen_address_i(pen_address), .pen_cells_i(pen_cells),
    .write_o(write), .address_o(write_address), .cells_o(write_cells),
    .on_board_o(write_on_board), .rewound_o(rewound)
  );

  life_store #(.LANES(LANES), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)) store (
    .clk_i, .write_i(write), .write_address_i(write_address), .write_cells_i(write_cells),
    .pass_read_i, .pass_address_i, .pass_valid_o,
    .pen_read_i(pen_read), .pen_address_i(pen_address), .pen_valid_o(pen_read_valid),
    .fetch_read_i, .fetch_address_i, .fetch_valid_o,
    .save_read_i, .save_address_i, .save_taken_o, .save_valid_o, .cells_o
  );

  life_census #(.LANES(LANES)) census (
    .clk_i, .restart_i(rewound), .valid_i(write_on_board), .cells_i(write_cells),
    .born_i(born), .died_i(died), .population_o
  );

endmodule

`default_nettype wire
