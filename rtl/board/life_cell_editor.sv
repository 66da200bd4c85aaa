// life_cell_editor: sets or clears single cells of the store, by reading a word and writing it back.
//
// Timing: cells are life_pkg::VISIT_CLOCKS apart, and each holds still until the next, so a word is
//         back in the store before the next is read. The last is written within 56 clocks.
`default_nettype none

module life_cell_editor #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer LANES        = 200,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     run_i,

  input  wire                     valid_i,
  input  wire  [15:0]             x_i,  // signed; both wrap
  input  wire  [15:0]             y_i,
  input  wire                     alive_i,

  output wire                     read_o,
  output wire  [ADDRESS_BITS-1:0] address_o,
  input  wire                     read_valid_i,
  input  wire  [LANES-1:0]        read_cells_i,
  output logic                    write_o,
  output logic [LANES-1:0]        cells_o,

  output logic                    born_o,
  output logic                    died_o
);

  localparam integer WORD_BITS = life_pkg::index_bits(WORDS);
  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  wire [WORD_BITS-1:0] word;
  wire [LANE_BITS-1:0] early_lane, lane;
  wire [15:0]          y;
  wire column_found, word_found, was_alive;

  life_column_finder #(
    .WORDS(WORDS), .LANES(LANES), .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS), .TAG_BITS(17)
  ) column_finder (
    .clk_i, .column_i({x_i[15], x_i}), .tag_i({valid_i, y_i}),
    .word_o(word), .lane_o(early_lane), .tag_o({column_found, y})
  );
  life_word_finder #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .WORD_BITS(WORD_BITS), .ADDRESS_BITS(ADDRESS_BITS),
    .TAG_BITS(1 + LANE_BITS)
  ) word_finder (
    .clk_i, .row_i({y[15], y}), .word_i(word), .tag_i({column_found, early_lane}),
    .address_o, .tag_o({word_found, lane})
  );

  assign read_o = word_found && run_i;

  life_lane_picker #(.LANES(LANES), .LANE_BITS(LANE_BITS)) old_cell (
    .clk_i, .cells_i(read_cells_i), .lane_i(lane), .cells_o(was_alive)
  );

  // The lane as one of sixteen in one of the groups, so that each cell's choice fits a LUT.
  localparam integer GROUPS = (LANES + 15) / 16;
  localparam integer GROUP  = LANES < 16 ? LANES : 16;

  logic [GROUP-1:0]  in_group_q;
  logic [GROUPS-1:0] group_q;
  logic              written_q;

  wire [LANES-1:0] chosen;

  genvar n;
  generate
    for (n = 0; n < LANES; n = n + 1) begin : g_lane
      assign chosen[n] = group_q[n/16] && in_group_q[n%16];
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    in_group_q <= GROUP'(1) << (13'(lane) & 13'd15);
    group_q    <= GROUPS'(1) << (13'(lane) >> 4);

    write_o <= read_valid_i;
    cells_o <= alive_i ? read_cells_i | chosen : read_cells_i & ~chosen;

    written_q <= write_o;
    born_o    <= written_q && alive_i && !was_alive;
    died_o    <= written_q && !alive_i && was_alive;
  end

endmodule

`default_nettype wire
