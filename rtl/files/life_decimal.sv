// life_decimal: writes a number in decimal, without leading zeros, a character at a time.
//
// It shifts the number into a row of decimal digits, doubling them each time, and then shifts the
// digits out. That takes up to BITS + 2 DIGITS clocks before the first character.
`default_nettype none

module life_decimal #(
  parameter integer BITS   = 48,
  parameter integer DIGITS = 15  // enough for BITS
) (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             start_i,  // only while busy_o is low
  input  wire  [BITS-1:0] value_i,
  output logic            busy_o,

  output logic            valid_o,
  input  wire             ready_i,
  output wire  [7:0]      char_o
);

  logic [BITS-1:0]     value_q;
  logic [BITS-1:0]     bits_left_q;    // a 1 for each
  logic [DIGITS-1:0]   digits_left_q;  // likewise
  logic [4*DIGITS-1:0] digits_q;
  logic choosing_q, moving_q, begun_q;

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

  assign char_o = {4'h3, top};

  always_ff @(posedge clk_i) begin
    if (bits_left_q[0]) begin
      digits_q    <= twice[4*DIGITS-1:0];
      value_q     <= value_q << 1;
      bits_left_q <= bits_left_q >> 1;
    end

    choosing_q <= bits_left_q[1:0] == 2'b01 || (moving_q && digits_left_q[1]);
    moving_q   <= (choosing_q && !shown) || (valid_o && ready_i);
    valid_o    <= (choosing_q && shown) || (valid_o && !ready_i);
    if (valid_o) begun_q <= 1'b1;

    if (moving_q) begin
      digits_q      <= digits_q << 4;
      digits_left_q <= digits_left_q >> 1;
      busy_o        <= digits_left_q[1];
    end

    if (start_i) begin
      value_q  <= value_i;
      digits_q <= '0;
      {bits_left_q, digits_left_q, busy_o} <= '1;
      begun_q  <= 1'b0;
    end
    if (clear_i) {bits_left_q, choosing_q, moving_q, valid_o, busy_o} <= '0;
  end

endmodule

`default_nettype wire
