// Claim: the words for the writer and the camera stop within 250 clocks of either running out of
// room, as their own proofs assume. A save, which feeds neither, is left out.
//
// tools/formal.py cuts out the larger parts beside the words' path. What was cut gives any value at all.
`default_nettype none

module ddr_stop_proof (
  input wire       clk_i,
  input wire       rst_i,
  input wire [6:0] generations_i,
  input wire       soup_valid_i,
  input wire       file_valid_i
);

  localparam integer STAGES = 32;               // the most that an XL core may have
  localparam integer CLOCKS = 3 * STAGES + 16;  // a Conway stage takes three

  life_in_ddr #(.STAGES(STAGES)) dut (
    .clk_i, .job_clk_i(clk_i), .store_clk_i(clk_i), .engine_clk_i(clk_i), .rst_i, .generations_i,
    .soup_valid_i, .file_valid_i
  );

  (* hierconn *) wire \dut.writer_room , \dut.camera_room , \dut.saves ;
  (* hierconn *) wire \dut.write_valid_q , \dut.pass_valid ;

  logic [7:0] writer_full_q = '0, camera_full_q = '0;  // for so many clocks; they stop at CLOCKS

  always_ff @(posedge clk_i) begin
    writer_full_q <= \dut.writer_room || \dut.saves ? '0 : writer_full_q + (writer_full_q < CLOCKS);
    camera_full_q <= \dut.camera_room || \dut.saves ? '0 : camera_full_q + (camera_full_q < CLOCKS);
  end

  always @* begin
    // life_soup and life_painter look at room_o before each word.
    if (writer_full_q > 8) assume (!soup_valid_i && !file_valid_i);

    assert (CLOCKS <= 250 && writer_full_q <= CLOCKS && camera_full_q <= CLOCKS);
    if (writer_full_q == CLOCKS) assert (!\dut.write_valid_q );
    if (camera_full_q == CLOCKS) assert (!\dut.pass_valid );
    cover (camera_full_q > 16 && \dut.pass_valid );
  end

endmodule

`default_nettype wire
