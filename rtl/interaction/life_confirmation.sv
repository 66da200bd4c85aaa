// life_confirmation: knows where the board came from, and asks before a button wipes a drawing.

module life_confirmation #(
  parameter integer PATIENCE = 128
) (
  input  wire                         clk_i,
  input  wire                         rst_i,

  // Pulses.
  input  wire                         loaded_i,
  input  wire                         restored_i,
  input  wire                         wiped_i,
  input  wire                         drawn_on_i,
  output wire                         users_board_o,  // loaded or drawn on
  output logic                        drawn_on_o,

  input  wire                         act_i,
  input  wire [life_regs::BUTTONS-1:0] pressed_i,  // from a clock before act_i
  output logic                        clear_o,    // a clock after it
  output logic                        reseed_o,
  output logic                        asks_clear_o,
  output logic                        asks_reseed_o
);

  localparam integer BITS = $clog2(2 * PATIENCE);

  logic [BITS:0] left_q;  // boundaries, less one; negative at the last
  logic loaded_q, any_pressed_q;

  assign users_board_o = loaded_q || drawn_on_o;

  wire clear      = pressed_i[life_regs::BUTTON_CLEAR];
  wire reseed     = pressed_i[life_regs::BUTTON_RESEED] && !clear;
  wire may_clear  = !drawn_on_o || asks_clear_o;
  wire may_reseed = !drawn_on_o || asks_reseed_o;

  always_ff @(posedge clk_i) begin
    if (drawn_on_i) drawn_on_o <= 1'b1;
    if (loaded_i || restored_i || wiped_i) {loaded_q, drawn_on_o} <= {loaded_i, restored_i};

    any_pressed_q <= pressed_i != '0;
    clear_o       <= act_i && clear && may_clear;
    reseed_o      <= act_i && reseed && may_reseed;

    if (act_i) begin
      left_q <= left_q - 1'b1;
      if (any_pressed_q || left_q[BITS]) begin
        {asks_clear_o, asks_reseed_o} <= {clear && !may_clear, reseed && !may_reseed};
        left_q <= (BITS + 1)'(2 * PATIENCE - 2);
      end
    end
    if (rst_i) {loaded_q, drawn_on_o, asks_clear_o, asks_reseed_o, left_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (act_i) assert (any_pressed_q == (pressed_i != '0));
    assert (!(asks_clear_o && asks_reseed_o));
  end
`endif

endmodule
