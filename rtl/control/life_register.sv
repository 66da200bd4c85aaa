// life_register: one of the settings. A command writes it, a button steps it, or the core changes it.
//
// Timing: a command's value is in force from apply_i, and the others at once. A change wins over a
//         step.
`default_nettype none

module life_register #(
  parameter integer     WIDTH   = 1,
  parameter integer     COUNT   = 0,  // of its values, if they have names. Any beyond them means 0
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

  // A look-up, where a comparison would become a carry chain. Bit n: n is a value.
  localparam [63:0] EXISTS = COUNT == 0 ? {64{1'b1}} : (64'd1 << COUNT) - 64'd1;

  wire [WIDTH-1:0] argument = EXISTS[6'(argument_i)] && !zero_i ? argument_i : '0;
  wire [WIDTH-1:0] next     = value_o + 1'b1;

  life_shadow_register #(.WIDTH(WIDTH), .INITIAL(INITIAL)) register (
    .clk_i, .rst_i, .given_i(given_i || zero_i), .argument_i(argument), .apply_i,
    .change_i(step_i || change_i),
    .changed_i(change_i || !step_i ? changed_i : EXISTS[6'(next)] ? next : '0), .value_o
  );

endmodule

`default_nettype wire
