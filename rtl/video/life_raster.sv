// life_raster: the beam (docs/spec/core.md, "Video").
//
// A line is front porch, sync, back porch, pixels; a frame likewise.
// Reset: synchronous; the first clock after it is clock 0 of a frame.

module life_raster #(
  parameter integer H_FRONT  = 88,  // clocks
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,  // lines
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
  parameter integer SYNC_HIGH = 1,
  parameter integer LEAD     = 1   // clocks by which draw_o comes before de_o
) (
  input  wire  clk_i,
  input  wire  rst_i,

  output logic hsync_o,
  output logic vsync_o,
  output wire  de_o,
  output logic draw_o,

  output logic line_start_o,   // one clock in each line
  output logic frame_start_o,  // with the first line_start_o of a frame
  output logic boundary_o      // is sampled together with the inputs of clock 31
);

  localparam integer H_BLANK = H_FRONT + H_SYNC + H_BACK;
  localparam integer V_BLANK = V_FRONT + V_SYNC + V_BACK;
  localparam integer H_TOTAL = H_BLANK + H_ACTIVE;
  localparam integer V_TOTAL = V_BLANK + V_ACTIVE;
  localparam integer X_BITS  = $clog2(H_TOTAL);
  localparam integer Y_BITS  = $clog2(V_TOTAL);

  localparam [0:0] PULSE = SYNC_HIGH != 0;

  logic [X_BITS-1:0] x_q;
  logic [Y_BITS-1:0] y_q;
  logic line_end_q, first_line_q, last_line_q, sync_line_q, active_line_q;

  always_ff @(posedge clk_i) begin
    x_q          <= x_q + 1'b1;
    line_end_q   <= x_q == X_BITS'(H_TOTAL - 2);
    line_start_o <= x_q == '0;

    // The flags describe the line that is about to start.
    if (line_end_q) begin
      x_q          <= '0;
      y_q          <= last_line_q ? '0 : y_q + 1'b1;
      first_line_q <= last_line_q;
      last_line_q  <= y_q == Y_BITS'(V_TOTAL - 2);
      if (y_q == Y_BITS'(V_FRONT - 1)) sync_line_q <= 1'b1;
      if (y_q == Y_BITS'(V_FRONT + V_SYNC - 1)) sync_line_q <= 1'b0;
      if (y_q == Y_BITS'(V_BLANK - 1)) active_line_q <= 1'b1;
      if (last_line_q) active_line_q <= 1'b0;
    end

    if (x_q == X_BITS'(H_FRONT)) {hsync_o, vsync_o} <= {PULSE, sync_line_q == PULSE};
    if (x_q == X_BITS'(H_FRONT + H_SYNC)) hsync_o <= !PULSE;
    if (x_q == X_BITS'(H_BLANK - LEAD)) draw_o <= active_line_q;
    if (x_q == X_BITS'(H_TOTAL - LEAD)) draw_o <= 1'b0;

    frame_start_o <= first_line_q && x_q == '0;
    boundary_o    <= first_line_q && x_q == X_BITS'(30);

    if (rst_i) begin
      x_q <= '0;
      y_q <= '0;
      first_line_q <= 1'b1;
      {line_end_q, last_line_q, sync_line_q, active_line_q} <= '0;
      {hsync_o, vsync_o} <= {2{!PULSE}};
      {draw_o, line_start_o, frame_start_o, boundary_o} <= '0;
    end
  end

  life_delay #(.CLOCKS(LEAD)) de_delay (.clk_i, .value_i(draw_o), .value_o(de_o));

endmodule
