// Claim: as long as it is not overfilled, life_ddr_queue offers the memory each beat once, in order
// and unchanged, and holds it while the memory is busy.
`default_nettype none

module ddr_queue_proof (
  input wire       clk_i,
  input wire       push_i,
  input wire       writes_i,
  input wire [3:0] beat_i,
  input wire       busy_i,
  input wire       picks_i  // the solver picks a beat to follow
);

  wire [3:0] beat;
  wire       read, write;

  life_ddr_queue #(.WIDTH(4)) dut (
    .clk_i, .push_i, .writes_i, .beat_i, .busy_i, .read_o(read), .write_o(write), .beat_o(beat)
  );

  (* hierconn *) wire [15:0] \dut.level_q ;
  (* hierconn *) wire [3:0]  \dut.newest_q , \dut.oldest_q ;
  (* hierconn *) wire        \dut.pushed_q ;
  (* hierconn, mem2reg *) wire [4:0] \dut.beats [0:15];

  // A hierconn wire loses the initial value that the design gives it.
  initial assume ({\dut.level_q , \dut.newest_q , \dut.oldest_q , \dut.pushed_q } == '0);

  always @* assume (!\dut.level_q [13]);

  logic [5:0] last_pins_q;
  logic [4:0] followed_q, in_flight_q = '0, ahead_q;  // beats that the memory has not taken
  logic       following_q = 1'b0, stalled_q = 1'b0;

  wire offers = read || write;
  wire taken  = offers && !busy_i;

  always_ff @(posedge clk_i) begin
    {stalled_q, last_pins_q} <= {offers && busy_i, read, write, beat};
    in_flight_q <= in_flight_q + push_i - taken;
    if (taken) {following_q, ahead_q} <= {following_q && ahead_q != 0, ahead_q - 5'd1};
    if (picks_i && push_i && !following_q) begin
      {following_q, followed_q, ahead_q} <= {1'b1, writes_i, beat_i, in_flight_q - 5'(taken)};
    end
  end

  wire [3:0] queued         = \dut.newest_q - \dut.oldest_q ;
  wire [3:0] followed_place = \dut.oldest_q + ahead_q - offers;
  wire       at_the_pins    = offers && ahead_q == 0;

  always @* begin
    assert (!(read && write) && in_flight_q == 5'(queued) + offers);
    if (stalled_q) assert ({read, write, beat} == last_pins_q);
    if (following_q && at_the_pins) assert ({write, beat} == followed_q);
    cover (following_q && at_the_pins && taken && queued == 8);

    // For the induction.
    assert (queued >= \dut.pushed_q && \dut.level_q == 16'((1 << queued - \dut.pushed_q ) - 1));
    if (following_q) assert (ahead_q < in_flight_q);
    if (following_q && !at_the_pins) assert (\dut.beats [followed_place] == followed_q);
  end

endmodule

`default_nettype wire
