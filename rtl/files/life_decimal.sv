// life_decimal: writes a number in decimal, without leading zeros, a character at a time.
//
// It shifts the number into a row of decimal digits, doubling them each time, and then shifts the
// digits out. That takes up to BITS + 2 DIGITS clocks before the first character.

module life_decimal #(
  parameter integer BITS   = 48,  // less than 64
  parameter integer DIGITS = 15  // enough for BITS
) (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             start_i,  // from a register, and only while busy_o is low
  input  wire  [BITS-1:0] value_i,
  output wire             busy_o,

  output logic            valid_o,
  input  wire             ready_i,
  output wire  [7:0]      char_o
);

  logic [BITS-1:0]     value_q;
  logic [5:0]          bits_left_q;
  logic [DIGITS-1:0]   digits_left_q;  // a 1 for each
  logic [4*DIGITS-1:0] digits_q;
  logic idle_q, doubling_q, choosing_q, moving_q, begun_q;
  logic changes_q;  // neither choosing_q nor valid_o: the digits' enable

  // {carry, digit} of twice a digit. A digit's carry does not depend on the one below it.
  function automatic [4:0] doubled(input [3:0] digit);
    case (digit)
      4'd5:    doubled = {1'b1, 4'd0};
      4'd6:    doubled = {1'b1, 4'd2};
      4'd7:    doubled = {1'b1, 4'd4};
      4'd8:    doubled = {1'b1, 4'd6};
      4'd9:    doubled = {1'b1, 4'd8};
      default: doubled = {digit, 1'b0};
    endcase
  endfunction

  logic [4*DIGITS:0] twice;
  integer n;

  always @* begin
    twice = {{4 * DIGITS{1'b0}}, value_q[BITS-1]};
    for (n = 0; n < DIGITS; n = n + 1) twice[4*n+:5] = twice[4*n+:5] | doubled(digits_q[4*n+:4]);
  end

  wire [3:0] top   = digits_q[4*DIGITS-4+:4];
  wire       shown = begun_q || top != '0 || !digits_left_q[1];
  wire       unused_overflow = twice[4*DIGITS];

  wire last_bit = doubling_q && bits_left_q == 6'd1;
  wire chooses  = last_bit || (moving_q && digits_left_q[1]);
  wire offers   = (choosing_q && shown) || (valid_o && !ready_i);

  assign {busy_o, char_o} = {!idle_q, 4'h3, top};

  always_ff @(posedge clk_i) begin
    value_q     <= start_i ? value_i : value_q << 1;
    bits_left_q <= start_i ? 6'(BITS) : bits_left_q - 1'b1;

    idle_q     <= (idle_q && !start_i) || (moving_q && !digits_left_q[1]) || clear_i;
    doubling_q <= start_i || (doubling_q && !last_bit);
    choosing_q <= chooses;
    moving_q   <= (choosing_q && !shown) || (valid_o && ready_i);
    valid_o    <= offers;
    changes_q  <= !(chooses || offers) || clear_i;
    begun_q    <= valid_o || (begun_q && !idle_q);

    if (changes_q) digits_q <= idle_q ? '0 : moving_q ? digits_q << 4 : twice[4*DIGITS-1:0];
    if (moving_q) digits_left_q <= digits_left_q >> 1;
    if (idle_q) digits_left_q <= '1;

    if (clear_i) {doubling_q, choosing_q, moving_q, valid_o} <= '0;
  end

endmodule
