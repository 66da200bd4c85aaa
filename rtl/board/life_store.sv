// life_store: the board, LANES cells a word, in slices that are placed side by side.
//
// Timing: a word comes life_pkg::STORE_LATENCY clocks after its request, and a write can be read
//         back by a request on the next clock. One read and one write may pass on every clock.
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

  output wire  [LANES-1:0]        cells_o
);

  localparam integer SLICE_LANES = 40;  // eight M10Ks wide

  assign save_taken_o = save_read_i && !fetch_read_i;

  life_delay #(.WIDTH(4), .CLOCKS(life_pkg::STORE_LATENCY)) readers (
    .clk_i,
    .value_i({pass_read_i, pen_read_i, fetch_read_i, save_taken_o}),
    .value_o({pass_valid_o, pen_valid_o, fetch_valid_o, save_valid_o})
  );

  logic [ADDRESS_BITS-1:0] read_address_q;
  logic                    read_q;

  always_ff @(posedge clk_i) begin
    read_q         <= pass_read_i || pen_read_i || fetch_read_i || save_read_i;
    read_address_q <= fetch_read_i ? fetch_address_i : save_read_i ? save_address_i :
                      pen_read_i ? pen_address_i : pass_address_i;
  end

  genvar first;
  generate
    for (first = 0; first < LANES; first = first + SLICE_LANES) begin : g_slice
      localparam integer WIDTH = LANES - first < SLICE_LANES ? LANES - first : SLICE_LANES;

      life_store_slice #(.LANES(WIDTH), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)) slice (
        .clk_i, .write_i, .write_address_i, .write_cells_i(write_cells_i[first+:WIDTH]),
        .read_i(read_q), .read_address_i(read_address_q), .cells_o(cells_o[first+:WIDTH])
      );
    end
  endgenerate

endmodule

`default_nettype wire
