// life_de10_nano: the stand-alone design, less the PLL and the pin cells.
//
// docs/de10-nano.md says what the keys, switches, LEDs and the UART do.
`default_nettype none

module life_de10_nano #(
  parameter integer WIDTH    = 2200,
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,
  parameter integer STAGES   = 16,
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
  parameter integer CLOCK_HZ = 148_500_000,
  parameter integer UART_QUEUE_BITS = 11  // 2048 bytes are 175 ms, or ten frames
) (
  input  wire         clk_i,

  // Every other input may change at any time.
  input  wire         pll_locked_i,
  input  wire  [1:0]  key_n_i,
  input  wire  [3:0]  switch_i,
  output wire  [7:0]  led_o,

  input  wire         uart_rx_i,
  output wire         uart_tx_o,

  input  wire         hdmi_int_n_i,
  input  wire         scl_i,
  input  wire         sda_i,
  output wire         scl_low_o,  // open drain: 1 pulls the line low
  output wire         sda_low_o,

  output logic [23:0] hdmi_d_o,  // {red, green, blue}
  output logic        hdmi_hs_o,
  output logic        hdmi_vs_o,
  output logic        hdmi_de_o
);

  localparam integer BIT_CLOCKS = (CLOCK_HZ + 57_600) / 115_200;
  localparam [1:0] ACTIVITY_SEEDING = 2'd1;

  wire rst, millisecond, hdmi_ready;

  life_power_on power_on (.clk_i, .locked_i(pll_locked_i), .rst_o(rst));
  life_ticker #(.PERIOD(CLOCK_HZ / 1000)) ticker (.clk_i, .restart_i(rst), .tick_o(millisecond));

  life_hdmi_setup #(.CLOCK_HZ(CLOCK_HZ)) hdmi_setup (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond), .interrupt_n_i(hdmi_int_n_i),
    .ready_o(hdmi_ready), .scl_i, .sda_i, .scl_low_o, .sda_low_o
  );

  // ---- Files

  wire received, broken, load_valid, load_ready, load_end, load_ended;
  wire [1:0] activity, mode;
  wire [2:0] fault, outcome;
  wire [7:0] received_byte, load_byte;

  wire loading = activity == life_pkg::ACTIVITY_LOADING;
  wire seeding = activity == ACTIVITY_SEEDING;

  life_uart_receiver #(.BIT_CLOCKS(BIT_CLOCKS)) receiver (
    .clk_i, .rst_i(rst), .line_i(uart_rx_i),
    .valid_o(received), .byte_o(received_byte), .broken_o(broken)
  );

  life_uart_file #(.QUEUE_BITS(UART_QUEUE_BITS)) files (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond),
    .received_i(received), .byte_i(received_byte), .broken_i(broken),
    .load_valid_o(load_valid), .load_ready_i(load_ready), .load_byte_o(load_byte),
    .load_end_o(load_end), .loading_i(loading), .fault_i(fault),
    .ended_o(load_ended), .outcome_o(outcome)
  );

  life_uart_reply #(.BIT_CLOCKS(BIT_CLOCKS)) reply (
    .clk_i, .rst_i(rst), .start_i(load_ended), .outcome_i(outcome), .line_o(uart_tx_o)
  );

  // ---- Keys, switches and LEDs

  wire [1:0] key_n, speed_switches;
  wire       paused, dead_edges;

  life_debouncer #(.WIDTH(6)) debouncer (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond),
    .contacts_i({key_n_i, switch_i}), .levels_o({key_n, speed_switches, dead_edges, paused})
  );

  logic [1:0] key_n_q;
  logic [3:0] speed_q;
  logic [6:0] leds_q;
  logic was_paused_q, was_dead_q, was_rst_q, was_seeding_q;
  logic reseed_q, step_q, set_mode_q, set_edges_q;

  always_ff @(posedge clk_i) begin
    {key_n_q, was_paused_q, was_dead_q, was_rst_q} <= {key_n, paused, dead_edges, rst};
    was_seeding_q <= seeding;

    reseed_q    <= key_n_q[0] && !key_n[0];
    step_q      <= key_n_q[1] && !key_n[1] && paused;
    set_edges_q <= dead_edges != was_dead_q || was_rst_q;

    // A refused file may have paused the core, and dropped any mode that was waiting. So the
    // switch is sent again once the next board has begun.
    set_mode_q <= paused != was_paused_q || was_rst_q || (seeding && !was_seeding_q) ||
                  (load_ended && fault == life_pkg::FAULT_NONE);

    case (speed_switches)
      2'd1:    speed_q <= life_pkg::SPEED_ONE - 4'd3;
      2'd2:    speed_q <= life_pkg::SPEED_ONE + 4'd4;
      default: speed_q <= life_pkg::SPEED_ONE;
    endcase

    leds_q <= {
      outcome, outcome != life_pkg::FAULT_NONE, mode == life_pkg::MODE_PAUSED, loading, hdmi_ready
    };
  end

  assign led_o = {leds_q, pll_locked_i};

  wire        command_valid;
  wire [7:0]  command;
  wire [47:0] argument;

  life_panel panel (
    .clk_i, .rst_i(rst), .speed_i(speed_q), .fast_forward_i(speed_switches == 2'd3),
    .density_i(9'd128), .reset_i(1'b0),
    .view_x_i(16'(WIDTH / 2 - H_ACTIVE / 2)), .view_y_i(16'(HEIGHT / 2 - V_ACTIVE / 2)),
    .set_mode_i(set_mode_q), .paused_i(paused), .set_rule_i(1'b0), .rule_i(18'd0),
    .set_edges_i(set_edges_q), .torus_i(!dead_edges),
    .step_i(step_q), .clear_i(1'b0), .reseed_i(reseed_q), .save_i(1'b0),
    .command_valid_o(command_valid), .command_o(command), .argument_o(argument)
  );

  // ---- The core

  wire [7:0]  red, green, blue;
  wire        hsync, vsync, de;
  wire        unused_save_valid, unused_save_cell, unused_fast_forward, unused_torus;
  wire        unused_stepping;
  wire [3:0]  unused_speed;
  wire [8:0]  unused_birth, unused_survival;
  wire [28:0] unused_population;
  wire [47:0] unused_generation;

  life_core #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES),
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE)
  ) core (
    .clk_i, .rst_i(rst),
    .command_valid_i(command_valid), .command_i(command), .argument_i(argument),
    .load_valid_i(load_valid), .load_ready_o(load_ready), .load_byte_i(load_byte),
    .load_end_i(load_end), .load_kind_i(life_pkg::KIND_TEXT),
    .save_valid_o(unused_save_valid), .save_ready_i(1'b1), .save_cell_o(unused_save_cell),
    .red_o(red), .green_o(green), .blue_o(blue), .hsync_o(hsync), .vsync_o(vsync), .de_o(de),
    .activity_o(activity), .mode_o(mode), .speed_o(unused_speed),
    .fast_forward_o(unused_fast_forward), .birth_o(unused_birth), .survival_o(unused_survival),
    .torus_o(unused_torus), .fault_o(fault), .generation_o(unused_generation),
    .population_o(unused_population), .stepping_o(unused_stepping)
  );

  // The last registers sit in the pins, far from the core, so the picture gets a clock to go there.
  logic [26:0] video_q;

  always_ff @(posedge clk_i) begin
    video_q <= {red, green, blue, hsync, vsync, de};
    {hdmi_d_o, hdmi_hs_o, hdmi_vs_o, hdmi_de_o} <= video_q;
  end

endmodule

`default_nettype wire
