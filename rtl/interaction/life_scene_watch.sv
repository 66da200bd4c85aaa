// life_scene_watch: tells when the show's scene is over (docs/spec/interaction.md, "Show mode").
//
// Whatever the periods of its oscillators, the population of settled ash keeps within the same
// least and greatest value. That of a board with anything going on does not for long.
// Timing: the inputs hold still from four clocks before note_i; the outputs follow it by one.

module life_scene_watch #(
  parameter integer GROUP = 128
) (
  input  wire        clk_i,
  input  wire        forget_i,
  input  wire        note_i,
  input  wire [23:0] population_i,
  input  wire        quiet_i,  // the group has had little action
  input  wire        showpiece_i,
  output logic       group_ends_o,
  output logic       over_o
);

  localparam integer BITS = $clog2(GROUP);

  logic [23:0] least_q, greatest_q;            // of this group so far
  logic [23:0] new_least_q, new_greatest_q;    // with population_i
  logic [23:0] old_least_q, old_greatest_q;    // of the group before
  logic [BITS-1:0] noted_q;
  logic [1:0]      alike_q;  // a 1 for each group in a row with those old values
  logic [4:0]      groups_q;
  logic was_quiet_q, wears_out_q;
  logic less_q, greater_q, first_q, last_q, same_least_q, same_greatest_q;

  wire same = same_least_q && same_greatest_q;

  always_ff @(posedge clk_i) begin
    first_q         <= noted_q == '0;
    last_q          <= noted_q == BITS'(GROUP - 1);
    less_q          <= population_i < least_q;
    greater_q       <= population_i > greatest_q;
    new_least_q     <= first_q || less_q ? population_i : least_q;
    new_greatest_q  <= first_q || greater_q ? population_i : greatest_q;
    same_least_q    <= new_least_q == old_least_q;
    same_greatest_q <= new_greatest_q == old_greatest_q;

    wears_out_q     <= showpiece_i ? groups_q == 5'd7 : groups_q == 5'd23 || (quiet_i && was_quiet_q);

    group_ends_o <= note_i && last_q;
    over_o       <= note_i && last_q && ((same && alike_q[1]) || wears_out_q);

    if (note_i) begin
      {least_q, greatest_q} <= {new_least_q, new_greatest_q};
      noted_q <= last_q ? '0 : noted_q + 1'b1;
      if (last_q) begin
        {old_least_q, old_greatest_q} <= {new_least_q, new_greatest_q};
        alike_q <= {alike_q[0] && same, 1'b1};
        {groups_q, was_quiet_q} <= {groups_q + 1'b1, quiet_i};
      end
    end
    if (forget_i) {noted_q, alike_q, groups_q, was_quiet_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(forget_i), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (note_i) assert (new_least_q <= population_i && population_i <= new_greatest_q);
  end
`endif

endmodule
