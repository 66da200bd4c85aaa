// life_scanout: keeps two bands of rows, and turns them into pixels.
//
// Timing: a pixel's colour comes life_pkg::SCANOUT_LATENCY clocks after its draw_i.
`default_nettype none

module life_scanout #(
  parameter integer WIDTH      = 2200,
  parameter integer HEIGHT     = 1125,
  parameter integer LANES      = 200,
  parameter integer WORDS      = 11,  // in a row
  parameter integer BAND_LINES = 7
) (
  input  wire              clk_i,
  input  wire              first_band_i,  // the top band is about to be fetched
  input  wire              draw_i,

  input  wire              valid_i,  // fetched words, whole rows in order
  input  wire  [LANES-1:0] cells_i,

  // These hold still from first_band_i to the end of the frame.
  input  wire  [15:0]      view_x_i,
  input  wire  [15:0]      view_y_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  wire  [13:0]      first_word_i,  // view_x_i, wrapped and split
  input  wire  [13:0]      first_lane_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  wire              torus_i,
  input  wire              hidden_i,      // show every cell as dead
  input  wire              plain_i,

  output logic [23:0]      colour_o
);

  localparam [23:0] LIVE_COLOUR    = 24'h7CF0B4;
  localparam [23:0] DEAD_COLOUR    = 24'h0B101C;
  localparam [23:0] OUTSIDE_COLOUR = 24'h2A2F3C;

  localparam integer RING_WORDS = 2 * BAND_LINES * WORDS;
  localparam integer RING_BITS  = life_pkg::index_bits(RING_WORDS);
  localparam integer GROUP_BITS = life_pkg::index_bits((LANES + 15) / 16);
  localparam integer LANE_BITS  = GROUP_BITS + 4;

  // Where the beam is: in the ring, and on the board without wrapping.
  logic [RING_BITS-1:0] fill_q, row_q, word_q;
  logic [LANE_BITS-1:0] lane_q;
  logic [16:0]          x_q, y_q;
  logic [4:0]           drawing_q;

  always_ff @(posedge clk_i) begin
    drawing_q <= {drawing_q[3:0], draw_i};

    if (valid_i) fill_q <= fill_q == RING_BITS'(RING_WORDS - 1) ? '0 : fill_q + 1'b1;

    if (!draw_i) begin
      x_q    <= {view_x_i[15], view_x_i};
      word_q <= RING_BITS'(first_word_i);
      lane_q <= LANE_BITS'(first_lane_i);
    end else begin
      x_q    <= x_q + 1'b1;
      lane_q <= lane_q + 1'b1;
      if (lane_q == LANE_BITS'(LANES - 1)) begin
        lane_q <= '0;
        word_q <= word_q == RING_BITS'(WORDS - 1) ? '0 : word_q + 1'b1;
      end
    end

    if (drawing_q[1:0] == 2'b10) begin
      y_q   <= y_q + 1'b1;
      row_q <= row_q == RING_BITS'(RING_WORDS - WORDS) ? '0 : row_q + RING_BITS'(WORDS);
    end

    if (first_band_i) begin
      y_q    <= {view_y_i[15], view_y_i};
      row_q  <= '0;
      fill_q <= '0;
    end
  end

  // Read the word, then narrow it to 16 cells, then to one.
  logic [RING_BITS-1:0]           address_q;
  logic [16*2**GROUP_BITS-1:0]    cells_q;
  logic [15:0]                    group_q;
  logic [3:0]                     lane_in_group_q;
  logic [3:0]                     outside_q;
  logic in_columns_q, in_rows_q, alive_q;
  wire  [LANES-1:0]               cells;
  wire  [LANE_BITS-1:0]           lane;

  life_ram #(.WIDTH(LANES), .DEPTH(RING_WORDS), .ADDRESS_BITS(RING_BITS)) ring (
    .clk_i,
    .write_i(valid_i), .write_address_i(fill_q), .data_i(cells_i),
    .read_i(drawing_q[0]), .read_address_i(address_q), .data_o(cells)
  );

  life_delay #(.WIDTH(LANE_BITS), .CLOCKS(3)) lane_delay (.clk_i, .value_i(lane_q), .value_o(lane));

  always_ff @(posedge clk_i) begin
    address_q       <= row_q + word_q;
    cells_q         <= (16 * 2 ** GROUP_BITS)'(cells);
    group_q         <= cells_q[{lane[LANE_BITS-1:4], 4'd0}+:16];
    lane_in_group_q <= lane[3:0];
    alive_q         <= group_q[lane_in_group_q] && !hidden_i;

    // Unsigned, so that a negative place counts as beyond the far edge.
    in_columns_q <= x_q < 17'(WIDTH);
    in_rows_q    <= y_q < 17'(HEIGHT);
    outside_q    <= {outside_q[2:0], !torus_i && !(in_columns_q && in_rows_q)};

    if (!drawing_q[4]) colour_o <= '0;
    else if (plain_i) colour_o <= {24{alive_q && !outside_q[3]}};
    else colour_o <= outside_q[3] ? OUTSIDE_COLOUR : alive_q ? LIVE_COLOUR : DEAD_COLOUR;
  end

endmodule

`default_nettype wire
