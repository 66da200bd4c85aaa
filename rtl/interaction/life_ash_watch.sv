// life_ash_watch: tells from the population alone that a board has settled.
//
// Whatever the periods of its oscillators, the population of settled ash keeps within the same
// least and greatest value. That of a board with anything going on does not for long.
// Timing: population_i holds still from four clocks before note_i; settled_o follows it by one.

module life_ash_watch #(
  parameter integer GROUP = 128
) (
  input  wire        clk_i,
  input  wire        forget_i,
  input  wire        note_i,
  input  wire [23:0] population_i,
  output logic       settled_o
);

  localparam integer BITS = $clog2(GROUP);

  logic [23:0] least_q, greatest_q;            // of this group so far
  logic [23:0] new_least_q, new_greatest_q;    // with population_i
  logic [23:0] old_least_q, old_greatest_q;    // of the group before
  logic [BITS-1:0] noted_q;
  logic [1:0]      alike_q;  // a 1 for each group in a row with those old values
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

    settled_o <= note_i && last_q && same && alike_q[1];

    if (note_i) begin
      {least_q, greatest_q} <= {new_least_q, new_greatest_q};
      noted_q <= last_q ? '0 : noted_q + 1'b1;
      if (last_q) begin
        {old_least_q, old_greatest_q} <= {new_least_q, new_greatest_q};
        alike_q <= {alike_q[0] && same, 1'b1};
      end
    end
    if (forget_i) {noted_q, alike_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(1'b0), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (note_i) assert (new_least_q <= population_i && population_i <= new_greatest_q);
  end
`endif

endmodule
