// life_fetch: asks the store for the next band of rows, a word a clock.
`default_nettype none

module life_fetch #(
  parameter integer BOARD_WORDS  = 12375,
  parameter integer BAND_WORDS   = 77,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     stop_i,   // the last band may reach past the end of the frame
  input  wire                     start_i,
  input  wire                     first_i,  // with start_i: the top band
  input  wire  [ADDRESS_BITS-1:0] first_address_i,

  output logic                    read_o,
  output logic [ADDRESS_BITS-1:0] address_o
);

  localparam integer COUNT_BITS = life_pkg::index_bits(BAND_WORDS);

  logic [COUNT_BITS-1:0] left_q;

  always_ff @(posedge clk_i) begin
    if (read_o) begin
      address_o <= address_o == ADDRESS_BITS'(BOARD_WORDS - 1) ? '0 : address_o + 1'b1;
      left_q    <= left_q - 1'b1;
      read_o    <= left_q != '0;
    end
    if (start_i) begin
      left_q <= COUNT_BITS'(BAND_WORDS - 1);
      read_o <= 1'b1;
    end
    if (first_i) address_o <= first_address_i;
    if (stop_i) read_o <= 1'b0;
  end

endmodule

`default_nettype wire
