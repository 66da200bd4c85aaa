// life_action_meter: how much action the picture has had, and in which of its halves
// (docs/spec/interaction.md, "Show mode").
//
// Timing: meter_o follows action_i by two clocks.

module life_action_meter #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080,
  parameter integer PATIENCE = 128
) (
  input  wire               clk_i,
  input  wire               restart_i,
  input  wire               action_i,      // one cell
  input  wire [1:0]         later_half_i,  // {y, x}
  output life_pkg::action_t meter_o
);

  localparam integer ENOUGH      = PATIENCE * (4 + H_ACTIVE * V_ACTIVE / 32768);
  localparam integer ENOUGH_BITS = $clog2(ENOUGH);

  // A cell is action in at most one stepped frame of six.
  localparam integer BITS = $clog2((H_ACTIVE / 4 + 2) * (V_ACTIVE / 4 + 2) * (PATIENCE / 6 + 2));

  logic [ENOUGH_BITS:0] lacking_q;  // less one
  logic [BITS:0]        lean_x_q, lean_y_q;  // the later half's, less the first's
  logic [1:0]           leans_q;

  wire quiet = !lacking_q[ENOUGH_BITS];

  assign meter_o = {quiet, leans_q, lean_y_q[BITS], lean_x_q[BITS]};

  always_ff @(posedge clk_i) begin
    if (action_i) begin
      if (quiet) lacking_q <= lacking_q - 1'b1;
      lean_x_q <= lean_x_q + {{BITS{!later_half_i[0]}}, 1'b1};
      lean_y_q <= lean_y_q + {{BITS{!later_half_i[1]}}, 1'b1};
    end
    if (restart_i) {lacking_q, lean_x_q, lean_y_q} <= {(ENOUGH_BITS + 1)'(ENOUGH - 1), {2 * BITS + 2{1'b0}}};

    leans_q <= {lean_y_q != '0, lean_x_q != '0};
  end

endmodule
