// de10_nano_top: the DE10-Nano's pins and the two vendor cells, round life_de10_nano.
//
// `make rbf` fills in the parameters, and the PLL's frequency, which must be CLOCK_HZ.

module de10_nano_top #(
  parameter integer WIDTH  = 2200,
  parameter integer HEIGHT = 1125,
  parameter integer LANES  = 200,
  parameter integer STAGES = 16,
  parameter integer TRAILS = 1,
  parameter integer RULE   = 6152,  // see life_core

  parameter integer CLOCK_HZ   = 148500000,
  parameter integer FRAME_RATE = 60,
  parameter integer H_FRONT    = 88,
  parameter integer H_SYNC     = 44,
  parameter integer H_BACK     = 148,
  parameter integer H_ACTIVE   = 1920,
  parameter integer V_FRONT    = 4,
  parameter integer V_SYNC     = 5,
  parameter integer V_BACK     = 36,
  parameter integer V_ACTIVE   = 1080,
  parameter integer SYNC_HIGH  = 1,
  parameter integer ASPECT_X   = 16,
  parameter integer ASPECT_Y   = 9,
  parameter integer VIC        = 16
) (
  input  wire        FPGA_CLK1_50,
  input  wire [1:0]  KEY,
  input  wire [3:0]  SW,
  output wire [7:0]  LED,

  input  wire        UART_RX,
  output wire        UART_TX,

  output wire [23:0] HDMI_TX_D,
  output wire        HDMI_TX_CLK,
  output wire        HDMI_TX_DE,
  output wire        HDMI_TX_HS,
  output wire        HDMI_TX_VS,
  input  wire        HDMI_TX_INT,
  inout  wire        HDMI_I2C_SCL,
  inout  wire        HDMI_I2C_SDA
);

  wire clk, locked, unused_feedback, scl_low, sda_low;

  altera_pll #(
    .fractional_vco_multiplier("true"),
    .reference_clock_frequency("50.0 MHz"),
    .operation_mode("direct"),
    .number_of_clocks(1),
    .output_clock_frequency0("148.500000 MHz"),
    .phase_shift0("0 ps"),
    .duty_cycle0(50),
    .pll_type("General"),
    .pll_subtype("General")
  ) pll (
    .refclk(FPGA_CLK1_50), .rst(1'b0), .outclk(clk), .locked(locked),
    .fbclk(1'b0), .fboutclk(unused_feedback)
  );

  // The clock leaves inverted, through a register like the data's, so it rises in mid-pixel.
  altddio_out #(
    .width(1),
    .intended_device_family("Cyclone V"),
    .oe_reg("UNREGISTERED"),
    .extend_oe_disable("OFF"),
    .invert_output("OFF"),
    .power_up_high("OFF")
  ) clock_pin (
    .outclock(clk), .datain_h(1'b0), .datain_l(1'b1), .dataout(HDMI_TX_CLK),
    .outclocken(1'b1), .oe(1'b1), .aclr(1'b0), .aset(1'b0), .sclr(1'b0), .sset(1'b0)
  );

  assign HDMI_I2C_SCL = scl_low ? 1'b0 : 1'bz;
  assign HDMI_I2C_SDA = sda_low ? 1'b0 : 1'bz;

  life_de10_nano #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .TRAILS(TRAILS),
    .RULE(RULE), .CLOCK_HZ(CLOCK_HZ), .FRAME_RATE(FRAME_RATE),
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .SYNC_HIGH(SYNC_HIGH), .ASPECT_X(ASPECT_X), .ASPECT_Y(ASPECT_Y), .VIC(VIC)
  ) life (
    .clk_i(clk), .pll_locked_i(locked), .key_n_i(KEY), .switch_i(SW), .led_o(LED),
    .uart_rx_i(UART_RX), .uart_tx_o(UART_TX), .hdmi_int_n_i(HDMI_TX_INT),
    .scl_i(HDMI_I2C_SCL), .sda_i(HDMI_I2C_SDA), .scl_low_o(scl_low), .sda_low_o(sda_low),
    .hdmi_d_o(HDMI_TX_D), .hdmi_hs_o(HDMI_TX_HS), .hdmi_vs_o(HDMI_TX_VS), .hdmi_de_o(HDMI_TX_DE)
  );

endmodule
