// life_framer: the middle of a loaded pattern, and the largest zoom at which it fits the picture.
//
// Timing: the inputs hold still from four clocks before take_i; the outputs hold after it.

module life_framer #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire             clk_i,
  input  wire             take_i,
  input  life_bus::load_t file_i,
  output life_bus::size_t middle_o,  // in half cells
  output logic [3:0]      zoom_o
);

  localparam [3:0] ZOOM_FOR_DRAWING = 4'd4;

  life_bus::extent_t box;
  life_bus::size_t   board;

  assign {box, board} = {file_i.extent, file_i.size};

  logic [13:0] across_q, down_q;  // one less than the size
  logic [14:0] sum_x_q, sum_y_q;
  wire  [3:0]  fitting_zoom;

  life_zoom_fitter #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) fitter (
    .clk_i, .across_i(across_q), .down_i(down_q), .zoom_o(fitting_zoom)
  );

  always_ff @(posedge clk_i) begin
    across_q <= box.right - box.left;
    down_q   <= box.bottom - box.top;
    sum_x_q  <= {1'b0, box.left} + {1'b0, box.right};
    sum_y_q  <= {1'b0, box.top} + {1'b0, box.bottom};

    if (take_i) begin
      middle_o.x <= file_i.empty ? board.x & ~15'd1 : sum_x_q + 1'b1;
      middle_o.y <= file_i.empty ? board.y & ~15'd1 : sum_y_q + 1'b1;
      zoom_o     <= file_i.empty ? ZOOM_FOR_DRAWING : fitting_zoom;
    end
  end

endmodule
