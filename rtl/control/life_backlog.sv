// life_backlog: the generations that a frame of the XL core is due to run, with those that the
// frame before left undone (docs/spec/xl-core.md, "Passes").
//
// Timing: the inputs hold still from four clocks before start_i. backlog_o is right from valid_o on.

module life_backlog #(
  parameter integer FRAME_RATE = 60
) (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire         start_i,
  input  wire  [3:0]  speed_i,
  input  wire  [15:0] rate_i,
  input  wire  [6:0]  at_speed_i,  // this frame's generations, if it has no rate
  input  wire  [23:0] left_i,      // undone by the frame before

  output logic        new_row_o,   // the frame before did not play, or not at this pace
  output logic        valid_o,
  output logic [12:0] backlog_o,

  input  wire         decided_i,
  input  wire         plays_i
);

  logic [19:0] pace_before_q;
  logic [17:0] parts_q;  // of a generation; FRAME_RATE of them make one
  logic [11:0] carried_q;
  logic [11:0] due_q;
  logic [5:0]  spare_parts_q;
  logic played_q, too_much_left_q, has_rate_q, is_due_q;

  wire [11:0] at_rate;
  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0] spare_parts;
  /* verilator lint_on UNUSEDSIGNAL */
  wire        divided;

  life_divider #(.DIVISOR(FRAME_RATE), .STEPS(12)) divider (
    .clk_i, .dividend_i(parts_q), .tag_i(start_i), .quotient_o(at_rate),
    .remainder_o(spare_parts), .tag_o(divided)
  );

  always_ff @(posedge clk_i) begin
    new_row_o       <= !decided_i && (!played_q || {speed_i, rate_i} != pace_before_q);
    has_rate_q      <= rate_i != '0;
    too_much_left_q <= left_i[23:12] != '0;

    parts_q     <= 18'(rate_i) + 18'(spare_parts_q);
    due_q       <= has_rate_q ? at_rate : 12'(at_speed_i);
    carried_q   <= new_row_o ? '0 : too_much_left_q ? '1 : left_i[11:0];
    backlog_o      <= 13'(carried_q) + 13'(due_q);

    {valid_o, is_due_q} <= {is_due_q, divided};

    if (new_row_o) spare_parts_q <= '0;
    if (decided_i) begin
      {played_q, pace_before_q} <= {plays_i, speed_i, rate_i};
      spare_parts_q <= spare_parts[5:0];
    end
    if (rst_i) played_q <= 1'b0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (divided) assert (32'(at_rate) * FRAME_RATE + 32'(spare_parts) == 32'(parts_q));
    if (valid_o && new_row_o) assert (backlog_o == 13'(due_q));
  end
`endif

endmodule
