// life_ram: one write port and one read port, in the form that every FPGA tool infers as block RAM.
//
// Timing: data_o follows read_i by one clock, then holds.
// Reading a word on the clock that writes it gives an undefined value; no user relies on it.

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

  // Before a reset an address may be junk, and Verilator reads a one-bit word before it checks that
  // the word exists, which can crash the program.
`ifdef VERILATOR
  localparam integer WORDS = WIDTH == 1 ? 2 ** ADDRESS_BITS : DEPTH;
`else
  localparam integer WORDS = DEPTH;
`endif

  (* ramstyle = "M10K, no_rw_check" *) logic [WIDTH-1:0] words[0:WORDS-1];

  always_ff @(posedge clk_i) begin
    if (read_i) data_o <= words[read_address_i];
`ifdef LIFE_GATE_CLOCKS
    // For the fast simulation, which then need not hold the write back. Nothing else reads `words`.
    /* verilator lint_off BLKSEQ */
    if (write_i) words[write_address_i] = data_i;
    /* verilator lint_on BLKSEQ */
`else
    if (write_i) words[write_address_i] <= data_i;
`endif
  end

endmodule
