// life_de10_nano: the stand-alone design, less the PLL and the pin cells.
//
// docs/de10-nano.md says what the keys, switches, LEDs and the UART do.

module life_de10_nano #(
  parameter integer WIDTH    = 2200,
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,
  parameter integer STAGES   = 16,
  parameter integer TRAILS   = 1,
  parameter integer RULE     = 6152,  // see life_core
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
  parameter integer SYNC_HIGH  = 1,
  parameter integer ASPECT_X   = 16,
  parameter integer ASPECT_Y   = 9,
  parameter integer VIC        = 16,
  parameter integer FRAME_RATE = 60,
  parameter integer PATIENCE   = 128 * FRAME_RATE / 60,
  parameter integer CLOCK_HZ = 148_500_000,
  parameter integer MILLISECOND_CLOCKS = CLOCK_HZ / 1000,  // a test may shorten the long waits
  parameter integer UART_QUEUE_BITS = 11  // 2048 bytes are 175 ms, or five frames at 30 Hz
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

  wire rst, core_rst, millisecond, hdmi_ready;

  life_power_on #(.COPIES(2)) power_on (.clk_i, .locked_i(pll_locked_i), .rst_o({rst, core_rst}));
  life_ticker #(.PERIOD(MILLISECOND_CLOCKS)) ticker (.clk_i, .restart_i(rst), .tick_o(millisecond));

  life_hdmi_setup #(
    .CLOCK_HZ(CLOCK_HZ), .ASPECT_X(ASPECT_X), .ASPECT_Y(ASPECT_Y), .VIC(VIC)
  ) hdmi_setup (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond), .interrupt_n_i(hdmi_int_n_i),
    .ready_o(hdmi_ready), .scl_i, .sda_i, .scl_low_o, .sda_low_o
  );

  life_regs::status_t status;

  // ---- Files

  wire received, broken, load_valid, load_ready, load_end, load_ended;
  wire [2:0] outcome;
  wire [7:0] received_byte, load_byte;

  wire loading = status.activity == life_pkg::ACTIVITY_LOADING;

  life_uart_receiver #(.BIT_CLOCKS(BIT_CLOCKS)) receiver (
    .clk_i, .rst_i(rst), .line_i(uart_rx_i),
    .valid_o(received), .byte_o(received_byte), .broken_o(broken)
  );

  life_uart_file #(.QUEUE_BITS(UART_QUEUE_BITS)) files (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond),
    .received_i(received), .byte_i(received_byte), .broken_i(broken),
    .load_valid_o(load_valid), .load_ready_i(load_ready), .load_byte_o(load_byte),
    .load_end_o(load_end), .loading_i(loading), .fault_i(status.fault),
    .ended_o(load_ended), .outcome_o(outcome)
  );

  life_uart_reply #(.BIT_CLOCKS(BIT_CLOCKS)) reply (
    .clk_i, .rst_i(rst), .start_i(load_ended), .outcome_i(outcome), .line_o(uart_tx_o)
  );

  // ---- Keys, switches and LEDs

  wire [life_regs::OP_LAST:1] send, turn;
  wire [47:0] wanted_argument, argument;
  wire [7:0]  command;
  wire [3:0]  switches;
  wire [1:0]  key_n;
  wire        command_valid;

  life_debouncer #(.WIDTH(6)) debouncer (
    .clk_i, .rst_i(rst), .millisecond_i(millisecond),
    .contacts_i({key_n_i, switch_i}), .levels_o({key_n, switches})
  );

  life_de10_controls #(.RULE(RULE)) controls (
    .clk_i, .rst_i(rst), .keys_i(~key_n), .switches_i(switches),
    .seeding_i(status.activity == life_pkg::ACTIVITY_SEEDING), .loading_i(loading),
    .loaded_i(load_ended && status.fault == life_pkg::FAULT_NONE),
    .playing_i(status.mode == life_pkg::MODE_PLAYING), .zoom_i(status.zoom[2:0]),
    .turn_i(turn), .send_o(send), .argument_o(wanted_argument)
  );

  life_command_arbiter arbiter (
    .clk_i, .rst_i(rst), .send_i(send), .turn_o(turn), .argument_i(wanted_argument),
    .command_valid_o(command_valid), .command_o(command), .argument_o(argument)
  );

  logic [6:0] leds_q;

  always_ff @(posedge clk_i) begin
    leds_q <= {
      outcome, outcome != life_pkg::FAULT_NONE, status.mode == life_pkg::MODE_PAUSED,
      loading, hdmi_ready
    };
  end

  assign led_o = {leds_q, pll_locked_i};

  // ---- The core

  wire [7:0] red, green, blue;
  wire       hsync, vsync, de;

  /* verilator lint_off PINCONNECTEMPTY */
  life_core #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .TRAILS(TRAILS),
    .RULE(RULE), .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .SYNC_HIGH(SYNC_HIGH), .FRAME_RATE(FRAME_RATE), .PATIENCE(PATIENCE)
  ) core (
    .clk_i, .rst_i(core_rst),
    .command_valid_i(command_valid), .command_i(command), .argument_i(argument),
    .load_valid_i(load_valid), .load_ready_o(load_ready), .load_byte_i(load_byte),
    .load_end_i(load_end), .load_kind_i(life_pkg::KIND_TEXT),
    .save_valid_o(), .save_ready_i(1'b1), .save_cell_o(),
    .red_o(red), .green_o(green), .blue_o(blue), .hsync_o(hsync), .vsync_o(vsync), .de_o(de),
    .status_o(status), .stepping_o(),
    .ddr_busy_i(1'b0), .ddr_read_o(), .ddr_write_o(), .ddr_address_o(), .ddr_burst_o(),
    .ddr_write_data_o(), .ddr_read_valid_i(1'b0), .ddr_read_data_i(64'd0)
  );
  /* verilator lint_on PINCONNECTEMPTY */

  // The last registers sit in the pins, far from the core, so the picture gets a clock to go there.
  logic [26:0] video_q;

  always_ff @(posedge clk_i) begin
    video_q <= {red, green, blue, hsync, vsync, de};
    {hdmi_d_o, hdmi_hs_o, hdmi_vs_o, hdmi_de_o} <= video_q;
  end

endmodule
