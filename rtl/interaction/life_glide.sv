// life_glide: the view's middle in one direction, a sixteenth nearer to that of the live cells
// (docs/spec/interaction.md, "Following").
//
// Timing: middle_o follows the inputs by seven clocks.

module life_glide #(
  parameter integer LAG = 256  // the most pixels that it stays behind: a power of two
) (
  input  wire         clk_i,
  input  wire  [23:0] middle_i,  // in 64ths of a cell
  input  wire  [14:0] target_i,  // in half cells
  input  wire  [14:0] board_i,   // cells
  input  wire         torus_i,
  input  wire  [3:0]  step_bits_i,
  output logic [23:0] middle_o
);

  wire [23:0] target = 24'({target_i, 5'd0});
  wire [18:0] halves = 19'(board_i);  // half a board, in half cells

  logic [23:0] offset_q, near_q, eased_q, held_q, beyond_lag_q;
  logic [18:0] turn_q;  // a whole board towards the target, in half cells
  logic far_q, too_far_q;

  wire behind = offset_q[23];
  wire [23:0] sign = {24{eased_q[23]}};

  always_ff @(posedge clk_i) begin
    offset_q <= middle_i - target;

    // Inverting a negative offset makes one comparison do for both ways.
    far_q  <= torus_i && !life_pkg::is_below(offset_q[22:5] ^ {18{behind}}, halves[17:0]);
    turn_q <= behind ? halves << 1 : -(halves << 1);
    near_q <= {offset_q[23:5] + (far_q ? turn_q : '0), offset_q[4:0]};

    eased_q <= near_q - {{4{near_q[23]}}, near_q[23:4]};

    beyond_lag_q <= 24'(-LAG) << step_bits_i;
    too_far_q    <= ((eased_q ^ sign) & beyond_lag_q) != '0;
    held_q       <= too_far_q ? ~beyond_lag_q ^ sign : eased_q;

    middle_o <= target + held_q;
  end

endmodule
