// life_rle_size: reads the header line, "x = W, y = H, rule =", up to where the rule begins.
//
// It is given the line after its x, with its line end.

module life_rle_size (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,

  output wire  [16:0]     width_o,  // bit 16 stands for anything larger
  output wire  [16:0]     height_o,
  output logic            in_rule_o,
  output logic            fault_o
);

  // What may come next; one is set, until in_rule_o.
  logic want_equals_q, want_number_q, in_digits_q, after_digits_q, after_comma_q;
  logic [2:0] in_rule_key_q;  // after r, ru, rul
  // Which part of the line that is about.
  logic for_height_q, for_rule_q;

  // Decided a clock after valid_i, to keep the logic shallow.
  logic       valid_q, is_y_q, digit_q;
  logic [3:0] is_rule_letter_q;

  always_ff @(posedge clk_i) begin
    valid_q          <= valid_i;
    is_y_q           <= char_i.lower == "y";
    is_rule_letter_q <=
        {char_i.lower == "e", char_i.lower == "l", char_i.lower == "u", char_i.lower == "r"};
  end

  wire after_number = in_digits_q || after_digits_q;
  wire want_key     = after_number || after_comma_q;
  wire y_key        = want_key && !for_height_q && is_y_q;
  wire line_over    = want_key && for_height_q && char_i.is_line_end;

  wire       want_equals  = (want_equals_q && char_i.is_blank) || y_key ||
                            (in_rule_key_q[2] && is_rule_letter_q[3]);
  wire       want_number  = (want_equals_q && char_i.is_equals && !for_rule_q) ||
                            (want_number_q && char_i.is_blank);
  wire       in_digits    = (want_number_q || in_digits_q) && char_i.is_digit;
  wire       after_digits = after_number && char_i.is_blank;
  wire       after_comma  = (after_number && char_i.is_comma) || (after_comma_q && char_i.is_blank);
  wire [2:0] in_rule_key  = {in_rule_key_q[1:0], want_key && for_height_q} & is_rule_letter_q[2:0];

  logic line_over_q;

  always_ff @(posedge clk_i) begin
    digit_q <= valid_q && in_digits;

    if (valid_q) begin
      {want_equals_q, want_number_q, in_digits_q} <= {want_equals, want_number, in_digits};
      {after_digits_q, after_comma_q, in_rule_key_q} <= {after_digits, after_comma, in_rule_key};
      line_over_q <= line_over;
      if (y_key) for_height_q <= 1'b1;
      if (in_rule_key_q[2]) for_rule_q <= 1'b1;
      if (want_equals_q && char_i.is_equals && for_rule_q) in_rule_o <= 1'b1;
    end

    // A character that fits nowhere leaves no flag set.
    fault_o <= {want_equals_q, want_number_q, want_key, in_rule_key_q} == '0 &&
               !in_rule_o && !line_over_q;

    if (clear_i) begin
      want_equals_q <= 1'b1;
      {want_number_q, in_digits_q, after_digits_q, after_comma_q, in_rule_key_q} <= '0;
      {for_height_q, for_rule_q, in_rule_o, line_over_q, fault_o} <= '0;
    end
  end

  life_number width (
    .clk_i, .clear_i, .valid_i(digit_q && !for_height_q), .digit_i(char_i.code[3:0]),
    .value_o(width_o[15:0]), .overflow_o(width_o[16])
  );
  life_number height (
    .clk_i, .clear_i, .valid_i(digit_q && for_height_q), .digit_i(char_i.code[3:0]),
    .value_o(height_o[15:0]), .overflow_o(height_o[16])
  );

endmodule
