// life_ddr_queue: the last sixteen beats before the memory, so that its busy line reaches only the
// output registers and this queue's level.
//
// Timing: beats pushed on consecutive clocks leave with no gap, and so do those that come within
//         six clocks of room_o. When room_o falls, eight more may still come.
// Reset:  none. What has been pushed always leaves.

module life_ddr_queue #(
  parameter integer WIDTH = 94
) (
  input  wire              clk_i,

  input  wire              push_i,
  input  wire              writes_i,  // otherwise it reads
  input  wire  [WIDTH-1:0] beat_i,
  output wire              room_o,

  input  wire              busy_i,
  output wire              read_o,
  output wire              write_o,
  output wire  [WIDTH-1:0] beat_o,
  output wire              empty_o
);

  (* ramstyle = "MLAB, no_rw_check" *) logic [WIDTH:0] beats[0:15];

  logic [15:0] level_q = '0;  // a 1 for each beat, from bit 0 up
  logic [3:0]  newest_q = '0, oldest_q = '0;
  logic pushed_q = 1'b0;  // an MLAB takes a clock to write
  logic read_q = 1'b0, write_q = 1'b0;
  logic offers_q = 1'b0;  // either of those, so that no LUT has to enable the whole beat
  logic [WIDTH-1:0] beat_q = '0;

  wire moves     = !busy_i || !(read_q || write_q);
  wire moves_low = !busy_i || !offers_q;
  wire pops      = moves && level_q[0];

  wire [WIDTH:0] oldest = beats[oldest_q] & {WIDTH + 1{level_q[0]}};

  assign {read_o, write_o, beat_o} = {read_q, write_q, beat_q};
  assign room_o  = !level_q[7];
  assign empty_o = !(pushed_q || level_q[0] || read_q || write_q);

  always_ff @(posedge clk_i) if (push_i) beats[newest_q] <= {writes_i, beat_i};

  always_ff @(posedge clk_i) begin
    pushed_q <= push_i;
    if (push_i) newest_q <= newest_q + 1'b1;
    if (pops) oldest_q <= oldest_q + 1'b1;
    if (pushed_q != pops) level_q <= pushed_q ? {level_q[14:0], 1'b1} : level_q >> 1;

    if (moves) begin
      read_q  <= level_q[0] && !oldest[WIDTH];
      write_q <= oldest[WIDTH];
      beat_q[WIDTH-1:WIDTH/2] <= oldest[WIDTH-1:WIDTH/2];
    end
    if (moves_low) {offers_q, beat_q[WIDTH/2-1:0]} <= {level_q[0], oldest[WIDTH/2-1:0]};
  end

`ifdef LIFE_ASSERT
  always @(posedge clk_i) begin
    assert (offers_q == (read_q || write_q));
    if (push_i) assert (!level_q[14]);
  end
`endif

endmodule
