// life_soup: packs life_lfsr's cells into words for as long as run_i is high.
//
// One cell a clock is slow for this core, but it makes the board independent of LANES.
`default_nettype none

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
  logic take_q;
  wire warm, alive;

  life_lfsr lfsr (
    .clk_i, .restart_i(!run_i), .seed_i, .density_i,
    .next_i(take_q), .valid_o(warm), .alive_o(alive)
  );

  wire last_lane = lane_q == LANE_BITS'(LANES - 1);

  always_ff @(posedge clk_i) begin
    take_q  <= run_i && warm && room_i;
    valid_o <= take_q && last_lane;
    if (take_q) begin
      cells_o <= LANES'({alive, cells_o} >> 1);
      lane_q  <= last_lane ? '0 : lane_q + 1'b1;
    end
    if (!run_i) lane_q <= '0;
  end

endmodule

`default_nettype wire
