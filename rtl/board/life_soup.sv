// life_soup: packs life_lfsr's cells into words for as long as run_i is high.
//
// One cell a clock is slow for this core, but it makes the board independent of LANES.

module life_soup #(
  parameter integer LANES = 200
) (
  input  wire              clk_i,
  input  wire              run_i,
  input  wire  [31:0]      seed_i,     // both hold still from a clock before run_i
  input  wire  [8:0]       density_i,

  input  wire              room_i,     // low asks for a pause; two more words may come
  output logic             valid_o,
  output logic [LANES-1:0] cells_o
);

  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  logic [LANE_BITS-1:0] lane_q;
  logic restart_q;
  wire  take, shifts;
  wire warm, alive;

  life_lfsr lfsr (
    .clk_i, .restart_i(restart_q), .seed_i, .density_i,
    .next_i(take), .valid_o(warm), .alive_o(alive)
  );

  wire last_lane = lane_q == LANE_BITS'(LANES - 1);
  wire takes     = run_i && !restart_q && warm && room_i;

  life_copy lfsr_enable (.clk_i, .value_i(takes), .value_o(take));
  life_copy word_enable (.clk_i, .value_i(takes), .value_o(shifts));

  always_ff @(posedge clk_i) begin
    restart_q <= !run_i;
    valid_o   <= take && last_lane;
    if (shifts) cells_o <= LANES'({alive, cells_o} >> 1);
    if (take) lane_q <= last_lane ? '0 : lane_q + 1'b1;
    if (restart_q) lane_q <= '0;
  end

endmodule
