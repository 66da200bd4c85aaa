// life_extent: the box round the live cells that life_run_packer packs.
//
// Timing: spans come at least two clocks apart, and the box follows the last by three.

module life_extent #(
  parameter integer LANES = 200
) (
  input  wire               clk_i,
  input  wire               clear_i,
  input  wire  [14:0]       board_width_i,

  // The part of a run that lies in one word.
  input  wire               valid_i,
  input  wire               alive_i,
  input  wire  [9:0]        first_lane_i,
  input  wire  [9:0]        end_lane_i,  // one past its last
  input  wire               ends_word_i,

  output logic              empty_o,
  output life_bus::extent_t extent_o
);

  logic [14:0] column_q, last_column_q;  // where this word starts, and where a row's last does
  logic [13:0] before_q, row_q, span_left_q, span_right_q, span_row_q;
  logic [1:0]  live_q;
  logic ends_row_q, further_left_q, further_right_q;

  always_ff @(posedge clk_i) begin
    last_column_q <= board_width_i - 15'(LANES);
    ends_row_q    <= column_q == last_column_q;
    before_q      <= column_q[13:0] - 1'b1;

    if (valid_i) begin
      span_left_q  <= column_q[13:0] + 14'(first_lane_i);
      span_right_q <= before_q + 14'(end_lane_i);
      span_row_q   <= row_q;
    end
    if (valid_i && ends_word_i) begin
      column_q <= ends_row_q ? '0 : column_q + 15'(LANES);
      row_q    <= row_q + 14'(ends_row_q);
    end

    live_q          <= {live_q[0], valid_i && alive_i && first_lane_i != end_lane_i};
    further_left_q  <= span_left_q < extent_o.left;
    further_right_q <= span_right_q > extent_o.right;

    if (live_q[1]) begin
      if (empty_o || further_left_q) extent_o.left <= span_left_q;
      if (empty_o || further_right_q) extent_o.right <= span_right_q;
      if (empty_o) extent_o.top <= span_row_q;
      {empty_o, extent_o.bottom} <= {1'b0, span_row_q};
    end

    if (clear_i) {empty_o, column_q, row_q} <= {1'b1, 29'd0};
  end

endmodule
