// life_beam_axis: where on the board a pixel lies, in one direction, as the beam moves on.
//
// Timing: place_o follows restart_i or next_i by one clock, and the flags follow it by one more.

module life_beam_axis (
  input  wire         clk_i,
  input  wire  [22:0] corner_i,  // where pixel 0 lies, in 64ths of a cell
  input  wire  [10:0] step_i,    // one pixel, likewise
  input  wire  [14:0] board_i,   // cells
  input  wire         torus_i,
  input  wire         restart_i,
  input  wire         next_i,

  output logic [22:0] place_o,
  output wire  [1:0]  on_board_o  // its first cell; a later one, if the pixel covers several
);

  wire [16:0] first = place_o[22:6];

  // The pixel's cells after the first: 0, 1, 3, 7 or 15.
  wire [3:0] more = {step_i[10], step_i[10:9] != '0, step_i[10:8] != '0, step_i[10:7] != '0};

  logic [13:0] last_q;
  logic [3:0]  more_q;
  logic first_on_q, second_on_q, reaches_on_q;

  assign on_board_o = {second_on_q || reaches_on_q, first_on_q};

  always_ff @(posedge clk_i) begin
    if (next_i) place_o <= place_o + 23'(step_i);
    if (restart_i) place_o <= corner_i;

    {last_q, more_q} <= {14'(board_i - 1'b1), more};

    // Unsigned, so that a negative place counts as beyond the far edge.
    first_on_q  <= torus_i || life_pkg::is_below(18'(first), 18'(board_i));
    second_on_q <= more_q[0] && (torus_i || life_pkg::is_below(18'(first), 18'(last_q)));

    // The pixel starts before the board, but by no more than its later cells.
    reaches_on_q <= (first | 17'(more_q)) == '1 && (first[3:0] & more_q) != '0;
  end

endmodule
