// Claim: the words for the writer and the renderer stop within 250 clocks of either running out of
// room, as their own proofs assume. A save, which feeds neither, is left out.
//
// tools/formal.py cuts out the larger parts beside the words' path. What was cut gives any value at all.
`default_nettype none

module ddr_stop_proof (
  input wire             clk_i,
  input wire             rst_i,
  input life_bus::slot_t slot_i,
  input wire             word_valid_i
);

  localparam integer STAGES = 32;               // the most that an XL core may have
  localparam integer CLOCKS = 3 * STAGES + 16;  // a fixed stage takes three

  life_in_ddr #(.STAGES(STAGES)) dut (
    .clk_i, .job_clk_i(clk_i), .board_clk_i(clk_i), .engine_clk_i(clk_i), .rst_i, .slot_i, .word_valid_i
  );

  (* hierconn *) wire \dut.writer_room , \dut.renderer_room , \dut.write , \dut.pass_valid_q ;
  (* hierconn *) wire [3:0] \dut.doing ;

  life_bus::task_t doing;

  assign doing = \dut.doing ;

  logic [7:0] writer_full_q = '0, renderer_full_q = '0;  // for so many clocks; they stop at CLOCKS

  always_ff @(posedge clk_i) begin
    writer_full_q <= \dut.writer_room || doing.saves ? '0 : writer_full_q + (writer_full_q < CLOCKS);
    renderer_full_q <= \dut.renderer_room || doing.saves ? '0 : renderer_full_q + (renderer_full_q < CLOCKS);
  end

  always @* begin
    // life_soup and life_run_packer look at the room before each word.
    if (writer_full_q > 8) assume (!word_valid_i);

    assert (CLOCKS <= 250 && writer_full_q <= CLOCKS && renderer_full_q <= CLOCKS);
    if (writer_full_q == CLOCKS) assert (!\dut.write );
    if (renderer_full_q == CLOCKS) assert (!\dut.pass_valid_q );
    cover (renderer_full_q > 16 && \dut.pass_valid_q );
  end

endmodule

`default_nettype wire
