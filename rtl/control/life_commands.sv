// life_commands: decodes the command port into one bit for each code, a clock later.
`default_nettype none

module life_commands #(
  parameter integer LAST_KNOWN = life_pkg::OP_LAST
) (
  input  wire                        clk_i,
  input  wire                        valid_i,
  input  wire  [7:0]                 command_i,
  input  wire  [47:0]                argument_i,

  output logic                       valid_o,
  output logic [life_pkg::OP_LAST:1] given_o,
  output logic                       restart_o,  // OP_RESET with an argument of 1
  output logic [47:0]                argument_o
);

  integer op;
  always_ff @(posedge clk_i) begin
    valid_o    <= valid_i;
    given_o    <= '0;
    restart_o  <= valid_i && command_i == 8'(life_pkg::OP_RESET) && argument_i[0];
    argument_o <= argument_i;
    if (valid_i) begin
      for (op = 1; op <= LAST_KNOWN; op = op + 1) given_o[op] <= command_i == op[7:0];
    end
  end

endmodule

`default_nettype wire
