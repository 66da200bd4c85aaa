// life_sizer: one side of the board that an RLE file gets on the XL core (docs/spec/xl-core.md).
//
// A grid that cannot be run is passed over, so life_grid_parser finds that it is not the board.
// Timing: side_o follows the inputs by four clocks.

module life_sizer #(
  parameter integer GRAIN = 64,  // the side is a multiple of this power of two
  parameter integer USUAL = 2240
) (
  input  wire         clk_i,
  input  wire  [14:0] chosen_i,
  input  wire  [16:0] header_i,  // 0 if not given, like the grid
  input  wire  [16:0] grid_i,
  input  wire         usual_i,   // the side is USUAL, whatever the other inputs say
  output logic [14:0] side_o
);

  localparam integer LARGEST = 16384;
  localparam integer MARGINS = 128;

  logic [17:0] padded_q;
  logic [14:0] by_header_q;
  logic has_header_q, grows_q, has_grid_q, grid_fits_q;

  always_ff @(posedge clk_i) begin
    has_header_q <= header_i != '0;
    has_grid_q   <= grid_i != '0 && (grid_i & 17'(GRAIN - 1)) == '0;
    grid_fits_q  <= grid_i <= 17'(LARGEST);
    padded_q     <= (18'(header_i) + 18'(MARGINS + GRAIN - 1)) & ~(18'(GRAIN - 1));
    grows_q      <= padded_q > 18'(chosen_i);

    if (!has_header_q || !grows_q) by_header_q <= chosen_i;
    else by_header_q <= padded_q[17:14] != '0 ? 15'(LARGEST) : padded_q[14:0];

    if (usual_i) side_o <= 15'(USUAL);
    else side_o <= has_grid_q && grid_fits_q ? grid_i[14:0] : by_header_q;
  end

endmodule
