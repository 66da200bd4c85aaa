// life_divider: long division by a constant, one register for each bit of the quotient.
//
// Timing: a value on every clock; the results and its tag follow STEPS clocks later.

module life_divider #(
  parameter integer DIVISOR  = 200,  // at most 16384
  parameter integer STEPS    = 4,    // the quotient is less than 2^STEPS
  parameter integer TAG_BITS = 1
) (
  input  wire                clk_i,
  input  wire [17:0]         dividend_i,
  input  wire [TAG_BITS-1:0] tag_i,
  output wire [STEPS-1:0]    quotient_o,
  output wire [13:0]         remainder_o,
  output wire [TAG_BITS-1:0] tag_o
);

  // Index n: before the step that finds bit n - 1.
  wire [17:0]      rest    [0:STEPS];
  wire [STEPS-1:0] quotient[0:STEPS];

  assign rest[STEPS]     = dividend_i;
  assign quotient[STEPS] = '0;

  genvar n;
  generate
    for (n = 0; n < STEPS; n = n + 1) begin : g_step
      localparam integer PART = DIVISOR << n;
      localparam integer BITS = life_pkg::index_bits(PART);  // of what is left after this step

      logic [BITS-1:0]  rest_q;
      logic [STEPS-1:0] quotient_q;

      /* verilator lint_off UNUSEDSIGNAL */
      wire [18:0] reduced = {1'b0, rest[n+1]} - 19'(PART);
      /* verilator lint_on UNUSEDSIGNAL */
      wire        fits    = !reduced[18];

      always_ff @(posedge clk_i) begin
        rest_q     <= BITS'(fits ? reduced[17:0] : rest[n+1]);
        quotient_q <= quotient[n+1] | STEPS'(fits) << n;
      end

      assign rest[n]     = 18'(rest_q);
      assign quotient[n] = quotient_q;
    end
  endgenerate

  assign quotient_o  = quotient[0];
  assign remainder_o = 14'(rest[0]);

  life_delay #(.WIDTH(TAG_BITS), .CLOCKS(STEPS)) tags (.clk_i, .value_i(tag_i), .value_o(tag_o));

endmodule
