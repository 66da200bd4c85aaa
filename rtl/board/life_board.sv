// life_board: the on-chip board RAM, with all that writes it, its readers' turns, its population and its
// bounding box.
//
// Timing: the pen's cells are life_pkg::VISIT_CLOCKS apart, and each holds still until the next, so a
//         word is back in the RAM before the next is read. The last is written within 56 clocks.

module life_board #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer LANES        = 200,
  parameter integer DEPTH        = 12551,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     pen_clk_i,  // one clock under another name: see life_clock_gate
  input  wire                     rst_i,

  // Whole boards: see life_writer.
  input  wire                     rewind_i,
  input  wire                     erase_i,  // rewind, and write an empty board
  output logic                    erasing_o,
  output wire                     full_o,
  input  wire                     pass_valid_i,
  input  wire  [LANES-1:0]        pass_cells_i,
  input  wire                     old_valid_i,
  input  wire  [LANES-1:0]        old_cells_i,
  input  wire                     rewrites_i,
  input  wire                     word_valid_i,
  input  wire  [LANES-1:0]        word_cells_i,

  input  wire                     pen_works_i,
  input  life_bus::paint_t        paint_i,

  // A word comes life_bus::RAM_LATENCY clocks after its read. A pass and the pen run alone; a save
  // waits for a clock that a fetch leaves free.
  input  wire                     pass_read_i,
  input  wire  [ADDRESS_BITS-1:0] pass_address_i,
  input  wire                     fetch_read_i,
  input  wire  [ADDRESS_BITS-1:0] fetch_address_i,
  output wire                     fetch_valid_o,
  input  wire                     save_read_i,
  input  wire  [ADDRESS_BITS-1:0] save_address_i,
  output wire                     save_taken_o,
  output wire                     save_valid_o,
  output wire  [LANES-1:0]        cells_o,

  output wire  [28:0]             population_o,
  output wire                     boxing_o,
  output life_bus::box_t          box_o  // the pen's changes count only once it is written whole again
);

  localparam integer WORD_BITS = life_pkg::index_bits(WORDS);
  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  // ---- The pen's word

  wire [ADDRESS_BITS-1:0] pen_address;
  wire [LANES-1:0]        pen_cells;
  wire [WORD_BITS-1:0]    word;
  wire [LANE_BITS-1:0]    early_lane, lane;
  wire [15:0]             y;
  wire column_found, word_found, pen_arrives, pen_valid, born, died;

  life_column_finder #(
    .WORDS(WORDS), .LANES(LANES), .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS), .TAG_BITS(17)
  ) column_finder (
    .clk_i(pen_clk_i), .column_i({paint_i.place.x[15], paint_i.place.x}),
    .tag_i({paint_i.valid, paint_i.place.y}), .word_o(word), .lane_o(early_lane),
    .tag_o({column_found, y})
  );
  life_word_finder #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .WORD_BITS(WORD_BITS), .ADDRESS_BITS(ADDRESS_BITS),
    .TAG_BITS(1 + LANE_BITS)
  ) word_finder (
    .clk_i(pen_clk_i), .row_i({y[15], y}), .word_i(word), .tag_i({column_found, early_lane}),
    .address_o(pen_address), .tag_o({word_found, lane})
  );
  life_editor #(.LANES(LANES), .LANE_BITS(LANE_BITS)) editor (
    .clk_i(pen_clk_i), .lane_i(lane), .alive_i(paint_i.alive), .valid_i(pen_arrives), .cells_i(cells_o),
    .valid_o(pen_valid), .cells_o(pen_cells), .born_o(born), .died_o(died)
  );

  // ---- Writing

  wire [ADDRESS_BITS-1:0] write_address;
  wire [LANES-1:0]        write_cells;
  wire write, on_board, rewound;

  always_ff @(posedge clk_i) erasing_o <= (erase_i || (erasing_o && !full_o)) && !rst_i;

  life_writer #(.LANES(LANES), .ADDRESS_BITS(ADDRESS_BITS)) writer (
    .clk_i, .rst_i, .rewind_i(rewind_i || erase_i), .last_word_i(ADDRESS_BITS'(WORDS * HEIGHT - 1)),
    .full_o, .pass_valid_i, .pass_cells_i, .word_valid_i, .word_cells_i, .dead_valid_i(erasing_o),
    .old_valid_i, .old_cells_i, .rewrites_i,
    .pen_valid_i(pen_valid), .pen_address_i(pen_address), .pen_cells_i(pen_cells),
    .write_o(write), .address_o(write_address), .cells_o(write_cells), .on_board_o(on_board),
    .rewound_o(rewound)
  );
  life_population_counter #(.LANES(LANES)) counter (
    .clk_i, .restart_i(rewound), .valid_i(on_board), .cells_i(write_cells),
    .born_i(born), .died_i(died), .population_o
  );
  life_bounding_box #(.LANES(LANES)) bounds (
    .clk_i, .rst_i, .restart_i(rewound), .width_i(15'(WORDS * LANES)), .first_row_i(14'd0),
    .last_row_i(14'(HEIGHT - 1)), .valid_i(on_board), .cells_i(write_cells), .last_i(full_o),
    .busy_o(boxing_o), .box_o
  );

  // ---- Reading

  wire pen_read = word_found && pen_works_i;
  wire read     = pass_read_i || pen_read || fetch_read_i || save_read_i;

  wire [ADDRESS_BITS-1:0] read_address =
      fetch_read_i ? fetch_address_i : save_read_i ? save_address_i :
      pen_read ? pen_address : pass_address_i;

  assign save_taken_o = save_read_i && !fetch_read_i;

  life_delay #(.WIDTH(3), .CLOCKS(life_bus::RAM_LATENCY)) readers (
    .clk_i, .value_i({pen_read, fetch_read_i, save_taken_o}),
    .value_o({pen_arrives, fetch_valid_o, save_valid_o})
  );
  life_tiled_ram #(.LANES(LANES), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)) ram (
    .clk_i, .write_i(write), .write_address_i(write_address), .write_cells_i(write_cells),
    .read_i(read), .read_address_i(read_address), .cells_o
  );

`ifdef LIFE_ASSERT
  logic                    pen_has_word_q;
  logic [ADDRESS_BITS-1:0] pen_word_q;
  wire                     armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) begin
    pen_has_word_q <= (pen_read || (pen_has_word_q && !write)) && armed;
    if (pen_read) pen_word_q <= pen_address;

    if (armed) begin
      assert ($onehot0({pass_read_i, pen_read, fetch_read_i || save_read_i}));
      if (read) assert (32'(read_address) < DEPTH);
      if (write) assert (32'(write_address) < DEPTH);
      // The pen's word goes back where it came from before its next is read.
      if (pen_has_word_q) assert (!pen_read && (!write || write_address == pen_word_q));
    end
  end
`endif

endmodule
