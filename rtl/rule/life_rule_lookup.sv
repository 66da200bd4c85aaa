// life_rule_lookup: the next state of one cell under any rule.
//
// Timing: a neighbourhood on every clock, and lives_o five later.
`default_nettype none

module life_rule_lookup (
  input  wire          clk_i,
  input  wire  [2:0]   family_i,
  input  wire  [233:0] letters_i,
  input  wire  [511:0] table_i,

  input  wire  [2:0]   above_i,  // the leftmost cell lowest
  input  wire  [2:0]   middle_i,
  input  wire  [2:0]   below_i,
  output logic         lives_o
);

  // The neighbours as a ring, clockwise from the top, so that a turn is a rotation of the bits.
  localparam [7:0] N = 8'h01, NE = 8'h02, E = 8'h04, SE = 8'h08;
  localparam [7:0] S = 8'h10, SW = 8'h20, W = 8'h40, NW = 8'h80;

  // One example of each letter, in the order aceijknqrtwyz, for 1 to 4 neighbours; 0 where the
  // count has no such letter (docs/formats.md, "Rules").
  localparam [8*13*4-1:0] SHAPES = {
    8'h0, NE, N, 80'h0,
    N | NE, NE | SE, N | E, N | S, 8'h0, N | SE, NE | SW, 48'h0,
    N | NE | E, NE | SE | SW, N | E | S, NE | E | SE, N | E | SE, N | E | SW, N | NE | SE,
    N | NE | SW, N | NE | S, 16'h0, N | SE | SW, 8'h0,
    N | NE | E | SE, NE | SE | SW | NW, N | E | S | W, N | NE | SE | S, N | E | S | SW,
    N | E | SE | SW, NE | E | SE | SW, N | NE | E | SW, N | NE | E | S, N | SE | S | SW,
    NE | E | S | SW, N | NE | SE | SW, N | NE | S | SW
  };

  // For each of the 256 rings, its bit in a rule's letters: 13 count + letter.
  function automatic [8*256-1:0] places(input [8*13*4-1:0] shapes);
    integer shape, image;
    logic [7:0] ring, opposite;
    places = '0;
    places[8*255+:8] = 8'(13 * 8);
    for (shape = 0; shape < 13 * 4; shape = shape + 1) begin
      ring = shapes[8*(13*4-1-shape)+:8];
      for (image = 0; image < 8; image = image + 1) begin
        ring = {ring[5:0], ring[7:6]};
        if (image == 4) ring = {ring[1], ring[2], ring[3], ring[4], ring[5], ring[6], ring[7], ring[0]};
        opposite = ~ring;
        if (ring != '0) places[8*ring+:8] = 8'(13 + shape);
        if (ring != '0 && shape < 13 * 3) begin
          places[8*opposite+:8] = 8'(13 * (7 - shape / 13) + shape % 13);
        end
      end
    end
  endfunction

  localparam [8*256-1:0] PLACES = places(SHAPES);

  wire [7:0] ring = {above_i[0], middle_i[0], below_i[0], below_i[1],
                     below_i[2], middle_i[2], above_i[2], above_i[1]};
  wire [8:0] entry = {above_i[0], above_i[1], above_i[2], middle_i[0], middle_i[1], middle_i[2],
                      below_i[0], below_i[1], below_i[2]};

  logic [7:0] neighbours_q, ring_q, place_q;
  logic [8:0] entry_q;
  logic       by_table_q, is_table_q;
  wire        by_letter, by_table;

  life_lane_picker #(.LANES(256), .LANE_BITS(8)) letter (
    .clk_i, .cells_i({11'd0, letters_i[233:117], 11'd0, letters_i[116:0]}), .lane_i(place_q),
    .cells_o(by_letter)
  );
  life_lane_picker #(.LANES(512), .LANE_BITS(9)) table_entry (
    .clk_i, .cells_i(table_i), .lane_i(entry_q), .cells_o(by_table)
  );

  always_ff @(posedge clk_i) begin
    neighbours_q <= family_i == life_pkg::FAMILY_VON_NEUMANN ? N | E | S | W :
                    family_i == life_pkg::FAMILY_HEXAGONAL ? ~(NE | SW) : '1;

    ring_q  <= ring & neighbours_q;
    entry_q <= entry;
    place_q <= {entry_q[4], PLACES[{ring_q, 3'd0}+:7]};

    by_table_q <= by_table;
    is_table_q <= family_i == life_pkg::FAMILY_TABLE;
    lives_o    <= is_table_q ? by_table_q : by_letter;
  end

endmodule

`default_nettype wire
