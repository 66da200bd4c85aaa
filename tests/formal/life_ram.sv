// life_ram, for proofs: an M10K at its worst. A word that is read on the clock that writes it, or
// that does not exist, comes out as anything at all.
//
// Of a large RAM it keeps just one word, which a harness may choose. All others read as anything.
`default_nettype none

module life_ram #(
  parameter integer WIDTH        = 8,
  parameter integer DEPTH        = 256,
  parameter integer ADDRESS_BITS = 8
) (
  input  wire                     clk_i,

  input  wire                     write_i,
  input  wire  [ADDRESS_BITS-1:0] write_address_i,
  input  wire  [WIDTH-1:0]        data_i,

  input  wire                     read_i,
  input  wire  [ADDRESS_BITS-1:0] read_address_i,
  output logic [WIDTH-1:0]        data_o
);

  `include "textbook.svh"

  (* anyseq *) wire [WIDTH-1:0] junk;
  (* anyconst *) wire [ADDRESS_BITS-1:0] kept_address;

  logic [WIDTH-1:0] words[0:(DEPTH <= 64 ? 2 ** ADDRESS_BITS : 1)-1], kept_q;

  wire collides = write_i && write_address_i == read_address_i;

  wire [WIDTH-1:0] word;

  generate
`ifdef CONWAY_TABLES
    if (WIDTH == 2 && DEPTH == 4096) begin : g_table
      wire [3:0] above = read_address_i[11:8], middle = read_address_i[7:4], below = read_address_i[3:0];

      assign word = {lives_on(above[3:1], middle[3:1], below[3:1]), lives_on(above[2:0], middle[2:0], below[2:0])};
    end else
`endif
    if (DEPTH <= 64) begin : g_small
      always_ff @(posedge clk_i) if (write_i) words[write_address_i] <= data_i;

      assign word = read_address_i < DEPTH ? words[read_address_i] : junk;
    end else begin : g_large
      always_ff @(posedge clk_i) if (write_i && write_address_i == kept_address) kept_q <= data_i;

      assign word = read_address_i == kept_address ? kept_q : junk;
    end
  endgenerate

  always_ff @(posedge clk_i) if (read_i) data_o <= collides ? junk : word;

endmodule

`default_nettype wire
