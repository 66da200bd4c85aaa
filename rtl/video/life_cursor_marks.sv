// life_cursor_marks: which pixels belong to the cursor's cross, and to the tool's shape under it.
//
// Timing: both outputs come six clocks after the pixel.

module life_cursor_marks (
  input  wire                  clk_i,
  input  life_pkg::cursor_t    cursor_i,
  input  life_regs::settings_t settings_i,

  input  wire [23:0]           pixel_i,  // both {y, x}, for the loop below
  input  wire [31:0]           cell_i,
  output wire                  cross_o,
  output wire                  shape_o
);

  // Bit n is for the pixel n - 12 from the cursor.
  localparam [31:0] THICKNESS = 32'b0000000_000000000_0011100_000000000;
  localparam [31:0] ARMS      = 32'b0000000_111111111_0000000_111111111;

  /* verilator lint_off UNUSEDSIGNAL */
  wire [11:0] size;
  /* verilator lint_on UNUSEDSIGNAL */
  wire [31:0] in_box;
  wire [31:0] cursor_cell = cursor_i.on_cell;
  wire [23:0] cursor = cursor_i.pixel;
  wire [1:0]  near, along;

  genvar axis;
  generate
    for (axis = 0; axis < 2; axis = axis + 1) begin : g_axis
      logic [12:0] cross_start_q, in_cross_q;
      logic [15:0] box_start_q, in_box_q;
      logic near_q, along_q;

      always_ff @(posedge clk_i) begin
        cross_start_q <= 13'(cursor[12*axis+:12]) - 13'd12;
        box_start_q   <= cursor_cell[16*axis+:16] - 16'(size[6*axis+1+:5]);

        in_cross_q <= 13'(pixel_i[12*axis+:12]) - cross_start_q;
        in_box_q   <= cell_i[16*axis+:16] - box_start_q;

        near_q  <= in_cross_q[12:5] == '0 && THICKNESS[in_cross_q[4:0]];
        along_q <= in_cross_q[12:5] == '0 && ARMS[in_cross_q[4:0]];
      end

      assign {in_box[16*axis+:16], near[axis], along[axis]} = {in_box_q, near_q, along_q};
    end
  endgenerate

  life_delay #(.CLOCKS(4)) cross_delay (
    .clk_i, .value_i((near[0] && along[1]) || (near[1] && along[0])), .value_o(cross_o)
  );
  life_shape shape (
    .clk_i, .tool_i(settings_i.tool), .settings_i, .width_o(size[5:0]), .height_o(size[11:6]),
    .across_i(in_box[15:0]), .down_i(in_box[31:16]), .covers_o(shape_o)
  );

endmodule
