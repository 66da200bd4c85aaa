// life_uart_reply: sends the one line that answers a file, as 8N1.
//
// A line takes under 2 ms, and files are at least 250 ms apart.

module life_uart_reply #(
  parameter integer BIT_CLOCKS = 1289
) (
  input  wire       clk_i,
  input  wire       rst_i,
  input  wire       start_i,
  input  wire [2:0] outcome_i,  // as life_uart_file gives it; steady from a clock before start_i
  output logic      line_o
);

  localparam integer LENGTH = 20;

  // Each ends in CR LF. A short one starts with zeros, which are not sent.
  function automatic [8*LENGTH-1:0] reply(input [2:0] outcome);
    case (outcome)
      3'd0:    reply = {96'd0, "loaded", 16'h0D0A};
      3'd1:    reply = {24'd0, "refused: format", 16'h0D0A};
      3'd2:    reply = {40'd0, "refused: rule", 16'h0D0A};
      3'd3:    reply = {8'd0, "refused: topology", 16'h0D0A};
      3'd4:    reply = {32'd0, "refused: state", 16'h0D0A};
      3'd5:    reply = {"refused: too large", 16'h0D0A};
      3'd6:    reply = {16'd0, "refused: overrun", 16'h0D0A};
      default: reply = {16'd0, "refused: framing", 16'h0D0A};
    endcase
  endfunction

  wire bit_time;

  life_ticker #(.PERIOD(BIT_CLOCKS)) ticker (.clk_i, .restart_i(rst_i), .tick_o(bit_time));

  wire [8*LENGTH-1:0] text = reply(outcome_i);

  logic [4:0] left_q;  // characters after this one
  logic [7:0] char_q;
  logic [9:0] bits_q;  // what is left of a character, up to its stop bit
  logic sending_q, between_q;

  always_ff @(posedge clk_i) begin
    char_q    <= text[{left_q, 3'd0}+:8];
    between_q <= bits_q == '0;

    if (bit_time) begin
      line_o <= between_q || bits_q[0];
      bits_q <= bits_q >> 1;
      if (between_q && sending_q) begin
        bits_q    <= char_q == '0 ? '0 : {1'b1, char_q, 1'b0};
        left_q    <= left_q == '0 ? 5'(LENGTH - 1) : left_q - 1'b1;
        sending_q <= left_q != '0;
      end
    end

    if (start_i) sending_q <= 1'b1;
    if (rst_i) {line_o, bits_q, sending_q, left_q} <= {1'b1, 11'd0, 5'(LENGTH - 1)};
  end

endmodule
