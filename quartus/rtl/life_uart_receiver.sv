// life_uart_receiver: 8N1, sampling each bit in its middle.
//
// It is ready for the next byte from the middle of the stop bit, so a sender may be 4% off.

module life_uart_receiver #(
  parameter integer BIT_CLOCKS = 1289
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        line_i,  // may change at any time

  output logic       valid_o,
  output logic [7:0] byte_o,
  output logic       broken_o  // with valid_o: there was no stop bit
);

  wire line, half_bit;
  logic was_high_q, busy_q, middle_q;
  logic [3:0] bit_q;  // 0 is the start bit, 9 the stop bit

  life_synchroniser synchroniser (.clk_i, .levels_i(line_i), .levels_o(line));
  life_ticker #(.PERIOD((BIT_CLOCKS + 1) / 2)) ticker (
    .clk_i, .restart_i(!busy_q), .tick_o(half_bit)
  );

  always_ff @(posedge clk_i) begin
    was_high_q <= line;
    valid_o    <= 1'b0;

    if (!busy_q) begin
      {busy_q, middle_q, bit_q} <= {was_high_q && !line, 1'b1, 4'd0};
    end else if (half_bit) begin
      middle_q <= !middle_q;
      if (middle_q) begin
        bit_q <= bit_q + 1'b1;
        if (bit_q == 4'd9) {busy_q, valid_o, broken_o} <= {2'b01, !line};
        else byte_o <= {line, byte_o[7:1]};
        if (bit_q == 4'd0 && line) busy_q <= 1'b0;  // only a glitch
      end
    end

    if (rst_i) busy_q <= 1'b0;
  end

endmodule
