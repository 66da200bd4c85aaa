// glider: life_classic on a screen of 5x5 pixels, for `make wave`. docs/architecture.md explains the
// waveform. Change CELLS to follow another pattern.

`timescale 1ns / 1ns

module glider;

  localparam [0:24] CELLS = {
    5'b00000,
    5'b00100,
    5'b00010,
    5'b01110,
    5'b00000
  };
  localparam integer GENERATIONS = 4;
  localparam integer FRAME       = 8 * 8;  // clocks

  logic clk = 1'b1, rst = 1'b1;
  wire [7:0] red;
  wire de;

  always #5 clk = !clk;

  life_classic #(
    .H_FRONT(1), .H_SYNC(1), .H_BACK(1), .H_ACTIVE(5),
    .V_FRONT(1), .V_SYNC(1), .V_BACK(1), .V_ACTIVE(5)
  ) classic (
    .clk_i(clk), .rst_i(rst), .reseed_i(1'b0), .pause_i(1'b0), .seed_i(32'd0), .density_i(9'd0),
    .red_o(red), .green_o(), .blue_o(), .hsync_o(), .vsync_o(), .de_o(de)
  );

  // The first frame makes a soup. It gets CELLS in place of the random cells.
  logic [0:24] cells_q = CELLS;
  wire next_cell = cells_q[0];

  always @(posedge clk) if (!rst && classic.on_board) cells_q <= cells_q << 1;
  initial force classic.random_cell = next_cell;

  // Each row of the window is a stream of cells. These are the three in its middle column.
  wire row_above = classic.above[1], row_middle = classic.middle[1], row_below = classic.below[1];

  // The latest whole picture, as text.
  logic [8*25-1:0] drawn_q;
  logic [39:0]     screen_0, screen_1, screen_2, screen_3, screen_4;

  always @(posedge clk) begin
    if (de) drawn_q <= {drawn_q, red[0] ? "#" : "."};
    if (classic.raster.frame_start_o) {screen_0, screen_1, screen_2, screen_3, screen_4} <= drawn_q;
  end

  initial begin
    repeat (4) @(posedge clk);
    rst <= 1'b0;
    repeat (FRAME + 9) @(posedge clk);
    $dumpfile("glider.vcd");
    $dumpvars(0, glider);
    repeat (GENERATIONS * FRAME + 16) @(posedge clk);
    $finish;
  end

endmodule
