// life_de10_controls: the two keys and four switches, as commands for the core.
//
// A command stops the show, so a switch is sent only when it moves.
// Reset: presses the user's reset and turns the show on. The switches and RULE are sent next, just
//        before the release, which lets the show go on in spite of them.

module life_de10_controls #(
  parameter integer RULE = life_pkg::CONWAY
) (
  input  wire                        clk_i,
  input  wire                        rst_i,
  input  wire  [1:0]                 keys_i,  // debounced; 1 is pressed
  input  wire  [3:0]                 switches_i,

  // From life_core.
  input  wire                        seeding_i,
  input  wire                        loading_i,
  input  wire                        loaded_i,  // a pulse
  input  wire                        playing_i,
  input  wire  [2:0]                 zoom_i,

  // To and from life_command_arbiter.
  input  wire  [life_regs::OP_LAST:1] turn_i,
  output logic [life_regs::OP_LAST:1] send_o,
  output logic [47:0]                argument_o
);

  logic [3:0] switches_q, moved_q, speed_q;
  logic [2:0] next_zoom_q;
  logic [1:0] keys_q, buttons_q;
  logic resetting_q, releases_q, was_seeding_q, resumes_q, stepping_q;

  wire paused       = switches_q[0];
  wire dead_edges   = switches_q[1];
  wire fast_forward = switches_q[3:2] == 2'd3;
  wire key_1_goes_down = keys_i[1] && !keys_q[1];
  wire reset_is_sent   = resetting_q && turn_i[life_regs::OP_RESET];

  always_ff @(posedge clk_i) begin
    {keys_q, switches_q, was_seeding_q} <= {keys_i, switches_i, seeding_i};
    moved_q     <= reset_is_sent ? '1 : switches_i ^ switches_q;
    releases_q  <= reset_is_sent;
    resetting_q <= rst_i || (resetting_q && !reset_is_sent);

    // A refused file may have paused the core. It plays on once the next board has begun.
    resumes_q <= !playing_i && ((seeding_i && !was_seeding_q) || loaded_i) && !rst_i;

    // A step would wait for the end of a load, and there pause the core whatever the switch says.
    stepping_q <= paused && keys_i[1] && (stepping_q || key_1_goes_down) && !loading_i && !rst_i;
    buttons_q  <= {stepping_q, keys_q[0]};

    // The zoom_in button would stop at 64. With one key, the zoom has to go round.
    next_zoom_q <= zoom_i + 1'b1;

    case (switches_q[3:2])
      2'd1:    speed_q <= life_pkg::SPEED_ONE - 4'd3;
      2'd2:    speed_q <= life_pkg::SPEED_ONE + 4'd4;
      default: speed_q <= life_pkg::SPEED_ONE;
    endcase
  end

  always_ff @(posedge clk_i) begin
    send_o <= '0;
    send_o[life_regs::OP_PAUSE]        <= moved_q[0] && paused;
    send_o[life_regs::OP_PLAY]         <= (moved_q[0] || resumes_q) && !paused;
    send_o[life_regs::OP_EDGES]        <= moved_q[1];
    send_o[life_regs::OP_SPEED]        <= moved_q[3:2] != '0;
    send_o[life_regs::OP_FAST_FORWARD] <= moved_q[3:2] != '0;
    send_o[life_regs::OP_ZOOM]         <= key_1_goes_down && !paused;
    send_o[life_regs::OP_BUTTONS]      <= buttons_q != {stepping_q, keys_q[0]};
    send_o[life_regs::OP_RESET]        <= rst_i || releases_q;
    send_o[life_regs::OP_RULE]         <= releases_q && RULE != life_pkg::CONWAY;
    send_o[life_regs::OP_SHOW]         <= rst_i;

    argument_o <= '0;
    argument_o[3:0] <= (turn_i[life_regs::OP_SPEED] ? speed_q : '0) |
                       (turn_i[life_regs::OP_ZOOM] ? 4'(next_zoom_q) : '0) |
                       {3'd0, reset_is_sent || turn_i[life_regs::OP_SHOW] ||
                              (turn_i[life_regs::OP_EDGES] && !dead_edges) ||
                              (turn_i[life_regs::OP_FAST_FORWARD] && fast_forward)};
    argument_o[life_regs::BUTTON_RESEED] <= turn_i[life_regs::OP_BUTTONS] && buttons_q[0];
    argument_o[life_regs::BUTTON_STEP]   <= turn_i[life_regs::OP_BUTTONS] && buttons_q[1];
    if (turn_i[life_regs::OP_RULE]) argument_o[17:0] <= RULE[17:0];
  end

endmodule
