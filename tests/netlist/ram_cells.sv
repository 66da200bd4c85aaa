// Yosys's two RAM cells for Cyclone V.
//
// In block RAM, a word that is read on the clock that writes it comes out wrong, as it may on the chip.
`default_nettype none

module MISTRAL_M10K #(
  parameter integer CFG_ABITS = 10,
  parameter integer CFG_DBITS = 10
) (
  input  wire                  CLK1,
  input  wire  [CFG_ABITS-1:0] A1ADDR,
  input  wire  [CFG_DBITS-1:0] A1DATA,
  input  wire                  A1EN,  // low to write
  input  wire  [CFG_ABITS-1:0] B1ADDR,
  output logic [CFG_DBITS-1:0] B1DATA,
  input  wire                  B1EN
);

  logic [CFG_DBITS-1:0] words[0:2**CFG_ABITS-1];

  wire collides = !A1EN && A1ADDR == B1ADDR;

  always_ff @(posedge CLK1) begin
    if (!A1EN) words[A1ADDR] <= A1DATA;
    if (B1EN) B1DATA <= collides ? ~words[B1ADDR] : words[B1ADDR];
  end

endmodule

module MISTRAL_MLAB (
  input  wire       CLK1,
  input  wire [4:0] A1ADDR,
  input  wire       A1DATA,
  input  wire       A1EN,
  input  wire [4:0] B1ADDR,
  output wire       B1DATA
);

  logic [31:0] bits_q;

  always_ff @(posedge CLK1) if (A1EN) bits_q[A1ADDR] <= A1DATA;

  assign B1DATA = bits_q[B1ADDR];

endmodule

`default_nettype wire
