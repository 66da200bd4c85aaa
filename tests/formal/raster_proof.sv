// Claim: from any reset on, life_raster's pins are those of docs/spec/core.md, "Video", on every clock.
`default_nettype none

module raster_proof #(
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080
) (
  input wire clk_i,
  input wire rst_i
);

  localparam integer H_BLANK = H_FRONT + H_SYNC + H_BACK, LINE = H_BLANK + H_ACTIVE;
  localparam integer V_BLANK = V_FRONT + V_SYNC + V_BACK, LINES = V_BLANK + V_ACTIVE;

  wire hsync, vsync, de, draw, line_start, frame_start, boundary;

  life_raster #(
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .LEAD(life_bus::PICTURE_LATENCY)
  ) dut (
    .clk_i, .rst_i, .hsync_o(hsync), .vsync_o(vsync), .de_o(de), .draw_o(draw),
    .line_start_o(line_start), .frame_start_o(frame_start), .boundary_o(boundary)
  );

  logic [4:0]  reset_clocks_q = '0;
  logic [12:0] x_q, y_q;  // the clock that has just passed
  logic        running_q = 1'b0;

  always @* if (!running_q && reset_clocks_q < 16) assume (rst_i);

  always_ff @(posedge clk_i) begin
    running_q      <= !rst_i;
    reset_clocks_q <= !rst_i ? '0 : reset_clocks_q + (reset_clocks_q < 16);

    x_q <= x_q == LINE - 1 ? '0 : x_q + 1'b1;
    if (x_q == LINE - 1) y_q <= y_q == LINES - 1 ? '0 : y_q + 1'b1;
    if (!running_q) {x_q, y_q} <= '0;
  end

  wire [12:0] sync_lines_begun = y_q + (x_q >= H_FRONT);

  always @* if (running_q) begin
    assert (hsync == (x_q >= H_FRONT && x_q < H_FRONT + H_SYNC));
    assert (vsync == (sync_lines_begun > V_FRONT && sync_lines_begun <= V_FRONT + V_SYNC));
    assert (de == (x_q >= H_BLANK && y_q >= V_BLANK));
    assert (line_start == (x_q == 0));
    assert (frame_start == (x_q == 0 && y_q == 0));
    assert (boundary == (x_q == 30 && y_q == 0));
    cover (de && x_q == LINE - 1 && y_q == LINES - 1);
  end

  // ---- For the induction: the raster counts one clock ahead

  (* hierconn *) wire [$clog2(LINE)-1:0]  \dut.x_q ;
  (* hierconn *) wire [$clog2(LINES)-1:0] \dut.y_q ;
  (* hierconn *) wire \dut.first_line_q , \dut.last_line_q , \dut.sync_line_q , \dut.active_line_q ;

  wire [12:0] y = \dut.y_q ;

  always @* if (running_q) begin
    assert (x_q < LINE && y_q < LINES && reset_clocks_q == 0);
    assert (\dut.x_q == (x_q == LINE - 1 ? 0 : x_q + 1));
    assert (y == (x_q != LINE - 1 ? y_q : y_q == LINES - 1 ? 0 : y_q + 1));
    assert ({\dut.first_line_q , \dut.last_line_q } == {y == 0, y == LINES - 1});
    assert (\dut.sync_line_q == (y >= V_FRONT && y < V_FRONT + V_SYNC));
    assert (\dut.active_line_q == (y >= V_BLANK));
    assert (draw == (y_q >= V_BLANK && x_q >= H_BLANK - life_bus::PICTURE_LATENCY &&
                     x_q < LINE - life_bus::PICTURE_LATENCY));
  end

endmodule

`default_nettype wire
