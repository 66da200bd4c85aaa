// life_hdmi_setup: sets up the ADV7513 HDMI transmitter.
//
// It sends the whole list 200 ms after power-on, again after any NACK, and again whenever the
// chip's interrupt says that a screen has come or gone. The list ends by clearing the interrupt,
// which would hide a hot-plug on the way, so it counts only if the line stayed high throughout.

module life_hdmi_setup #(
  parameter integer CLOCK_HZ = 148_500_000,
  parameter integer ASPECT_X = 16,
  parameter integer ASPECT_Y = 9,
  parameter integer VIC      = 16
) (
  input  wire  clk_i,
  input  wire  rst_i,
  input  wire  millisecond_i,
  input  wire  interrupt_n_i,  // may change at any time
  output logic ready_o,

  input  wire  scl_i,
  input  wire  sda_i,
  output wire  scl_low_o,
  output wire  sda_low_o
);

  localparam [6:0] ADV7513 = 7'h39;
  localparam [4:0] LAST    = 5'd22;
  localparam [0:0] IS_WIDE = 3 * ASPECT_X > 4 * ASPECT_Y;

  // {register, value}
  function automatic [15:0] setting(input [4:0] index);
    case (index)
      5'd0:    setting = 16'hD6_C0;  // first: with hot-plug low, the chip would not power up
      5'd1:    setting = 16'h41_10;  // power up
      5'd2:    setting = 16'h98_03;  // eight values that the chip's maker prescribes
      5'd3:    setting = 16'h9A_E0;  // bits 7:1 must be 1110000; MiSTer's 70 is that, unshifted
      5'd4:    setting = 16'h9C_30;
      5'd5:    setting = 16'h9D_61;
      5'd6:    setting = 16'hA2_A4;
      5'd7:    setting = 16'hA3_A4;
      5'd8:    setting = 16'hE0_D0;
      5'd9:    setting = 16'hF9_00;
      5'd10:   setting = 16'h15_00;  // 24-bit RGB with separate syncs
      5'd11:   setting = 16'h16_30;
      5'd12:   setting = IS_WIDE ? 16'h17_02 : 16'h17_00;  // 16:9 or 4:3; syncs as they come
      5'd13:   setting = 16'h18_46;  // no colour conversion
      5'd14:   setting = 16'hAF_06;  // HDMI, without HDCP
      5'd15:   setting = 16'h55_10;  // tell the screen: RGB, full range
      5'd16:   setting = IS_WIDE ? 16'h56_28 : 16'h56_18;
      5'd17:   setting = 16'h57_08;
      5'd18:   setting = 16'hBA_60;  // no clock delay
      5'd19:   setting = 16'h3B_40;  // the video code is given: a raster does not tell the rate
      5'd20:   setting = {8'h3C, 8'(VIC)};
      5'd21:   setting = 16'h94_C0;  // interrupt on hot-plug and monitor sense
      default: setting = 16'h96_FF;  // last: clears the interrupt
    endcase
  endfunction

  wire interrupt_n, written, refused;

  life_synchroniser from_chip (.clk_i, .levels_i(interrupt_n_i), .levels_o(interrupt_n));

  logic [15:0] setting_q;
  logic [8:0]  wait_q;  // milliseconds; negative when the wait is over
  logic [4:0]  index_q;
  logic sending_q, start_q, interrupted_q;

  wire starts_list = wait_q[8] && !sending_q && (!ready_o || interrupted_q);
  wire goes_on     = written && !refused && index_q != LAST;

  always_ff @(posedge clk_i) begin
    setting_q     <= setting(index_q);
    start_q       <= starts_list || goes_on;
    interrupted_q <= !interrupt_n || (interrupted_q && !starts_list);

    if (millisecond_i && !wait_q[8]) wait_q <= wait_q - 1'b1;
    if (starts_list) {index_q, sending_q, ready_o} <= {5'd0, 2'b10};

    // The wait is before a retry, and also lets the interrupt line rise.
    if (goes_on) index_q <= index_q + 1'b1;
    else if (written) {wait_q, sending_q, ready_o} <= {9'd10, 1'b0, !refused};

    if (rst_i) {wait_q, sending_q, ready_o, start_q} <= {9'd200, 3'b000};
  end

  life_i2c_writer #(.CLOCK_HZ(CLOCK_HZ)) i2c (
    .clk_i, .rst_i, .start_i(start_q),
    .device_i(ADV7513), .register_i(setting_q[15:8]), .value_i(setting_q[7:0]),
    .done_o(written), .refused_o(refused), .scl_i, .sda_i, .scl_low_o, .sda_low_o
  );

endmodule
