// life_rule_lookup: the next state of one cell under any rule.
//
// Timing: a neighbourhood on every clock, and lives_o six later.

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
  // count has no such letter (docs/spec/formats.md, "Rules").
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
    logic [7:0] turned, opposite;
    places = '0;
    places[8*255+:8] = 8'(13 * 8);
    for (shape = 0; shape < 13 * 4; shape = shape + 1) begin
      turned = shapes[8*(13*4-1-shape)+:8];
      for (image = 0; image < 8; image = image + 1) begin
        turned = {turned[5:0], turned[7:6]};
        if (image == 4) begin
          turned = {turned[1], turned[2], turned[3], turned[4],
                    turned[5], turned[6], turned[7], turned[0]};
        end
        opposite = ~turned;
        if (turned != '0) places[8*turned+:8] = 8'd13 + shape[7:0];
        if (turned != '0 && shape < 13 * 3) begin
          places[8*opposite+:8] = 8'd13 * (8'd7 - shape[7:0] / 8'd13) + shape[7:0] % 8'd13;
        end
      end
    end
  endfunction

  localparam [8*256-1:0] PLACES = places(SHAPES);

  wire [7:0] ring = {above_i[0], middle_i[0], below_i[0], below_i[1],
                     below_i[2], middle_i[2], above_i[2], above_i[1]};
  wire [8:0] entry = {above_i[0], above_i[1], above_i[2], middle_i[0], middle_i[1], middle_i[2],
                      below_i[0], below_i[1], below_i[2]};

  logic [31:0] candidates_q;  // a place for each value of the ring's top two bits
  logic [7:0]  neighbours_q, ring_q, place_q;
  logic [1:0]  ring_top_q, centre_q;
  logic        is_table_q;

  wire [3:0] quarters;
  wire [1:0] quarter;
  wire       by_letter, by_table;

  genvar n;
  generate
    for (n = 0; n < 4; n = n + 1) begin : g_quarter
      localparam [8*64-1:0] SOME_PLACES = PLACES[8*64*n+:8*64];

      wire [6:0] lane;

      always_ff @(posedge clk_i) candidates_q[8*n+:8] <= SOME_PLACES[{ring_q[5:0], 3'd0}+:8];

      life_copy #(.WIDTH(7)) entry_copy (.clk_i, .value_i(entry[6:0]), .value_o(lane));
      life_lane_picker #(.LANES(128), .LANE_BITS(7)) table_entry (
        .clk_i, .cells_i(table_i[128*n+:128]), .lane_i(lane), .cells_o(quarters[n])
      );
    end
  endgenerate

  life_delay #(.WIDTH(2), .CLOCKS(3)) quarter_delay (.clk_i, .value_i(entry[8:7]), .value_o(quarter));
  life_delay #(.CLOCKS(2)) table_delay (.clk_i, .value_i(quarters[quarter]), .value_o(by_table));

  life_lane_picker #(.LANES(256), .LANE_BITS(8)) letter (
    .clk_i, .cells_i({11'd0, letters_i[233:117], 11'd0, letters_i[116:0]}), .lane_i(place_q),
    .cells_o(by_letter)
  );

  always_ff @(posedge clk_i) begin
    neighbours_q <= family_i == life_pkg::FAMILY_VON_NEUMANN ? N | E | S | W :
                    family_i == life_pkg::FAMILY_HEXAGONAL ? ~(NE | SW) : '1;

    ring_q     <= ring & neighbours_q;
    ring_top_q <= ring_q[7:6];
    centre_q   <= {centre_q[0], middle_i[1]};
    place_q    <= {centre_q[1], candidates_q[{ring_top_q, 3'd0}+:7]};

    is_table_q <= family_i == life_pkg::FAMILY_TABLE;
    lives_o    <= is_table_q ? by_table : by_letter;
  end

endmodule
