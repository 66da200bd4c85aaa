// life_mister_ddram: sees the XL core through the framework's RESET, which takes the memory away.
//
// During RESET the framework ends the burst under way by itself, and then swallows every command:
// writes are lost, and reads are never answered. So away_o holds the core in its power-on reset,
// where its port runs dry. That port waits for every word that it has asked for, so when RESET is
// over the missing ones are made up. This assumes that RESET outlasts the bursts under way.
// Reset: none, as for the port.

module life_mister_ddram (
  input  wire       clk_i,
  input  wire       framework_reset_i,
  output wire       away_o,

  input  wire       busy_i,
  input  wire       read_i,
  input  wire [7:0] burst_i,
  input  wire       valid_i,  // from the memory
  output wire       valid_o   // to the core
);

  logic [9:0] due_q = '0, missing_q = '0;
  logic [8:0] change_q = '0;
  logic [7:0] asked_q = '0;
  logic away_q = 1'b1, makes_up_q = 1'b0, answered_q = 1'b0;

  assign away_o  = away_q;
  assign valid_o = valid_i || makes_up_q;

  wire makes_up = !framework_reset_i && missing_q != '0;

  always_ff @(posedge clk_i) begin
    asked_q    <= read_i && !busy_i ? burst_i : '0;
    answered_q <= valid_o;
    change_q   <= 9'(asked_q) - 9'(answered_q);
    due_q      <= due_q + {change_q[8], change_q};

    makes_up_q <= makes_up;
    if (makes_up) missing_q <= missing_q - 1'b1;
    if (framework_reset_i) missing_q <= due_q;
    away_q <= framework_reset_i || missing_q != '0;
  end

endmodule
