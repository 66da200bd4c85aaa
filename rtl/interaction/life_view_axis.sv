// life_view_axis: the view's middle in one direction, in 64ths of a cell.
//
// Nearly every phase asks the same question: where on the board is the pixel so far from the middle?
// So there is one shifter and one adder, which the phases take in turn.
// Timing: a phase lasts eight clocks, and commit_i has its bit set in the last. The middle moves a
//         clock later, which the next phase can spare.

module life_view_axis #(
  parameter integer PICTURE = 1920,
  parameter integer STRIDE  = 8,  // pixels a frame
  parameter integer LAG     = 256
) (
  input  wire                         clk_i,
  input  wire                         rst_i,
  input  wire  [life_pkg::PHASES-1:0] phase_i,
  input  wire  [life_pkg::PHASES-1:0] commit_i,

  input  wire  [14:0]                 board_i,  // cells
  input  wire  [3:0]                  zoom_i,
  input  wire  [11:0]                 cursor_i,
  input  wire                         torus_i,
  input  wire                         steered_i,

  input  wire                         framed_i,
  input  wire  [14:0]                 pattern_middle_i,  // in half cells
  input  wire                         to_middle_i,
  input  wire                         view_given_i,
  input  wire  [15:0]                 view_i,
  input  wire                         glides_i,
  input  wire                         go_home_i,
  input  wire                         new_board_i,

  input  wire  [1:0]                  pan_i,  // {back, forward}
  input  wire                         fast_i,
  input  wire  [12:0]                 drag_i,
  input  wire                         wanders_i,
  input  wire                         turns_i,
  input  wire                         backwards_i,  // with turns_i

  output logic [15:0]                 start_o,  // cells
  output logic [15:0]                 end_o,
  output logic [22:0]                 corner_o  // where pixel 0 lies
);

  localparam integer HALF = PICTURE / 2;
  localparam [8:0]   PAN = 9'(2 * STRIDE), FAST_PAN = 9'(8 * STRIDE);  // pixels

  wire [23:0] board_middle = 24'({board_i[14:1], 6'd0});

  logic [23:0] middle_q, place_q, scaled_q;
  logic [14:0] home_q;  // in half cells
  logic [16:0] part_scaled_q;
  logic [13:0] pixels_q, to_cursor_q, from_cursor_q, pan_q, by_hand_q;
  logic [8:0]  by_buttons_q;
  logic [3:0]  step_bits_q;
  logic [1:0]  wander_q;
  logic before_board_q, past_board_q, sees_near_edge_q, backwards_q;

  wire at_cursor = phase_i[life_pkg::PHASE_START] || phase_i[life_pkg::PHASE_PIVOT] ||
                   phase_i[life_pkg::PHASE_END];
  wire at_corner = phase_i[life_pkg::PHASE_NEAR_EDGE] || phase_i[life_pkg::PHASE_CORNER];

  always_ff @(posedge clk_i) begin
    to_cursor_q   <= 14'(cursor_i) - 14'(HALF);
    from_cursor_q <= 14'(HALF) - 14'(cursor_i);

    by_buttons_q <= pan_i == 2'b01 ? (fast_i ? FAST_PAN : PAN) :
                    pan_i == 2'b10 ? (fast_i ? -FAST_PAN : -PAN) : '0;
    by_hand_q    <= {drag_i[12], drag_i} + {{5{by_buttons_q[8]}}, by_buttons_q};
    pan_q        <= by_hand_q + {{12{wander_q[1]}}, wander_q};

    pixels_q <= (at_cursor ? to_cursor_q : '0) | (at_corner ? 14'(-HALF) : '0) |
                (phase_i[life_pkg::PHASE_ORIGIN] ? 14'(HALF) : '0) |
                (phase_i[life_pkg::PHASE_FAR_EDGE] ? 14'(PICTURE - HALF) : '0) |
                (phase_i[life_pkg::PHASE_PAN] ? pan_q : '0) |
                (phase_i[life_pkg::PHASE_UNPIVOT] ? from_cursor_q : '0);

    step_bits_q   <= life_pkg::zoom_step_bits(zoom_i);
    part_scaled_q <= {{3{pixels_q[13]}}, pixels_q} << step_bits_q[1:0];
    scaled_q      <= {{7{part_scaled_q[16]}}, part_scaled_q} << {step_bits_q[3:2], 2'b00};
    place_q       <= middle_q + scaled_q;

    before_board_q <= place_q[23] || place_q == '0;
    past_board_q   <= !(place_q[23] || place_q[22:6] < 17'(board_i));
  end

  // In the phases that use these, no pixels are added: the place is the middle.
  logic [23:0] on_board_q;
  logic [13:0] last_cell_q;
  logic [1:0]  divides_q;
  wire  [13:0] wrapped;

  life_modulo wrap (
    .clk_i, .start_i(divides_q[1]), .value_i(middle_q[22:6]), .size_i(board_i), .value_o(wrapped)
  );

  wire [23:0] glided;

  life_glide #(.LAG(LAG)) glide (
    .clk_i, .middle_i(middle_q), .target_i(pattern_middle_i), .board_i, .torus_i,
    .step_bits_i(step_bits_q), .middle_o(glided)
  );

  wire wanders = wanders_i && !(sees_near_edge_q && past_board_q);
  wire back    = past_board_q || (backwards_q && !sees_near_edge_q);

  wire sets      = commit_i[life_pkg::PHASE_SET];
  wire to_board  = steered_i && (commit_i[life_pkg::PHASE_ON_BOARD] ||
                                 (commit_i[life_pkg::PHASE_HOLD] && !torus_i));
  wire to_place  = (commit_i[life_pkg::PHASE_ORIGIN] && view_given_i) ||
                   commit_i[life_pkg::PHASE_PAN] || commit_i[life_pkg::PHASE_PIVOT] ||
                   commit_i[life_pkg::PHASE_UNPIVOT];

  logic [23:0] jump_q;  // where PHASE_SET and PHASE_HOME may put the middle
  logic [23:0] new_middle_q;
  logic        jumps_q, in_jump_q, in_holding_q, moves_q, takes_pattern_q, takes_home_q;

  always_ff @(posedge clk_i) begin
    divides_q   <= {divides_q[0], commit_i[life_pkg::PHASE_HOME]};
    last_cell_q <= 14'(board_i - 1'b1);
    on_board_q  <= torus_i ? 24'({wrapped, middle_q[5:0]}) :
                   before_board_q ? '0 : past_board_q ? 24'({last_cell_q, 6'd63}) : middle_q;

    if (phase_i[life_pkg::PHASE_SET]) begin
      jumps_q <= view_given_i || to_middle_i || framed_i;
      jump_q  <= view_given_i ? {{2{view_i[15]}}, view_i, 6'd0} :
                 to_middle_i ? board_middle : 24'({pattern_middle_i, 5'd0});
    end else begin
      jumps_q <= go_home_i || glides_i;
      jump_q  <= go_home_i ? 24'({home_q, 5'd0}) : glided;
    end

    in_jump_q    <= phase_i[life_pkg::PHASE_SET] || phase_i[life_pkg::PHASE_HOME];
    in_holding_q <= phase_i[life_pkg::PHASE_ON_BOARD] || phase_i[life_pkg::PHASE_HOLD];
    new_middle_q <= rst_i ? 24'(HALF * 64) : in_jump_q ? jump_q : in_holding_q ? on_board_q : place_q;
    moves_q      <= ((sets || commit_i[life_pkg::PHASE_HOME]) && jumps_q) || to_board || to_place ||
                    rst_i;
    if (moves_q) middle_q <= new_middle_q;

    takes_pattern_q <= sets && !rst_i;
    takes_home_q    <= (sets && framed_i) || (commit_i[life_pkg::PHASE_END] && new_board_i) || rst_i;
    if (takes_home_q) home_q <= takes_pattern_q ? pattern_middle_i : board_middle[19:5];

    if (sets && turns_i) backwards_q <= backwards_i;
    if (commit_i[life_pkg::PHASE_NEAR_EDGE]) sees_near_edge_q <= before_board_q;
    if (commit_i[life_pkg::PHASE_FAR_EDGE]) begin
      wander_q <= wanders ? {back, 1'b1} : '0;
      if (wanders) backwards_q <= back;
    end

    if (commit_i[life_pkg::PHASE_START]) start_o <= place_q[21:6];
    if (commit_i[life_pkg::PHASE_END]) end_o <= place_q[21:6];
    if (commit_i[life_pkg::PHASE_CORNER]) corner_o <= place_q[22:0];

    if (rst_i) {corner_o, backwards_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // A phase is long enough for the shifter and the adder, and the idle ones for the division.
    if (commit_i != '0) begin
      assert (place_q ==
          middle_q + ({{10{pixels_q[13]}}, pixels_q} << life_pkg::zoom_step_bits(zoom_i)));
    end
    if (to_board) assert (on_board_q[23:6] < 18'(board_i));
  end
`endif

endmodule
