// life_ddr_display: takes the newest picture from its frame buffer to the beam; this file is its wiring.
`default_nettype none

module life_ddr_display #(
  parameter integer PICTURE_WORDS = 30,
  parameter integer V_ACTIVE      = 1080
) (
  input  wire                 clk_i,
  input  wire                 board_clk_i,
  input  wire                 rst_i,
  input  wire                 held_i,
  output wire                 copying_o,

  input  wire                 opening_i,
  input  wire                 line_i,
  input  wire                 first_band_i,
  input  wire                 steered_i,
  input  wire                 hidden_i,

  // See life_ddr_frame_buffers.
  input  wire                 begins_i,
  input  wire                 finished_i,
  input  life_bus::view_t     view_i,
  input  life_bus::counts_t   counts_i,
  input  life_bus::view_t     present_view_i,
  output wire [1:0]           drawn_buffer_o,
  output life_bus::view_t     shown_view_o,
  output life_bus::counts_t   shown_counts_o,
  output life_bus::pictures_t pictures_o,

  output wire                 request_o,
  output wire [1:0]           buffer_o,
  output wire [10:0]          row_o,
  input  wire                 granted_i,
  input  wire                 arrived_i,
  input  wire [63:0]          arrived_cells_i,

  input  wire                 drawing_i,
  input  wire                 advance_i,
  output wire                 lit_o
);

  localparam integer DEPTH        = PICTURE_WORDS * V_ACTIVE + 2;
  localparam integer ADDRESS_BITS = $clog2(DEPTH);

  wire [ADDRESS_BITS-1:0] address;
  wire [5:0]              fraction;
  wire [3:0]              zoom;
  wire may_copy, copies, lit;

  life_ddr_frame_buffers buffers (
    .clk_i(board_clk_i), .rst_i, .hidden_i, .begins_i, .finished_i, .view_i, .counts_i,
    .drawn_buffer_o, .begun_o(pictures_o.begun), .may_copy_i(may_copy), .copies_o(copies),
    .copied_buffer_o(buffer_o), .copied_zoom_o(zoom), .copied_fraction_o(fraction), .turn_i(steered_i),
    .present_view_i, .shown_o(pictures_o.shown), .shown_view_o, .shown_counts_o
  );

  life_ddr_copier #(
    .PICTURE_WORDS(PICTURE_WORDS), .V_ACTIVE(V_ACTIVE), .ADDRESS_BITS(ADDRESS_BITS)
  ) copier (
    .clk_i(board_clk_i), .rst_i(held_i), .opening_i, .line_i, .may_start_o(may_copy),
    .start_i(copies), .zoom_i(zoom), .fraction_i(fraction), .busy_o(copying_o),
    .late_o(pictures_o.late), .request_o, .row_o, .granted_i, .arrived_i, .address_o(address)
  );

  life_ddr_scanout #(
    .PICTURE_WORDS(PICTURE_WORDS), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)
  ) scanout (
    .clk_i, .rst_i, .write_i(arrived_i), .write_address_i(address), .write_cells_i(arrived_cells_i),
    .first_band_i, .drawing_i, .advance_i, .cell_o(lit)
  );

  assign lit_o = lit && pictures_o.shown[8];

endmodule

`default_nettype wire
