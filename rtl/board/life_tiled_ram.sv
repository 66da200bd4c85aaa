// life_tiled_ram: a RAM that covers much of the chip, in tiles that are placed side by side.
//
// Timing: a word comes life_bus::RAM_LATENCY clocks after its request, and a write can be read
//         back by a request on the next clock. One read and one write may pass on every clock.

module life_tiled_ram #(
  parameter integer LANES        = 200,
  parameter integer DEPTH        = 12551,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                    clk_i,

  input  wire                    write_i,
  input  wire [ADDRESS_BITS-1:0] write_address_i,
  input  wire [LANES-1:0]        write_cells_i,

  input  wire                    read_i,
  input  wire [ADDRESS_BITS-1:0] read_address_i,
  output wire [LANES-1:0]        cells_o
);

  localparam integer TILE_LANES = 40;  // eight M10Ks wide

  logic [ADDRESS_BITS-1:0] read_address_q;
  logic                    read_q;

  always_ff @(posedge clk_i) {read_q, read_address_q} <= {read_i, read_address_i};

  genvar first;
  generate
    for (first = 0; first < LANES; first = first + TILE_LANES) begin : g_tile
      localparam integer WIDTH = LANES - first < TILE_LANES ? LANES - first : TILE_LANES;

      life_ram_tile #(.LANES(WIDTH), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)) tile (
        .clk_i, .write_i, .write_address_i, .write_cells_i(write_cells_i[first+:WIDTH]),
        .read_i(read_q), .read_address_i(read_address_q), .cells_o(cells_o[first+:WIDTH])
      );
    end
  endgenerate

endmodule
