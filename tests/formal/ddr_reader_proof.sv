// Claim: life_ddr_reader's FIFO never overflows or underflows, for any task, any resets, and any
// port that keeps port_promises.
`default_nettype none

module ddr_reader_proof (
  input wire                 clk_i,
  input wire                 held_i,
  input wire                 start_i,
  input life_bus::transfer_t rows_i,
  input wire                 halo_i,
  input wire                 granted_i,
  input wire                 arrived_i,
  input wire [63:0]          arrived_cells_i,
  input wire                 wanted_i
);

  wire [9:0] owed, unused_owed;
  wire [5:0] more_words;
  wire       request, taken;

  life_ddr_reader dut (
    .clk_i, .rst_i(held_i), .start_i, .rows_i, .halo_i, .request_o(request), .more_words_o(more_words),
    .granted_i, .arrived_i, .arrived_cells_i, .wanted_i, .taken_o(taken)
  );

  port_promises promises (
    .clk_i, .held_i, .requests_i({request, 3'd0}), .more_words_i({more_words, 18'd0}),
    .granted_i({granted_i, 3'd0}), .send_i(2'd0), .arrived_i({arrived_i, 1'b0}), .owed_o({owed, unused_owed})
  );

  (* hierconn *) wire [9:0] \dut.count ;
  (* hierconn *) wire [8:0] \dut.claimed_q ;
  (* hierconn *) wire [7:0] \dut.change_q ;

  logic powered_q = 1'b0;

  always_ff @(posedge clk_i) powered_q <= 1'b1;

  always @* if (!powered_q) assume (held_i);

  always @* if (!held_i) begin
    if (arrived_i) assert (\dut.count < 512);
    if (taken) assert (\dut.count > 0);
    cover (taken && arrived_i);

    // For the induction.
    assert (11'(\dut.count ) + owed < 320);
    assert (\dut.count + owed == 10'(10'(\dut.claimed_q ) + {{2{\dut.change_q [7]}}, \dut.change_q }));
  end

endmodule

`default_nettype wire
