// life_framer: the middle of the live cells, and the largest zoom at which they fit the picture
// (docs/spec/interaction.md, "Framing").
//
// Timing: the inputs hold still from four clocks before take_i; the outputs hold after it.

module life_framer #(
  parameter integer XL       = 0,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire             clk_i,
  input  wire             take_i,
  input  life_bus::box_t  box_i,
  input  wire             lost_i,  // the box is of cells that are gone
  input  life_bus::size_t board_i,

  output logic            empty_o,
  output logic            straddles_o,  // the cells touch two opposite edges
  output life_bus::size_t middle_o,     // in half cells
  output logic [3:0]      zoom_o
);

  localparam [3:0] ZOOM_FOR_DRAWING = 4'd4;

  logic [13:0] across_q, down_q, last_column_q, last_row_q;  // each one less than a size
  logic [14:0] sum_x_q, sum_y_q;
  logic empty_q, spans_x_q, spans_y_q;
  wire  [3:0]  fitting_zoom;

  life_zoom_fitter #(.XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) fitter (
    .clk_i, .across_i(across_q), .down_i(down_q), .zoom_o(fitting_zoom)
  );

  always_ff @(posedge clk_i) begin
    empty_q  <= box_i.empty || lost_i;
    across_q <= box_i.right - box_i.left;
    down_q   <= box_i.bottom - box_i.top;
    sum_x_q  <= {1'b0, box_i.left} + {1'b0, box_i.right};
    sum_y_q  <= {1'b0, box_i.top} + {1'b0, box_i.bottom};

    last_column_q <= board_i.x[13:0] - 1'b1;
    last_row_q    <= board_i.y[13:0] - 1'b1;
    spans_x_q     <= box_i.left == '0 && box_i.right == last_column_q;
    spans_y_q     <= box_i.top == '0 && box_i.bottom == last_row_q;

    if (take_i) begin
      {empty_o, straddles_o} <= {empty_q, spans_x_q || spans_y_q};
      middle_o.x <= empty_q ? board_i.x & ~15'd1 : sum_x_q + 1'b1;
      middle_o.y <= empty_q ? board_i.y & ~15'd1 : sum_y_q + 1'b1;
      zoom_o     <= empty_q ? ZOOM_FOR_DRAWING : fitting_zoom;
    end
  end

endmodule
