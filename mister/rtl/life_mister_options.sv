// life_mister_options: keeps the menu's options in step with the core's settings.
//
// Asked to move the menu, the firmware writes all the bits back some time later, just as it writes
// a user's choice. So there is one request at a time, and each flips life_menu::ECHO_BIT. Until
// that bit has come back, a change to the very entry that was asked for is the echo.
//
// The wide ports are laid out as the status bits are. A flag is at its option's lowest bit.

module life_mister_options #(
  parameter integer XL = 0
) (
  input  wire                               clk_i,
  input  wire                               rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire  [life_menu::STATUS_BITS-1:0] status_i,
  input  wire  [life_menu::STATUS_BITS-1:0] follows_i,
  input  wire  [life_menu::STATUS_BITS-1:0] actual_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  wire                               frame_i,  // as for life_mister_option

  output wire  [life_menu::STATUS_BITS-1:0] chosen_o,
  output wire  [life_menu::STATUS_BITS-1:0] entries_o,
  output logic [life_menu::STATUS_BITS-1:0] status_o,
  output wire                               status_set_o
);

  localparam integer BITS = life_menu::STATUS_BITS;
  localparam [BITS-1:0] OPTIONS = XL != 0 ? life_menu::XL_OPTIONS : life_menu::OPTIONS;

  // hps_io and the firmware do not share our reset, so these must be right without it.
  logic firmware_spoke_q = 1'b0, ask_q = 1'b0, status_set_q = 1'b0;
  logic asked_q = 1'b0;
  logic asking_q, echo_q;

  wire [BITS-1:0] stale, asked;

  genvar low;
  generate
    for (low = 0; low < BITS; low = low + 1) begin : g_bit
      localparam integer WIDTH = life_menu::option_bits(XL, low);

      if (WIDTH > 0) begin : g_option
        life_mister_option #(.WIDTH(WIDTH)) option (
          .clk_i, .rst_i, .menu_i(status_i[low+:WIDTH]), .chosen_o(chosen_o[low]),
          .entry_o(entries_o[low+:WIDTH]),
          .frame_i, .follows_i(follows_i[low]), .actual_i(actual_i[low+:WIDTH]),
          .menu_is_stale_o(stale[low]), .ask_i(ask_q), .asking_i(asking_q),
          .asked_o(asked[low+:WIDTH])
        );
      end else begin : g_no_flag
        assign {chosen_o[low], stale[low]} = '0;
      end

      // A button's bit must go back low, or it would stay pressed.
      if (!OPTIONS[low]) begin : g_no_option
        assign {entries_o[low], asked[low]} = '0;
      end
    end
  endgenerate

  // A request made before the start-up reset has ended would replace the user's saved settings.
  wire may_ask = firmware_spoke_q && !status_i[life_menu::BIT_RESET] && !asking_q && !ask_q;

  assign status_set_o = status_set_q;

  always_ff @(posedge clk_i) begin
    if (status_i[life_menu::BIT_RESET]) firmware_spoke_q <= 1'b1;

    ask_q <= may_ask && stale != '0 && !rst_i;
    if (status_i[life_menu::ECHO_BIT] == echo_q) asking_q <= 1'b0;
    if (ask_q) {asking_q, echo_q} <= {1'b1, !status_i[life_menu::ECHO_BIT]};
    if (rst_i) asking_q <= 1'b0;

    {status_set_q, asked_q} <= {asked_q, ask_q};
    status_o <= asked;
    status_o[life_menu::ECHO_BIT] <= echo_q;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // One request at a time, or an echo could be taken for the user's choice.
    if (ask_q) assert (!asking_q);
  end
`endif

endmodule
