// life_choice: a setting with COUNT values, which a button steps through. With two, it is a switch.
//
// A command's value past the last means 0.
`default_nettype none

module life_choice #(
  parameter integer COUNT   = 2,
  parameter integer WIDTH   = 1,
  parameter integer INITIAL = 0
) (
  input  wire             clk_i,
  input  wire             rst_i,
  input  wire             given_i,
  input  wire [WIDTH-1:0] argument_i,
  input  wire             apply_i,
  input  wire             next_i,
  output wire [WIDTH-1:0] value_o
);

  // Bit n: n is a value.
  localparam [2**WIDTH-1:0] EXISTS = (2 ** WIDTH)'(2 ** COUNT - 1);

  wire [WIDTH-1:0] next = value_o + 1'b1;

  life_setting #(.WIDTH(WIDTH), .INITIAL(WIDTH'(INITIAL))) setting (
    .clk_i, .rst_i, .given_i, .argument_i(EXISTS[argument_i] ? argument_i : '0), .apply_i,
    .change_i(next_i), .changed_i(EXISTS[next] ? next : '0), .value_o
  );

endmodule

`default_nettype wire
