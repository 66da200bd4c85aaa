// life_controls: keeps commands waiting until a boundary, and holds the settings in use.
//
// Timing: apply_i takes in every command that came two or more clocks before it. The settings
//         change just after it, and the requests are then high for one clock.
`default_nettype none

module life_controls (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         command_valid_i,
  input  wire  [7:0]  command_i,
  input  wire  [47:0] argument_i,

  input  wire         apply_i,
  input  wire         pause_i,  // a step or a run to a generation is over

  // With apply_i: how a load has ended.
  input  wire         load_ended_i,
  input  wire         load_spoiled_i,
  input  wire         file_rule_valid_i,
  input  wire  [8:0]  file_birth_i,
  input  wire  [8:0]  file_survival_i,
  input  wire         file_edges_valid_i,
  input  wire         file_torus_i,

  output logic        clear_o,
  output logic        reseed_o,
  output logic        save_o,
  output logic        new_rule_o,

  output logic [1:0]  mode_o,
  output logic [47:0] goal_o,
  output logic [3:0]  speed_o,
  output logic        fast_forward_o,
  output logic [31:0] seed_o,
  output logic [8:0]  density_o,
  output logic [8:0]  birth_o,
  output logic [8:0]  survival_o,
  output logic        torus_o,
  output logic [15:0] view_x_o,
  output logic [15:0] view_y_o,
  output logic        plain_o,
  output logic        reset_held_o
);

  logic [life_pkg::OP_LAST:1] given_q;  // one bit for each code
  logic [47:0]                argument_q;
  logic                       any_given_q;

  integer op;
  always_ff @(posedge clk_i) begin
    given_q     <= '0;
    any_given_q <= command_valid_i;
    argument_q  <= argument_i;
    if (command_valid_i) begin
      for (op = 1; op <= life_pkg::OP_LAST; op = op + 1) given_q[op] <= command_i == 8'(op);
    end
  end

  // The latest value of every setting. Files and the core itself also change mode, rule and edges,
  // so those three carry a flag that says whether a command is waiting.
  logic [1:0]  mode_q;
  logic [47:0] goal_q;
  logic [31:0] seed_q;
  logic [17:0] rule_q;
  logic [15:0] view_x_q, view_y_q;
  logic [8:0]  density_q;
  logic [3:0]  speed_q;
  logic fast_forward_q, torus_q, plain_q, reset_held_q;
  logic mode_waits_q, rule_waits_q, edges_wait_q, save_waits_q;
  logic clear_waits_q, reseed_waits_q, restart_waits_q;

  wire restart = given_q[life_pkg::OP_RESET] && argument_q[0];
  wire play    = given_q[life_pkg::OP_PLAY] || restart;

  always_ff @(posedge clk_i) begin
    if (apply_i) begin
      {mode_waits_q, rule_waits_q, edges_wait_q, save_waits_q} <= '0;
      {clear_waits_q, reseed_waits_q, restart_waits_q} <= '0;
    end

    if (any_given_q) begin
      if (given_q[life_pkg::OP_PAUSE]) {mode_waits_q, mode_q} <= {1'b1, life_pkg::MODE_PAUSED};
      if (play) {mode_waits_q, mode_q} <= {1'b1, life_pkg::MODE_PLAYING};
      if (given_q[life_pkg::OP_STEP]) {mode_waits_q, mode_q} <= {1'b1, life_pkg::MODE_STEP};
      if (given_q[life_pkg::OP_RUN_TO]) begin
        {mode_waits_q, mode_q} <= {1'b1, life_pkg::MODE_RUNNING_TO};
        goal_q <= argument_q;
      end

      if (given_q[life_pkg::OP_CLEAR] || given_q[life_pkg::OP_RESEED] || restart) begin
        clear_waits_q   <= given_q[life_pkg::OP_CLEAR];
        reseed_waits_q  <= given_q[life_pkg::OP_RESEED];
        restart_waits_q <= restart;
      end

      if (given_q[life_pkg::OP_SPEED]) speed_q <= argument_q[3:0];
      if (given_q[life_pkg::OP_FAST_FORWARD]) fast_forward_q <= argument_q[0];
      if (given_q[life_pkg::OP_SEED]) seed_q <= argument_q[31:0];
      if (given_q[life_pkg::OP_DENSITY]) density_q <= argument_q[8:0];
      if (given_q[life_pkg::OP_RULE]) {rule_waits_q, rule_q} <= {1'b1, argument_q[17:0]};
      if (given_q[life_pkg::OP_EDGES]) {edges_wait_q, torus_q} <= {1'b1, argument_q[0]};
      if (given_q[life_pkg::OP_VIEW_X]) view_x_q <= argument_q[15:0];
      if (given_q[life_pkg::OP_VIEW_Y]) view_y_q <= argument_q[15:0];
      if (given_q[life_pkg::OP_PLAIN]) plain_q <= argument_q[0];
      if (given_q[life_pkg::OP_SAVE]) save_waits_q <= 1'b1;
      if (given_q[life_pkg::OP_RESET]) reset_held_q <= argument_q[0];
      if (restart) {fast_forward_q, view_x_q, view_y_q} <= '0;
    end

    // Power-on is a set of waiting commands, which frame 0 carries out.
    if (rst_i) begin
      {mode_waits_q, mode_q}  <= {1'b1, life_pkg::MODE_PAUSED};
      {rule_waits_q, rule_q}  <= {1'b1, life_pkg::CONWAY_SURVIVAL, life_pkg::CONWAY_BIRTH};
      {edges_wait_q, torus_q} <= 2'b11;
      {clear_waits_q, reseed_waits_q, restart_waits_q, save_waits_q} <= 4'b1000;
      {fast_forward_q, view_x_q, view_y_q, plain_q, reset_held_q} <= '0;
      speed_q   <= life_pkg::SPEED_ONE;
      seed_q    <= 32'd1;
      density_q <= 9'd128;
    end
  end

  always_ff @(posedge clk_i) begin
    {clear_o, reseed_o, save_o, new_rule_o} <= '0;
    if (pause_i) mode_o <= life_pkg::MODE_PAUSED;

    if (apply_i) begin
      clear_o    <= clear_waits_q;
      reseed_o   <= reseed_waits_q || (restart_waits_q && !load_ended_i);
      save_o     <= save_waits_q;
      new_rule_o <= rule_waits_q || file_rule_valid_i;

      if (load_spoiled_i) mode_o <= life_pkg::MODE_PAUSED;
      else if (mode_waits_q) mode_o <= mode_q;

      if (rule_waits_q) {survival_o, birth_o} <= rule_q;
      else if (file_rule_valid_i) {survival_o, birth_o} <= {file_survival_i, file_birth_i};

      if (edges_wait_q) torus_o <= torus_q;
      else if (file_edges_valid_i) torus_o <= file_torus_i;

      goal_o         <= goal_q;
      speed_o        <= speed_q;
      fast_forward_o <= fast_forward_q;
      seed_o         <= seed_q;
      density_o      <= density_q;
      view_x_o       <= view_x_q;
      view_y_o       <= view_y_q;
      plain_o        <= plain_q;
      reset_held_o   <= reset_held_q;
    end
  end

endmodule

`default_nettype wire
