// life_editor: sets or clears one cell of a word that is on its way back to the board.
//
// Timing: the word leaves a clock after valid_i, and born_o or died_o two after that.

module life_editor #(
  parameter integer LANES     = 200,
  parameter integer LANE_BITS = 8
) (
  input  wire                  clk_i,
  input  wire  [LANE_BITS-1:0] lane_i,   // from a clock before valid_i
  input  wire                  alive_i,  // from valid_i, for three clocks

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  output logic                 valid_o,
  output logic [LANES-1:0]     cells_o,

  output logic                 born_o,
  output logic                 died_o
);

  // The lane as one of sixteen in one of the groups, so that each cell's choice fits a LUT.
  localparam integer GROUPS = (LANES + 15) / 16;
  localparam integer GROUP  = LANES < 16 ? LANES : 16;

  logic [GROUP-1:0]  in_group_q;
  logic [GROUPS-1:0] group_q;
  logic              written_q;

  wire [LANES-1:0] chosen;
  wire             was_alive;

  genvar n;
  generate
    for (n = 0; n < LANES; n = n + 1) begin : g_lane
      assign chosen[n] = group_q[n/16] && in_group_q[n%16];
    end
  endgenerate

  life_lane_picker #(.LANES(LANES), .LANE_BITS(LANE_BITS)) old_cell (
    .clk_i, .cells_i, .lane_i, .cells_o(was_alive)
  );

  always_ff @(posedge clk_i) begin
    in_group_q <= GROUP'(1) << (13'(lane_i) & 13'd15);
    group_q    <= GROUPS'(1) << (13'(lane_i) >> 4);

    valid_o <= valid_i;
    cells_o <= alive_i ? cells_i | chosen : cells_i & ~chosen;

    written_q <= valid_o;
    born_o    <= written_q && alive_i && !was_alive;
    died_o    <= written_q && !alive_i && was_alive;
  end

endmodule
