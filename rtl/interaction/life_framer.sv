// life_framer: the middle of a loaded pattern, and the largest zoom at which it fits the picture.
//
// Timing: the inputs hold still from three clocks before take_i; the outputs hold after it.
`default_nettype none

module life_framer #(
  parameter integer WIDTH    = 2200,
  parameter integer HEIGHT   = 1125,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         take_i,

  input  wire         empty_i,
  input  wire  [13:0] left_i,  // the live cells' box
  input  wire  [13:0] right_i,
  input  wire  [13:0] top_i,
  input  wire  [13:0] bottom_i,

  output logic [14:0] middle_x_o,  // in half cells
  output logic [14:0] middle_y_o,
  output logic [2:0]  zoom_o
);

  localparam [2:0] ZOOM_FOR_DRAWING = 3'd4;

  logic [13:0] across_q, down_q;  // one less than the size
  logic [14:0] sum_x_q, sum_y_q;
  logic [7:1]  fits_across_q, fits_down_q;  // at each zoom

  integer n;
  always_ff @(posedge clk_i) begin
    across_q <= right_i - left_i;
    down_q   <= bottom_i - top_i;
    sum_x_q  <= 15'(left_i) + 15'(right_i);
    sum_y_q  <= 15'(top_i) + 15'(bottom_i);

    /* verilator lint_off UNSIGNED */  // a tiny picture holds no cell at all at a large zoom
    for (n = 1; n <= 7; n = n + 1) begin
      fits_across_q[n] <= across_q < 14'(H_ACTIVE >> (n - 1));
      fits_down_q[n]   <= down_q < 14'((V_ACTIVE * 5 / 6) >> (n - 1));
    end
    /* verilator lint_on UNSIGNED */

    if (take_i) begin
      middle_x_o <= empty_i ? 15'(WIDTH / 2 * 2) : sum_x_q + 1'b1;
      middle_y_o <= empty_i ? 15'(HEIGHT / 2 * 2) : sum_y_q + 1'b1;

      zoom_o <= life_pkg::ZOOM_HALF;
      for (n = 1; n <= 7; n = n + 1) begin
        if (fits_across_q[n] && fits_down_q[n]) zoom_o <= n[2:0];
      end
      if (empty_i) zoom_o <= ZOOM_FOR_DRAWING;
    end
  end

endmodule

`default_nettype wire
