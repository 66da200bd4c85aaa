// life_store: the board, LANES cells a word, in banks of block RAM.
//
// Timing: a word comes life_pkg::STORE_LATENCY clocks after its request, and a write can be read
//         back by a request on the next clock. One read and one write may pass on every clock.
// One array would make the tools build a wide, slow multiplexer; explicit banks let us pipeline it.
`default_nettype none

module life_store #(
  parameter integer LANES        = 200,
  parameter integer DEPTH        = 12551,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,

  input  wire                     write_i,
  input  wire  [ADDRESS_BITS-1:0] write_address_i,
  input  wire  [LANES-1:0]        write_cells_i,

  // Four readers. A pass and the pen run alone; a save waits for a clock that a fetch leaves free.
  input  wire                     pass_read_i,
  input  wire  [ADDRESS_BITS-1:0] pass_address_i,
  output wire                     pass_valid_o,

  input  wire                     pen_read_i,
  input  wire  [ADDRESS_BITS-1:0] pen_address_i,
  output wire                     pen_valid_o,

  input  wire                     fetch_read_i,
  input  wire  [ADDRESS_BITS-1:0] fetch_address_i,
  output wire                     fetch_valid_o,

  input  wire                     save_read_i,
  input  wire  [ADDRESS_BITS-1:0] save_address_i,
  output wire                     save_taken_o,
  output wire                     save_valid_o,

  output logic [LANES-1:0]        cells_o
);

  localparam integer BANK_BITS  = 11;  // an M10K is full at 2048 x 5
  localparam integer BANK_WORDS = 2 ** BANK_BITS;
  localparam integer BANKS      = (DEPTH + BANK_WORDS - 1) / BANK_WORDS;
  localparam integer QUADS      = (BANKS + 3) / 4;
  localparam integer QUAD_BITS  = life_pkg::index_bits(QUADS);
  localparam integer FULL_BITS  = BANK_BITS + 2 + QUAD_BITS;

  assign save_taken_o = save_read_i && !fetch_read_i;

  life_delay #(.WIDTH(4), .CLOCKS(life_pkg::STORE_LATENCY)) readers (
    .clk_i,
    .value_i({pass_read_i, pen_read_i, fetch_read_i, save_taken_o}),
    .value_o({pass_valid_o, pen_valid_o, fetch_valid_o, save_valid_o})
  );

  wire [FULL_BITS-1:0] write_address = FULL_BITS'(write_address_i);

  wire [ADDRESS_BITS-1:0] read_address =
      fetch_read_i ? fetch_address_i : save_read_i ? save_address_i :
      pen_read_i ? pen_address_i : pass_address_i;

  logic [FULL_BITS-1:0] read_address_q;
  logic [LANES-1:0]     write_cells_q;
  logic                 read_q;

  always_ff @(posedge clk_i) begin
    read_q         <= pass_read_i || pen_read_i || fetch_read_i || save_read_i;
    read_address_q <= FULL_BITS'(read_address);
    write_cells_q  <= write_cells_i;
  end

  wire [1:0]           bank_in_quad;
  wire [QUAD_BITS-1:0] quad_in_store;

  life_delay #(.WIDTH(2), .CLOCKS(3)) bank_delay (
    .clk_i, .value_i(read_address_q[BANK_BITS+:2]), .value_o(bank_in_quad)
  );
  life_delay #(.WIDTH(QUAD_BITS), .CLOCKS(4)) quad_delay (
    .clk_i, .value_i(read_address_q[BANK_BITS+2+:QUAD_BITS]), .value_o(quad_in_store)
  );

  wire [LANES-1:0] bank_cells[0:4*QUADS-1];
  wire [LANES-1:0] quad_cells[0:2**QUAD_BITS-1];

  genvar bank, quad;
  generate
    for (bank = 0; bank < 4 * QUADS; bank = bank + 1) begin : g_bank
      if (bank < BANKS) begin : g_ram
        localparam integer WORDS = bank < BANKS - 1 ? BANK_WORDS : DEPTH - bank * BANK_WORDS;
        localparam integer BITS  = life_pkg::index_bits(WORDS);

        wire read_here  = read_q && read_address_q >> BANK_BITS == FULL_BITS'(bank);
        wire write_here = write_i && write_address >> BANK_BITS == FULL_BITS'(bank);

        // Each bank has its own address registers, close to its RAMs.
        logic             read_here_q, write_here_q;
        logic [BITS-1:0]  read_word_q, write_word_q;
        logic [LANES-1:0] cells_q;
        wire  [LANES-1:0] cells;

        always_ff @(posedge clk_i) begin
          {read_here_q, write_here_q} <= {read_here, write_here};
          if (read_here) read_word_q <= read_address_q[BITS-1:0];
          if (write_here) write_word_q <= write_address[BITS-1:0];
          cells_q <= cells;
        end

        life_ram #(.WIDTH(LANES), .DEPTH(WORDS), .ADDRESS_BITS(BITS)) ram (
          .clk_i,
          .write_i(write_here_q), .write_address_i(write_word_q), .data_i(write_cells_q),
          .read_i(read_here_q), .read_address_i(read_word_q), .data_o(cells)
        );

        assign bank_cells[bank] = cells_q;
      end else begin : g_absent
        assign bank_cells[bank] = '0;
      end
    end

    for (quad = 0; quad < 2 ** QUAD_BITS; quad = quad + 1) begin : g_quad
      if (quad < QUADS) begin : g_choice
        logic [LANES-1:0] cells_q;

        always_ff @(posedge clk_i) begin
          cells_q <= bank_in_quad[1] ?
              (bank_in_quad[0] ? bank_cells[4*quad+3] : bank_cells[4*quad+2]) :
              (bank_in_quad[0] ? bank_cells[4*quad+1] : bank_cells[4*quad]);
        end

        assign quad_cells[quad] = cells_q;
      end else begin : g_absent
        assign quad_cells[quad] = '0;
      end
    end
  endgenerate

  always_ff @(posedge clk_i) cells_o <= quad_cells[quad_in_store];

endmodule

`default_nettype wire
