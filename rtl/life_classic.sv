// life_classic: the textbook Life machine. Start reading here.
//
// The whole frame circulates through one long shift register, a cell a clock, in step with the
// beam. Three taps a line apart show a cell and its eight neighbours; the rule turns them into the
// new cell, which goes on screen and back into the register. Blanking is kept dead, which gives
// the board dead edges. docs/architecture.md has the drawing.

module life_classic #(
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080
) (
  input  wire        clk_i,
  input  wire        rst_i,

  // Sampled once a frame.
  input  wire        reseed_i,
  input  wire        pause_i,
  input  wire [31:0] seed_i,
  input  wire [8:0]  density_i,  // live cells in 256

  output wire [7:0]  red_o,
  output wire [7:0]  green_o,
  output wire [7:0]  blue_o,
  output wire        hsync_o,
  output wire        vsync_o,
  output wire        de_o
);

  localparam integer LINE  = H_FRONT + H_SYNC + H_BACK + H_ACTIVE;
  localparam integer FRAME = LINE * (V_FRONT + V_SYNC + V_BACK + V_ACTIVE);

  wire on_board, boundary, random_cell, unused_line_start, unused_frame_start, unused_warm;

  life_raster #(
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE)
  ) raster (
    .clk_i, .rst_i, .hsync_o, .vsync_o, .de_o,
    .draw_o(on_board), .boundary_o(boundary),
    .line_start_o(unused_line_start), .frame_start_o(unused_frame_start)
  );

  logic       powered_on_q, seeding_q, paused_q;
  logic [8:0] density_q;

  always_ff @(posedge clk_i) begin
    if (boundary) begin
      seeding_q    <= reseed_i || powered_on_q;
      paused_q     <= pause_i;
      density_q    <= density_i;
      powered_on_q <= 1'b0;
    end
    if (rst_i) powered_on_q <= 1'b1;
  end

  life_lfsr lfsr (
    .clk_i, .restart_i(boundary), .seed_i, .density_i(density_q),
    .next_i(on_board), .valid_o(unused_warm), .alive_o(random_cell)
  );

  // The loop is exactly one frame long: new_cell_q, the long register, then through `below` and
  // `middle` to the centre of the window, and three more registers in the rule.
  logic new_cell_q;
  wire [2:0] above, middle, below;

  life_shift_register #(.LENGTH(FRAME - LINE - 3)) rest_of_frame (
    .clk_i, .rst_i, .cell_i(new_cell_q), .last_three_o(below)
  );
  life_shift_register #(.LENGTH(LINE)) lower_row (
    .clk_i, .rst_i, .cell_i(below[2]), .last_three_o(middle)
  );
  life_shift_register #(.LENGTH(LINE)) upper_row (
    .clk_i, .rst_i, .cell_i(middle[2]), .last_three_o(above)
  );

  logic [1:0] above_q, beside_q, below_q;
  logic [3:0] neighbours_q;
  logic [2:0] centre_q;
  logic       lives_q;

  always_ff @(posedge clk_i) begin
    above_q      <= 2'(above[0]) + 2'(above[1]) + 2'(above[2]);
    beside_q     <= 2'(middle[0]) + 2'(middle[2]);
    below_q      <= 2'(below[0]) + 2'(below[1]) + 2'(below[2]);
    centre_q     <= {centre_q[1:0], middle[1]};
    neighbours_q <= 4'(above_q) + 4'(beside_q) + 4'(below_q);
    lives_q      <= neighbours_q == 4'd3 || (neighbours_q == 4'd2 && centre_q[1]);
    new_cell_q   <= on_board && (seeding_q ? random_cell : paused_q ? centre_q[2] : lives_q);
  end

  assign {red_o, green_o, blue_o} = {24{new_cell_q}};

endmodule
