// life_trails: remembers the cells in view, and gives each pixel its age (docs/spec/picture.md, "Age
// and trails").
//
// The memory is a torus a little larger than the picture at zoom 4, and a cell keeps its place on it
// while the view moves. So a pan copies nothing: the cells that come into view take the places of those
// that left. Every pixel reads what the frame before remembered, and only a cell's last line writes.
//
// Timing: the view holds still from first_band_i, which is at least 24 clocks before draw_i. Names end
//         in the clocks since the pixel's turn: 0 the read, 7 its word, 8 its cell, 9 age_o, 10 the write.

module life_trails #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire               clk_i,
  input  wire               forget_i,  // before first_band_i
  input  wire               first_band_i,
  input  wire               wanted_i,  // with it
  output logic              ages_o,    // from then on: this frame ages its cells
  input  wire               stepped_i,

  input  life_bus::corner_t corner_i,
  input  wire  [5:0]        inner_i,  // bits of a place that only a cell's inner pixels have
  input  wire               draw_i,
  input  wire               next_line_i,  // ten clocks after a line's last pixel
  input  life_bus::pixel_t  pixel_i,
  input  life_bus::corner_t place_i,
  input  wire               lit_i,  // at 8

  output logic [3:0]        age_o,
  output logic              action_o,  // at 9, once for each such cell
  output logic [1:0]        later_half_o  // with it: {y, x}
);

  // A word is eight cells of {lit, age}. Either end of a row may show only in part.
  localparam integer WORD_BITS = $clog2(H_ACTIVE / 32 + 2);
  localparam integer ROWS      = V_ACTIVE / 4 + 2;
  localparam integer ROW_BITS  = $clog2(ROWS);

  wire [16:0] column = place_i.x[22:6], row = place_i.y[22:6];

  // ---- Which cells the frame before remembered

  logic knows_q;
  wire  column_known_1, row_known;

  always_ff @(posedge clk_i) begin
    if (first_band_i) {knows_q, ages_o} <= {ages_o, wanted_i};
    if (forget_i) ages_o <= 1'b0;
  end

  life_last_seen columns (
    .clk_i, .new_frame_i(first_band_i), .first_i(corner_i.x[22:6]), .draw_i, .cell_i(column),
    .seen_o(column_known_1)
  );
  life_last_seen rows (
    .clk_i, .new_frame_i(first_band_i), .first_i(corner_i.y[22:6]), .draw_i, .cell_i(row),
    .seen_o(row_known)
  );

  // ---- The line

  logic [ROW_BITS-1:0] slot_q;  // the row's, in the memory
  logic last_line_q, knows_row_q;

  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0] first_slot;
  /* verilator lint_on UNUSEDSIGNAL */
  wire        slot_found;

  life_modulo wrap (
    .clk_i, .start_i(first_band_i), .value_i(corner_i.y[22:6]), .size_i(15'(ROWS)), .value_o(first_slot)
  );
  life_delay #(.CLOCKS(life_bus::MODULO_LATENCY)) beside_wrap (
    .clk_i, .value_i(first_band_i), .value_o(slot_found)
  );

  always_ff @(posedge clk_i) begin
    last_line_q <= (place_i.y[5:0] & inner_i) == inner_i || pixel_i.y == 12'(V_ACTIVE - 1);
    knows_row_q <= knows_q && row_known;
    if (next_line_i && last_line_q) slot_q <= slot_q == ROW_BITS'(ROWS - 1) ? '0 : slot_q + 1'b1;
    if (slot_found) slot_q <= first_slot[ROW_BITS-1:0];
  end

  // ---- The pixel. The one after it shows whether it is the last of its cell, or of its word.

  logic [WORD_BITS+2:0] column_1_q;
  logic draw_1_q, right_1_q;

  wire ends_cell_1 = draw_1_q && (!draw_i || column[0] != column_1_q[0]);
  wire ends_word_1 = draw_1_q && (!draw_i || column[3] != column_1_q[3]);

  wire [39:0]          word_7;
  wire [WORD_BITS+2:0] column_7;
  wire known_7, ends_cell_7, ends_word_7, right_7;

  life_delay #(.WIDTH(WORD_BITS + 7), .CLOCKS(life_bus::RAM_LATENCY - 1)) beside_read (
    .clk_i, .value_i({column_1_q, column_known_1, ends_cell_1, ends_word_1, right_1_q}),
    .value_o({column_7, known_7, ends_cell_7, ends_word_7, right_7})
  );

  logic [39:0]                   word_10_q;
  logic [ROW_BITS+WORD_BITS-1:0] address_10_q;
  logic [WORD_BITS+2:0]          column_8_q, column_9_q;
  logic [3:0]                    old_age_8_q;
  logic was_lit_8_q, known_8_q, ends_cell_8_q, ends_word_8_q, right_8_q;
  logic lit_9_q, ends_word_9_q, write_10_q;

  wire flips = lit_i != was_lit_8_q;

  // Bit n of each cell lies in byte n of the word, so that a lane needs no multiplier.
  /* verilator lint_off UNUSEDSIGNAL */
  wire [39:0] from_lane = word_7 >> column_7[2:0];
  /* verilator lint_on UNUSEDSIGNAL */
  wire [39:0] lane      = {5{8'd1 << column_9_q[2:0]}};
  wire [39:0] new_cell  = {{8{lit_9_q}}, {8{age_o[3]}}, {8{age_o[2]}}, {8{age_o[1]}}, {8{age_o[0]}}};

  always_ff @(posedge clk_i) begin
    {column_1_q, draw_1_q} <= {column[WORD_BITS+2:0], draw_i};
    right_1_q <= pixel_i.x >= 12'(H_ACTIVE / 2);

    {was_lit_8_q, old_age_8_q} <= {from_lane[32], from_lane[24], from_lane[16], from_lane[8], from_lane[0]};
    {column_8_q, known_8_q, right_8_q} <= {column_7, known_7 && knows_row_q, right_7};
    {ends_cell_8_q, ends_word_8_q}     <= last_line_q ? {ends_cell_7, ends_word_7} : '0;

    if (!known_8_q) age_o <= life_pkg::OLDEST;
    else if (flips) age_o <= stepped_i ? '0 : life_pkg::OLDEST;
    else age_o <= old_age_8_q + 4'(stepped_i && old_age_8_q != life_pkg::OLDEST);

    action_o <= ages_o && ends_cell_8_q && known_8_q && stepped_i && flips && lit_i &&
                old_age_8_q[3:2] != '0;
    later_half_o <= {pixel_i.y >= 12'(V_ACTIVE / 2), right_8_q};
    {column_9_q, lit_9_q, ends_word_9_q} <= {column_8_q, lit_i, ends_word_8_q};

    word_10_q    <= word_10_q & ~lane | new_cell & lane;
    address_10_q <= {slot_q, column_9_q[WORD_BITS+2:3]};
    write_10_q   <= ages_o && ends_word_9_q;
  end

  life_tiled_ram #(.LANES(40), .DEPTH(ROWS << WORD_BITS), .ADDRESS_BITS(ROW_BITS + WORD_BITS)) ram (
    .clk_i, .write_i(write_10_q), .write_address_i(address_10_q), .write_cells_i(word_10_q),
    .read_i(ages_o && draw_i), .read_address_i({slot_q, column[WORD_BITS+2:3]}), .cells_o(word_7)
  );

endmodule
