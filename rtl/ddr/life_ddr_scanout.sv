// life_ddr_scanout: keeps the picture that life_ddr_copier brings, and shifts it out to the beam.
//
// Timing: cell_o comes life_bus::PIXEL_LATENCY clocks after a pixel's turn.

module life_ddr_scanout #(
  parameter integer PICTURE_WORDS = 30,
  parameter integer DEPTH         = 32402,  // two words are read past the last line
  parameter integer ADDRESS_BITS  = 15
) (
  input  wire                    clk_i,
  input  wire                    rst_i,

  input  wire                    write_i,
  input  wire [ADDRESS_BITS-1:0] write_address_i,
  input  wire [63:0]             write_cells_i,

  input  wire                    first_band_i,
  input  wire                    drawing_i,  // a clock after the pixel's turn
  input  wire                    advance_i,  // likewise: the next pixel shows the next bit
  output wire                    cell_o
);

  logic [ADDRESS_BITS-1:0] next_line_q, address_q;
  logic [63:0] cells_q;
  logic [5:0]  lane_q;
  logic was_drawing_q, read_q, last_lane_q, moves_q, loads_q;

  wire [63:0] next_cells;  // holds until the next read
  wire drawing, advance, line_starts, ram_clk;

  // One clock has gone by, and the cells are one behind.
  life_delay #(.WIDTH(2), .CLOCKS(life_bus::PIXEL_LATENCY - 2)) until_shown (
    .clk_i, .value_i({drawing_i, drawing_i && advance_i}), .value_o({drawing, advance})
  );

  wire new_line = first_band_i || (was_drawing_q && !drawing);
  wire new_word = line_starts || (advance && last_lane_q);

  life_delay #(.CLOCKS(life_bus::RAM_LATENCY)) until_read (
    .clk_i, .value_i(new_line), .value_o(line_starts)
  );

  assign cell_o = cells_q[0];

  always_ff @(posedge clk_i) begin
    was_drawing_q <= drawing;
    read_q        <= new_line || new_word;

    // The cells are a clock behind their count, so that their enable is a register.
    {moves_q, loads_q} <= {advance || line_starts, new_word};
    if (moves_q) cells_q <= loads_q ? next_cells : cells_q >> 1;

    if (advance) {lane_q, last_lane_q} <= {lane_q + 1'b1, lane_q == 6'd62};
    if (new_word) {lane_q, last_lane_q, address_q} <= {7'd0, address_q + 1'b1};
    if (new_line) {address_q, next_line_q} <= {next_line_q, next_line_q + ADDRESS_BITS'(PICTURE_WORDS)};
    if (first_band_i) {address_q, next_line_q} <= {ADDRESS_BITS'(0), ADDRESS_BITS'(PICTURE_WORDS)};
  end

  life_clock_gate gate (.clk_i, .rst_i, .needed_i(read_q || write_i), .clk_o(ram_clk));

  life_tiled_ram #(.LANES(64), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)) ram (
    .clk_i(ram_clk), .write_i, .write_address_i, .write_cells_i,
    .read_i(read_q), .read_address_i(address_q), .cells_o(next_cells)
  );

endmodule
