// life_torus_window: which pixels lie beyond one copy of a framed torus, in one direction
// (docs/spec/picture.md, "Cells").
//
// Timing: crops_o follows the view by four clocks, and beyond_o the pixel by two.

module life_torus_window #(
  parameter integer PICTURE = 1920
) (
  input  wire         clk_i,
  input  wire         framed_i,  // and a torus
  input  wire  [14:0] board_i,   // cells
  input  wire  [3:0]  zoom_i,
  output logic        crops_o,   // some pixels may be

  input  wire  [11:0] pixel_i,
  output logic        beyond_o
);

  localparam integer HALF = PICTURE / 2;

  // Half the board, less one: in 64ths of a cell, and then in pixels.
  logic [18:0] places_q, part_scaled_q, reach_q;
  logic [11:0] distance_q;  // likewise, from the middle

  wire [3:0]  step_bits = life_pkg::zoom_step_bits(zoom_i);
  wire [12:0] offset    = 13'(pixel_i) - 13'(HALF);

  always_ff @(posedge clk_i) begin
    places_q      <= {14'(board_i - 1'b1), 5'h1F};
    part_scaled_q <= places_q >> step_bits[1:0];
    reach_q       <= part_scaled_q >> {step_bits[3:2], 2'b00};
    crops_o       <= framed_i && reach_q < 19'(HALF);

    distance_q <= offset[11:0] ^ {12{offset[12]}};
    beyond_o   <= crops_o && life_pkg::is_below(18'(reach_q[11:0]), 18'(distance_q));
  end

endmodule
