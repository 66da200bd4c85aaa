// What life_ddr_arbiter promises its four clients. Its own proof asserts these, and theirs assume them.
`default_nettype none

module port_promises #(
  parameter integer ASSUMED = 1
) (
  input  wire        clk_i,
  input  wire        held_i,
  input  wire [3:0]  requests_i,
  input  wire [23:0] more_words_i,
  input  wire [3:0]  granted_i,
  input  wire [2:1]  send_i,
  input  wire [1:0]  arrived_i,

  // Words that have been granted, and have not yet gone or come.
  output wire [6:0]  unsent_o,
  output wire        second_writer_o,
  output wire [19:0] owed_o  // {client 3's, client 0's}
);

  logic [9:0] owed_0_q = '0, owed_3_q = '0;
  logic [7:0] requested_q = '0;
  logic [6:0] unsent_q = '0;
  logic [3:0] lately_q = '0;  // there was a grant or a send
  logic [1:0] was_held_q = '1;
  logic       second_q = 1'b0;

  assign {unsent_o, second_writer_o, owed_o} = {unsent_q, second_q, owed_3_q, owed_0_q};

  always_ff @(posedge clk_i) begin
    requested_q <= {requested_q, requests_i};
    lately_q    <= {lately_q, granted_i != '0 || send_i != '0};
    was_held_q  <= {was_held_q, held_i};

    owed_0_q <= owed_0_q + (granted_i[0] ? 10'(more_words_i[5:0]) + 10'd1 : 10'd0) - 10'(arrived_i[0]);
    owed_3_q <= owed_3_q + (granted_i[3] ? 10'(more_words_i[23:18]) + 10'd1 : 10'd0) - 10'(arrived_i[1]);

    if (send_i != '0) unsent_q <= unsent_q - 1'b1;
    if (granted_i[1]) {second_q, unsent_q} <= {1'b0, 7'(more_words_i[11:6]) + 7'd1};
    if (granted_i[2]) {second_q, unsent_q} <= {1'b1, 7'(more_words_i[17:12]) + 7'd1};
  end

  wire grants_rightly = granted_i == '0 ||
      ((granted_i & (granted_i - 1'b1)) == '0 && (granted_i & requested_q[7:4]) != '0 &&
       lately_q == '0 && unsent_q == '0 && was_held_q == '0);

  wire sends_rightly   = send_i == '0 || (unsent_q != '0 && send_i == {second_q, !second_q});
  wire answers_rightly = (!arrived_i[0] || owed_0_q != '0) && (!arrived_i[1] || owed_3_q != '0);
  // A client's request takes two clocks to fall.
  wire lets_go_at_rest =
      held_i || !was_held_q[0] || (was_held_q[1] && {unsent_q, owed_0_q, owed_3_q} == '0);

  always @* begin
    if (ASSUMED) begin
      assume (grants_rightly && sends_rightly && answers_rightly && lets_go_at_rest);
    end else begin
      assert (grants_rightly);
      assert (sends_rightly);
      assert (answers_rightly);
      assert (lets_go_at_rest);
    end
  end

endmodule

`default_nettype wire
