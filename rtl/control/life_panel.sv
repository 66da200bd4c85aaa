// life_panel: turns a board's switches and buttons into life_core's commands.
//
// It goes round all the commands, one a clock. A setting is sent on every round, so it needs no
// flag. A button, or a setting that a file may also change, is sent once after its pulse.
// Reset: presses the user's reset, so the core starts on a running soup.
`default_nettype none

module life_panel (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire  [3:0]  speed_i,
  input  wire         fast_forward_i,
  input  wire  [8:0]  density_i,
  input  wire  [15:0] view_x_i,
  input  wire  [15:0] view_y_i,
  input  wire         reset_i,

  // Pulses. A value is read up to 16 clocks after its pulse.
  input  wire         set_mode_i,
  input  wire         paused_i,
  input  wire         set_rule_i,
  input  wire  [17:0] rule_i,  // {survival, birth}
  input  wire         set_edges_i,
  input  wire         torus_i,
  input  wire         step_i,
  input  wire         clear_i,
  input  wire         reseed_i,
  input  wire         save_i,

  output logic        command_valid_o,
  output logic [7:0]  command_o,
  output logic [47:0] argument_o
);

  localparam integer SEED = 0, DENSITY = 1, SPEED = 2, PRESS = 3, RELEASE = 4, FAST_FORWARD = 5;
  localparam integer VIEW_X = 6, VIEW_Y = 7, MODE = 8, RULE = 9, EDGES = 10, BOARD = 11, SAVE = 12;
  localparam integer TURNS = 13;

  // The seed never stands still, so each soup is a new one.
  logic [31:0] seed_q;

  always_ff @(posedge clk_i) begin
    seed_q <= {seed_q[30:0], seed_q[31] ^ seed_q[21] ^ seed_q[1] ^ seed_q[0]};
    if (rst_i) seed_q <= 32'd1;
  end

  logic [TURNS-1:0] turn_q;  // one bit is set
  logic press_q, mode_q, rule_q, edges_q, board_q, save_q;
  logic was_reset_q, stepping_q, clearing_q;

  always_ff @(posedge clk_i) begin
    turn_q      <= {turn_q[TURNS-2:0], turn_q[TURNS-1]};
    was_reset_q <= reset_i;

    press_q <= (press_q && !turn_q[PRESS]) || (reset_i && !was_reset_q);
    mode_q  <= (mode_q && !turn_q[MODE]) || set_mode_i || step_i;
    rule_q  <= (rule_q && !turn_q[RULE]) || set_rule_i;
    edges_q <= (edges_q && !turn_q[EDGES]) || set_edges_i;
    board_q <= (board_q && !turn_q[BOARD]) || clear_i || reseed_i;
    save_q  <= (save_q && !turn_q[SAVE]) || save_i;
    if (set_mode_i || step_i) stepping_q <= step_i;
    if (clear_i || reseed_i) clearing_q <= clear_i;

    if (rst_i) begin
      turn_q <= TURNS'(1);
      {press_q, mode_q, rule_q, edges_q, board_q, save_q} <= 6'b100000;
    end
  end

  function automatic [7:0] code(input turn, input integer op);
    code = 8'(turn ? op : 0);
  endfunction

  always_ff @(posedge clk_i) begin
    command_valid_o <= !rst_i && !(
        (turn_q[PRESS] && !press_q) || (turn_q[RELEASE] && was_reset_q) ||
        (turn_q[MODE] && !mode_q) || (turn_q[RULE] && !rule_q) || (turn_q[EDGES] && !edges_q) ||
        (turn_q[BOARD] && !board_q) || (turn_q[SAVE] && !save_q));

    command_o <=
        code(turn_q[SEED], life_pkg::OP_SEED) |
        code(turn_q[DENSITY], life_pkg::OP_DENSITY) |
        code(turn_q[SPEED], life_pkg::OP_SPEED) |
        code(turn_q[PRESS] || turn_q[RELEASE], life_pkg::OP_RESET) |
        code(turn_q[FAST_FORWARD], life_pkg::OP_FAST_FORWARD) |
        code(turn_q[VIEW_X], life_pkg::OP_VIEW_X) |
        code(turn_q[VIEW_Y], life_pkg::OP_VIEW_Y) |
        code(turn_q[MODE] && stepping_q, life_pkg::OP_STEP) |
        code(turn_q[MODE] && !stepping_q && paused_i, life_pkg::OP_PAUSE) |
        code(turn_q[MODE] && !stepping_q && !paused_i, life_pkg::OP_PLAY) |
        code(turn_q[RULE], life_pkg::OP_RULE) |
        code(turn_q[EDGES], life_pkg::OP_EDGES) |
        code(turn_q[BOARD] && clearing_q, life_pkg::OP_CLEAR) |
        code(turn_q[BOARD] && !clearing_q, life_pkg::OP_RESEED) |
        code(turn_q[SAVE], life_pkg::OP_SAVE);

    argument_o <=
        (turn_q[SEED] ? 48'(seed_q) : '0) |
        (turn_q[DENSITY] ? 48'(density_i) : '0) |
        (turn_q[SPEED] ? 48'(speed_i) : '0) |
        (turn_q[VIEW_X] ? 48'(view_x_i) : '0) |
        (turn_q[VIEW_Y] ? 48'(view_y_i) : '0) |
        (turn_q[RULE] ? 48'(rule_i) : '0) |
        {47'd0, turn_q[PRESS] || (turn_q[FAST_FORWARD] && fast_forward_i) ||
                (turn_q[EDGES] && torus_i)};
  end

endmodule

`default_nettype wire
