// life_framer: the middle of a loaded pattern, and the largest zoom at which it fits the picture.
//
// Timing: the inputs hold still from four clocks before take_i; the outputs hold after it.
`default_nettype none

module life_framer #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         take_i,

  input  wire  [29:0] board_size_i,  // {y, x}
  input  wire         empty_i,
  input  wire  [13:0] left_i,  // the live cells' box
  input  wire  [13:0] right_i,
  input  wire  [13:0] top_i,
  input  wire  [13:0] bottom_i,

  output logic [14:0] middle_x_o,  // in half cells
  output logic [14:0] middle_y_o,
  output logic [3:0]  zoom_o
);

  localparam [3:0] ZOOM_FOR_DRAWING = 4'd4;

  logic [13:0] across_q, down_q;  // one less than the size
  logic [14:0] sum_x_q, sum_y_q;
  wire  [3:0]  fitting_zoom;

  life_zoom_fitter #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) fitter (
    .clk_i, .across_i(across_q), .down_i(down_q), .zoom_o(fitting_zoom)
  );

  always_ff @(posedge clk_i) begin
    across_q <= right_i - left_i;
    down_q   <= bottom_i - top_i;
    sum_x_q  <= 15'(left_i) + 15'(right_i);
    sum_y_q  <= 15'(top_i) + 15'(bottom_i);

    if (take_i) begin
      middle_x_o <= empty_i ? board_size_i[14:0] & ~15'd1 : sum_x_q + 1'b1;
      middle_y_o <= empty_i ? board_size_i[29:15] & ~15'd1 : sum_y_q + 1'b1;
      zoom_o     <= empty_i ? ZOOM_FOR_DRAWING : fitting_zoom;
    end
  end

endmodule

`default_nettype wire
