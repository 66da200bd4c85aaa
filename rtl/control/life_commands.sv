// life_commands: decodes the command port into one bit for each code, a clock later.

module life_commands #(
  parameter integer XL = 0
) (
  input  wire                         clk_i,
  input  wire                         valid_i,
  input  wire  [7:0]                  command_i,
  input  wire  [47:0]                 argument_i,

  output logic [life_regs::OP_LAST:1] given_o,
  output logic                        restart_o,  // OP_RESET with an argument of 1
  output logic [47:0]                 argument_o
);

  localparam [life_regs::OP_LAST:1] KNOWN = XL != 0 ? life_regs::XL_COMMANDS :
                                            life_regs::ON_CHIP_COMMANDS;

  integer op;
  always_ff @(posedge clk_i) begin
    given_o    <= '0;
    restart_o  <= valid_i && command_i == 8'(life_regs::OP_RESET) && argument_i[0];
    argument_o <= argument_i;
    if (valid_i) begin
      for (op = 1; op <= life_regs::OP_LAST; op = op + 1) begin
        given_o[op] <= KNOWN[op] && command_i == op[7:0];
      end
    end
  end

endmodule
