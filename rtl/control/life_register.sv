// life_register: one of the settings. A command writes it, a button steps it, or the core changes it.
//
// Timing: a command's value is in force from apply_i, and the others at once. A change wins over a
//         step.

module life_register #(
  parameter integer     WIDTH   = 1,
  parameter integer     COUNT   = 0,  // of its values, beyond which is 0; or 0 for a number
  parameter [WIDTH-1:0] INITIAL = '0
) (
  input  wire             clk_i,
  input  wire             rst_i,

  input  wire             given_i,
  input  wire [WIDTH-1:0] argument_i,
  input  wire             zero_i,  // another command stands for this one with an argument of 0
  input  wire             apply_i,

  input  wire             step_i,
  input  wire             change_i,
  input  wire [WIDTH-1:0] changed_i,
  output wire [WIDTH-1:0] value_o
);

  logic [WIDTH-1:0] argument, next;

  // Value by value, since a comparison or a sum would become a slow carry chain.
  integer n;
  always @* begin
    argument = COUNT == 0 ? argument_i : '0;
    next     = '0;
    for (n = 1; n < COUNT; n = n + 1) begin
      if (argument_i == n[WIDTH-1:0]) argument = argument_i;
      if (value_o == n[WIDTH-1:0] - 1'b1) next = n[WIDTH-1:0];
    end
    if (zero_i) argument = '0;
  end

  life_shadow_register #(.WIDTH(WIDTH), .INITIAL(INITIAL)) register (
    .clk_i, .rst_i, .given_i(given_i || zero_i), .argument_i(argument), .apply_i,
    .change_i(step_i || change_i), .changed_i(change_i || !step_i ? changed_i : next), .value_o
  );

endmodule
