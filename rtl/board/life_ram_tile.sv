// life_ram_tile: some lanes of every word of life_tiled_ram, in banks of block RAM.
//
// A wire across the chip takes most of a clock, so a request comes down a tree of registers:
//
//   life_tiled_ram --> tile --> bank --> RAM --> bank --> one of four --> one of those
//
// Each bank is at most eight RAM blocks, with its own address, data and enable registers.
// One array would make the tools build a wide, slow multiplexer.
// Timing: cells_o comes life_bus::RAM_LATENCY - 1 clocks after read_i.

module life_ram_tile #(
  parameter integer LANES        = 40,
  parameter integer DEPTH        = 12551,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,

  input  wire                     write_i,
  input  wire  [ADDRESS_BITS-1:0] write_address_i,
  input  wire  [LANES-1:0]        write_cells_i,

  input  wire                     read_i,
  input  wire  [ADDRESS_BITS-1:0] read_address_i,
  output logic [LANES-1:0]        cells_o
);

  localparam integer BANK_BITS  = 11;  // an M10K is full at 2048 x 5
  localparam integer BANK_WORDS = 2 ** BANK_BITS;
  localparam integer BANKS      = (DEPTH + BANK_WORDS - 1) / BANK_WORDS;
  localparam integer QUADS      = (BANKS + 3) / 4;
  localparam integer QUAD_BITS  = life_pkg::index_bits(QUADS);
  localparam integer FULL_BITS  = BANK_BITS + 2 + QUAD_BITS;

  wire [ADDRESS_BITS-1:0] short_write_address, short_read_address;
  wire                    write, read;
  logic [LANES-1:0]       write_cells_q;

  life_copy #(.WIDTH(2 * ADDRESS_BITS + 2)) requests (
    .clk_i, .value_i({write_i, write_address_i, read_i, read_address_i}),
    .value_o({write, short_write_address, read, short_read_address})
  );

  always_ff @(posedge clk_i) write_cells_q <= write_cells_i;

  wire [FULL_BITS-1:0] write_address = FULL_BITS'(short_write_address);
  wire [FULL_BITS-1:0] read_address  = FULL_BITS'(short_read_address);

  // The way has two registers before a bank, and two after it.
  localparam integer BANK_LATENCY = life_bus::RAM_LATENCY - 4;

  wire [1:0]           bank_in_quad;
  wire [QUAD_BITS-1:0] quad_in_tile;

  life_delay #(.WIDTH(2), .CLOCKS(BANK_LATENCY)) bank_delay (
    .clk_i, .value_i(read_address[BANK_BITS+:2]), .value_o(bank_in_quad)
  );
  life_delay #(.WIDTH(QUAD_BITS), .CLOCKS(BANK_LATENCY + 1)) quad_delay (
    .clk_i, .value_i(read_address[BANK_BITS+2+:QUAD_BITS]), .value_o(quad_in_tile)
  );

  wire [LANES-1:0] bank_cells[0:4*QUADS-1];
  wire [LANES-1:0] quad_cells[0:2**QUAD_BITS-1];

  genvar bank, quad;
  generate
    for (bank = 0; bank < 4 * QUADS; bank = bank + 1) begin : g_bank
      if (bank < BANKS) begin : g_ram
        localparam integer WORDS = bank < BANKS - 1 ? BANK_WORDS : DEPTH - bank * BANK_WORDS;
        localparam integer BITS  = life_pkg::index_bits(WORDS);

        logic             write_here_q, read_here_q;
        logic [LANES-1:0] cells_q;
        wire  [LANES-1:0] write_cells, cells;
        wire  [BITS-1:0]  write_word, read_word;

        life_copy #(.WIDTH(2 * BITS)) words (
          .clk_i, .value_i({write_address[BITS-1:0], read_address[BITS-1:0]}),
          .value_o({write_word, read_word})
        );
        life_copy #(.WIDTH(LANES)) data (.clk_i, .value_i(write_cells_q), .value_o(write_cells));

        always_ff @(posedge clk_i) begin
          write_here_q <= write && write_address >> BANK_BITS == FULL_BITS'(bank);
          read_here_q  <= read && read_address >> BANK_BITS == FULL_BITS'(bank);
          cells_q      <= cells;
        end

        life_ram #(.WIDTH(LANES), .DEPTH(WORDS), .ADDRESS_BITS(BITS)) ram (
          .clk_i,
          .write_i(write_here_q), .write_address_i(write_word), .data_i(write_cells),
          .read_i(read_here_q), .read_address_i(read_word), .data_o(cells)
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

  always_ff @(posedge clk_i) cells_o <= quad_cells[quad_in_tile];

endmodule
