// life_pacer: decides how many generations a frame runs, and deals them out as passes.
//
// Timing: work_o rises once the sums after plan_i.planned are done, and is right again three clocks
//         after launch_i.

module life_pacer #(
  parameter integer XL           = 0,
  parameter integer STAGES       = 16,
  parameter integer VBLANK_SLOTS = 6,
  parameter integer FRAME_RATE   = 60
) (
  input  wire                  clk_i,
  input  wire                  rst_i,
  input  wire                  frame_start_i,
  input  life_pkg::plan_t      plan_i,

  input  life_regs::settings_t settings_i,
  input  life_pkg::controls_t  controls_i,
  input  wire                  fixed_i,  // the rule is that of the fixed stages
  input  wire  [47:0]          generation_i,

  output logic [3:0]           speed_o,  // no more than the top speed
  output logic                 pause_o,

  output logic                 work_o,
  output logic [6:0]           generations_o,  // of the next pass
  input  wire                  launch_i
);

  localparam integer TAP_1 = life_pkg::tap_stages(STAGES, 1);
  localparam integer TAP_2 = life_pkg::tap_stages(STAGES, 2);
  localparam integer TAP_3 = life_pkg::tap_stages(STAGES, 3);

  // The code of the top speed, if the longest pass has `stages` generations.
  function automatic [3:0] top_speed(input integer stages);
    integer code, rest, passes;
    top_speed = life_pkg::SPEED_ONE;
    for (code = 7; code <= 12; code = code + 1) begin
      rest   = 2 ** (code - 6) % stages;
      passes = 2 ** (code - 6) / stages + rest / 16 + rest % 16 / 4 + rest % 4;
      if ((XL != 0 || passes <= VBLANK_SLOTS) && top_speed == code[3:0] - 4'd1) top_speed = code[3:0];
    end
  endfunction

  localparam [3:0] FIXED_TOP_SPEED = top_speed(STAGES);
  localparam [3:0] OTHER_TOP_SPEED = top_speed(1);

  // The generation is the last input to settle, a clock after the plan, and has the longest way to
  // go: the halves, the borrow, the test for zero, and the choice.
  localparam integer SETTLE_CLOCKS = 1 + 4;

  logic [5:0]  frames_q;  // played in an unbroken row
  logic [6:0]  at_speed_q;
  logic [24:0] gap_low_q, high_halves_q, gap_high_q;  // to the goal; the top bits are borrows
  logic [3:0]  top_speed_q;
  logic steps_q, gap_low_zero_q, gap_high_zero_q, arrived_q;
  wire settled, decide;

  life_delay #(.CLOCKS(SETTLE_CLOCKS)) settle (.clk_i, .value_i(plan_i.planned), .value_o(settled));

  always_ff @(posedge clk_i) begin
    top_speed_q <= fixed_i ? FIXED_TOP_SPEED : OTHER_TOP_SPEED;
    speed_o     <= controls_i.speed > top_speed_q ? top_speed_q : controls_i.speed;

    // Speed 2^-n steps when the low n bits of the frame count are about to wrap.
    steps_q      <= (~frames_q & 6'b111111 >> speed_o) == '0;
    at_speed_q <= speed_o < life_pkg::SPEED_ONE ? 7'(steps_q) : 7'((13'd1 << speed_o) >> 6);

    gap_low_q       <= {1'b0, controls_i.goal[23:0]} - {1'b0, generation_i[23:0]};
    high_halves_q   <= {1'b0, controls_i.goal[47:24]} - {1'b0, generation_i[47:24]};
    gap_high_q      <= high_halves_q - 25'(gap_low_q[24]);
    gap_low_zero_q  <= gap_low_q[23:0] == '0;
    gap_high_zero_q <= gap_high_q[23:0] == '0;
    arrived_q       <= gap_high_q[24] || (gap_high_zero_q && gap_low_zero_q);
  end

  wire stepping   = !plan_i.still && controls_i.mode == life_pkg::MODE_STEP;
  wire playing    = !plan_i.still && controls_i.mode == life_pkg::MODE_PLAYING && !settings_i.hold;
  wire running_to = !plan_i.still && controls_i.mode == life_pkg::MODE_RUNNING_TO;

  // All ones is more than a frame has slots for.
  logic [23:0] wanted_q, budget_q;
  logic unlimited_q, to_goal_q, at_pace_q, decided_q, launched_q;
  wire [12:0] due;
  wire        new_row;

  // The XL core's passes may wait for the memory, so what a frame leaves undone is kept.
  generate
    if (XL != 0) begin : g_backlog
      life_backlog #(.FRAME_RATE(FRAME_RATE)) backlog (
        .clk_i, .rst_i, .start_i(settled), .speed_i(speed_o), .rate_i(settings_i.rate),
        .at_speed_i(at_speed_q), .left_i(budget_q), .new_row_o(new_row), .valid_o(decide),
        .backlog_o(due), .decided_i(decided_q), .plays_i(at_pace_q)
      );
    end else begin : g_no_backlog
      wire unused = rst_i;

      assign {decide, new_row, due} = {settled, 14'(at_speed_q)};
    end
  endgenerate

  wire step_is_over = XL != 0 ? frame_start_i && launched_q : decided_q;

  always_ff @(posedge clk_i) begin
    unlimited_q <= (playing && settings_i.fast_forward) ||
                   (running_to && !gap_high_q[24] && !gap_high_zero_q);
    to_goal_q   <= running_to && !gap_high_q[24];
    at_pace_q   <= playing && !settings_i.fast_forward;
    wanted_q    <= {24{unlimited_q}} | (to_goal_q ? gap_low_q[23:0] : '0) |
                   (at_pace_q ? 24'(due) : '0) | 24'(stepping);

    decided_q <= decide;
    pause_o   <= (stepping && step_is_over) || (decided_q && running_to && arrived_q);

    if (launch_i) budget_q <= budget_q - 24'(generations_o);
    if (new_row) frames_q <= '0;
    if (decided_q) begin
      budget_q <= wanted_q;
      frames_q <= at_pace_q ? frames_q + 1'b1 : '0;
    end
    if (launch_i) launched_q <= 1'b1;
    if (frame_start_i) launched_q <= 1'b0;
    if (frame_start_i && XL == 0) budget_q <= '0;
  end

  // No tap is above 64, so a budget of 128 or more suits them all.
  logic       plenty_q;
  logic [3:0] fits_q;

  wire [6:0] few  = budget_q[6:0];
  wire [3:0] fits = plenty_q ? '1 : fits_q;

  always_ff @(posedge clk_i) begin
    plenty_q <= budget_q[23:7] != '0;
    fits_q   <= {few >= 7'(TAP_3), few >= 7'(TAP_2), few >= 7'(TAP_1), few != '0};
    work_o   <= fits[0];

    if (!fixed_i || !fits[1]) generations_o <= 7'd1;
    else generations_o <= fits[3] ? 7'(TAP_3) : fits[2] ? 7'(TAP_2) : 7'(TAP_1);
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // The sums have settled by the time that they are used.
    if (decided_q && running_to) begin
      assert (arrived_q == (generation_i >= controls_i.goal));
      assert ((wanted_q == '0) == arrived_q);
    end
    if (decided_q) assert (speed_o <= (fixed_i ? FIXED_TOP_SPEED : OTHER_TOP_SPEED));
    if (launch_i) assert (!plan_i.still && budget_q >= 24'(generations_o));
  end
`endif

endmodule
