// life_controls: the settings of the game itself, and what is asked of the board.
//
// Timing: commands take effect with apply_i, buttons with act_i. The requests hold until the next
//         apply_i.
`default_nettype none

module life_controls (
  input  wire                          clk_i,
  input  wire                          rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire  [life_pkg::OP_LAST:1]   given_i,
  input  wire  [life_pkg::BUTTONS-1:0] acts_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  wire                          restart_given_i,
  input  wire  [47:0]                  argument_i,
  input  wire                          apply_i,
  input  wire                          act_i,

  // Pulses.
  input  wire                          pause_i,  // a step or a run to a generation is over
  input  wire                          clear_i,
  input  wire                          next_soup_i,
  input  wire                          soup_starts_i,

  // With apply_i.
  input  wire  [3:0]                   shown_speed_i,
  input  wire                          load_ended_i,
  input  wire                          load_spoiled_i,
  input  wire                          load_succeeded_i,
  input  wire                          loaded_blank_i,  // a file with no live cell, to draw on
  input  wire                          file_is_text_i,
  input  wire  [1:0]                   file_edges_i,

  output logic                         clear_o,
  output logic                         reseed_o,
  output logic                         restart_o,  // reseed_o is a reset's
  output wire                          save_o,

  output wire  [1:0]                   mode_o,
  output wire  [47:0]                  goal_o,
  output wire  [3:0]                   speed_o,
  output wire  [15:0]                  rate_o,
  output wire                          fast_forward_o,
  output wire  [31:0]                  seed_o,
  output wire  [8:0]                   density_o,
  output logic [1:0]                   edges_o,
  output wire                          reset_held_o
);

  localparam [3:0] TOP_SPEED = 4'd12;

  // ---- The board

  logic clear_waits_q, reseed_waits_q, restart_waits_q;

  always_ff @(posedge clk_i) begin
    if (apply_i) begin
      {clear_waits_q, reseed_waits_q, restart_waits_q} <= '0;
      clear_o   <= clear_waits_q;
      reseed_o  <= reseed_waits_q || (restart_waits_q && !load_ended_i);
      restart_o <= restart_waits_q && !load_ended_i;
    end
    if (clear_i || next_soup_i) {clear_o, reseed_o} <= {clear_i, next_soup_i};

    if (given_i[life_pkg::OP_CLEAR] || given_i[life_pkg::OP_RESEED] || restart_given_i) begin
      clear_waits_q   <= given_i[life_pkg::OP_CLEAR];
      reseed_waits_q  <= given_i[life_pkg::OP_RESEED];
      restart_waits_q <= restart_given_i;
    end
    if (rst_i) {clear_waits_q, reseed_waits_q, restart_waits_q} <= 3'b100;
  end

  life_request save (.clk_i, .rst_i, .given_i(given_i[life_pkg::OP_SAVE]), .apply_i, .asked_o(save_o));

  logic [31:0] next_seed_q;

  always_ff @(posedge clk_i) next_seed_q <= {seed_o[31:24], seed_o[23:0] + 24'd1};

  life_setting #(.WIDTH(32), .INITIAL(32'd1)) seed (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_SEED]), .argument_i(argument_i[31:0]), .apply_i,
    .change_i(next_soup_i), .changed_i(next_seed_q), .value_o(seed_o)
  );
  life_setting #(.WIDTH(9), .INITIAL(9'd128)) density (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_DENSITY]), .argument_i(argument_i[8:0]), .apply_i,
    .change_i(1'b0), .changed_i(9'd0), .value_o(density_o)
  );
  // A text file brings its own edges. A soup or a .MEM goes back to the user's choice.
  wire [1:0] chosen_edges;
  wire [1:0] next_edges = edges_o == life_pkg::EDGES_OPEN ? life_pkg::EDGES_TORUS :
                          edges_o == life_pkg::EDGES_TORUS ? life_pkg::EDGES_DEAD :
                          life_pkg::EDGES_OPEN;
  wire       edges_button = act_i && acts_i[life_pkg::BUTTON_EDGES];
  wire       edges_commanded;

  logic applied_q, returns_q;

  life_setting #(.WIDTH(2), .INITIAL(life_pkg::EDGES_TORUS)) edges (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_EDGES]),
    .argument_i(argument_i[1] ? life_pkg::EDGES_OPEN : argument_i[1:0]), .apply_i,
    .change_i(edges_button), .changed_i(next_edges), .value_o(chosen_edges)
  );

  life_request edges_command (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_EDGES]), .apply_i, .asked_o(edges_commanded)
  );

  always_ff @(posedge clk_i) begin
    applied_q <= apply_i;
    returns_q <= (applied_q && edges_commanded) || edges_button || soup_starts_i || rst_i;

    if (apply_i && load_succeeded_i) edges_o <= file_is_text_i ? file_edges_i : chosen_edges;
    if (returns_q) edges_o <= chosen_edges;
  end
  life_setting user_reset (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_RESET]), .argument_i(argument_i[0]), .apply_i,
    .change_i(1'b0), .changed_i(1'b0), .value_o(reset_held_o)
  );

  // ---- Time

  logic [3:0] faster_q, slower_q;
  logic       spoiled_q;

  always_ff @(posedge clk_i) begin
    spoiled_q <= apply_i && load_spoiled_i;
    if (apply_i) begin
      faster_q <= shown_speed_i == TOP_SPEED ? TOP_SPEED : shown_speed_i + 1'b1;
      slower_q <= shown_speed_i == '0 ? '0 : shown_speed_i - 1'b1;
    end
  end

  wire play   = given_i[life_pkg::OP_PLAY] || restart_given_i;
  wire step   = given_i[life_pkg::OP_STEP];
  wire run_to = given_i[life_pkg::OP_RUN_TO];
  wire faster = acts_i[life_pkg::BUTTON_FASTER];

  wire [1:0] given_mode = play ? life_pkg::MODE_PLAYING : step ? life_pkg::MODE_STEP :
                          run_to ? life_pkg::MODE_RUNNING_TO : life_pkg::MODE_PAUSED;
  wire [1:0] button_mode = acts_i[life_pkg::BUTTON_STEP] ? life_pkg::MODE_STEP :
                           mode_o == life_pkg::MODE_PAUSED ? life_pkg::MODE_PLAYING :
                           life_pkg::MODE_PAUSED;
  wire mode_button  = acts_i[life_pkg::BUTTON_STEP] || acts_i[life_pkg::BUTTON_PLAY];
  wire speed_button = act_i && (faster || acts_i[life_pkg::BUTTON_SLOWER]);

  life_setting #(.WIDTH(2), .INITIAL(life_pkg::MODE_PAUSED)) mode (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_PAUSE] || play || step || run_to),
    .argument_i(given_mode), .apply_i,
    .change_i(pause_i || spoiled_q || (apply_i && loaded_blank_i) || (act_i && mode_button)),
    .changed_i(act_i ? button_mode : life_pkg::MODE_PAUSED), .value_o(mode_o)
  );
  life_setting #(.WIDTH(48)) goal (
    .clk_i, .rst_i, .given_i(run_to), .argument_i, .apply_i,
    .change_i(1'b0), .changed_i(48'd0), .value_o(goal_o)
  );
  life_setting #(.WIDTH(4), .INITIAL(life_pkg::SPEED_ONE)) speed (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_SPEED]), .argument_i(argument_i[3:0]), .apply_i,
    .change_i(speed_button), .changed_i(faster ? faster_q : slower_q), .value_o(speed_o)
  );
  life_setting #(.WIDTH(16)) rate (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_SPEED] || given_i[life_pkg::OP_RATE]),
    .argument_i(given_i[life_pkg::OP_RATE] ? argument_i[15:0] : 16'd0), .apply_i,
    .change_i(speed_button), .changed_i(16'd0), .value_o(rate_o)
  );
  life_setting fast_forward (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_FAST_FORWARD] || restart_given_i),
    .argument_i(argument_i[0] && !restart_given_i), .apply_i,
    .change_i(act_i && acts_i[life_pkg::BUTTON_FAST_FORWARD]), .changed_i(!fast_forward_o),
    .value_o(fast_forward_o)
  );

endmodule

`default_nettype wire
