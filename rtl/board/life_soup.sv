// life_soup: packs life_lfsr's cells, or a showpiece's, into words for as long as run_i is high.
//
// One cell a clock is slow for this core, but it makes the board independent of LANES.

module life_soup #(
  parameter integer LANES = 200
) (
  input  wire              clk_i,
  input  wire              run_i,
  input  wire  [31:0]      seed_i,     // these three hold still from a clock before run_i
  input  wire  [8:0]       density_i,
  input  wire  [3:0]       showpiece_i,  // as in the status
  input  life_bus::size_t  size_i,     // from soon after it

  input  wire              room_i,     // low asks for a pause; two more words may come
  output logic             valid_o,
  output logic [LANES-1:0] cells_o
);

  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  logic [LANE_BITS-1:0] lane_q;
  logic restart_q, alive_q;
  wire  take, taken, shifts;
  wire  warm, random_cell, late_random_cell, piece_cell;

  life_lfsr lfsr (
    .clk_i, .restart_i(restart_q), .seed_i, .density_i,
    .next_i(take), .valid_o(warm), .alive_o(random_cell)
  );
  life_showpiece piece (
    .clk_i, .showpiece_i, .size_i, .restart_i(!warm), .next_i(take), .alive_o(piece_cell)
  );

  life_copy lfsr_enable (.clk_i, .value_i(run_i && !restart_q && warm && room_i), .value_o(take));
  life_delay #(.WIDTH(2), .CLOCKS(4)) beside_piece (
    .clk_i, .value_i({take, random_cell}), .value_o({taken, late_random_cell})
  );
  life_copy word_enable (.clk_i, .value_i(taken), .value_o(shifts));

  wire last_lane = lane_q == LANE_BITS'(LANES - 1);

  always_ff @(posedge clk_i) begin
    restart_q <= !run_i;
    alive_q   <= showpiece_i != '0 ? piece_cell : late_random_cell;
    valid_o   <= shifts && last_lane && !restart_q;
    if (shifts) cells_o <= LANES'({alive_q, cells_o} >> 1);
    if (shifts) lane_q <= last_lane ? '0 : lane_q + 1'b1;
    if (restart_q) lane_q <= '0;
  end

endmodule
