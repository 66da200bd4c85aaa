// life_command_arbiter: sends life_core the commands that a board's controls ask for, once each.
//
// Most commands stop the show, so nothing is sent unasked but the seed. A round takes all that have
// been asked for and sends them in the order of their codes, one code a clock.
// Reset: what is asked for during it is sent after it.

module life_command_arbiter (
  input  wire                        clk_i,
  input  wire                        rst_i,

  input  wire  [life_regs::OP_LAST:1] send_i,      // pulses; bit n is for code n
  output logic [life_regs::OP_LAST:1] turn_o,      // a pulse: this command's argument is wanted
  input  wire  [47:0]                argument_i,  // a clock after turn_o, and otherwise 0

  output wire                        command_valid_o,
  output wire  [7:0]                 command_o,
  output logic [47:0]                argument_o
);

  localparam integer LAST = life_regs::OP_LAST;

  logic [LAST:1] asked_q;
  logic [LAST:1] round_q;  // moves down as place_q moves up
  logic [LAST:1] place_q;  // one bit is set during a round
  logic [5:0]    code_q;
  logic starts_q, busy_q;

  always_ff @(posedge clk_i) begin
    asked_q  <= asked_q | send_i;
    starts_q <= asked_q != '0 && !busy_q && !starts_q;
    round_q  <= round_q >> 1;
    place_q  <= place_q << 1;
    code_q   <= code_q + 1'b1;
    turn_o   <= round_q[1] ? place_q : '0;
    if (place_q[LAST]) busy_q <= 1'b0;

    if (starts_q) begin
      {asked_q, round_q} <= {send_i, asked_q};
      round_q[life_regs::OP_SEED] <= 1'b1;
      {place_q, code_q, busy_q} <= {LAST'(1), 6'd1, 1'b1};
    end
    if (rst_i) begin
      asked_q <= send_i;
      {round_q, starts_q, busy_q} <= '0;
    end
  end

  life_delay #(.WIDTH(9), .CLOCKS(3)) until_argument (
    .clk_i, .value_i({round_q[1], 2'd0, code_q}), .value_o({command_valid_o, command_o})
  );

  // The seed never stands still, so a soup depends on the very clock of the user's last move.
  logic [31:0] seed_q;
  logic        seeds_q;

  always_ff @(posedge clk_i) begin
    seed_q     <= {seed_q[30:0], seed_q[31] ^ seed_q[21] ^ seed_q[1] ^ seed_q[0]};
    seeds_q    <= turn_o[life_regs::OP_SEED];
    argument_o <= seeds_q ? 48'(seed_q) : argument_i;
    if (rst_i) seed_q <= 32'd1;
  end

`ifdef LIFE_ASSERT
  logic had_turn_q;
  wire  armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  // The senders' arguments are joined by OR, so each must keep to its turn.
  always @(posedge clk_i) begin
    had_turn_q <= turn_o != '0;
    if (armed && !had_turn_q) assert (argument_i == '0);
  end
`endif

endmodule
