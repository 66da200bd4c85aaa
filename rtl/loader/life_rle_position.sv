// life_rle_position: finds Pos=x,y and Gen=n on a #CXRLE line.
//
// It is given the rest of each such line, with its line end.

module life_rle_position (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,

  output logic            has_position_o,
  output logic            x_negative_o,
  output logic            y_negative_o,
  output wire  [16:0]     x_o,  // without the sign; bit 16 stands for anything larger
  output wire  [16:0]     y_o,
  output wire  [47:0]     generation_o,
  output logic            fault_o,
  output wire             too_large_o
);

  wire after_pos, after_gen;

  life_keyword #(.LENGTH(3), .TEXT("Pos")) pos_keyword (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(1'b1), .matched_o(after_pos)
  );
  life_keyword #(.LENGTH(3), .TEXT("Gen")) gen_keyword (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(1'b1), .matched_o(after_gen)
  );

  // What may come next; at most one is set. With none, text is skipped.
  logic want_pos_equals_q, want_gen_equals_q, want_number_q, want_digit_q;
  logic in_digits_q, want_comma_q;
  // Which number that is about.
  logic for_x_q, for_y_q, for_generation_q;
  logic digit_q, new_position_q, new_generation_q;

  wire pos_named = after_pos || want_pos_equals_q;
  wire gen_named = after_gen || want_gen_equals_q;
  wire sign      = want_number_q && char_i.is_minus && !for_generation_q;
  wire digit     = char_i.is_digit && (want_number_q || want_digit_q || in_digits_q);
  wire after_x   = want_comma_q || (in_digits_q && for_x_q && !char_i.is_digit);

  always_ff @(posedge clk_i) begin
    {digit_q, new_position_q, new_generation_q} <= '0;

    if (valid_i) begin
      want_pos_equals_q <= pos_named && char_i.is_blank;
      want_gen_equals_q <= gen_named && char_i.is_blank;
      want_number_q     <= ((pos_named || gen_named) && char_i.is_equals) ||
                           (after_x && char_i.is_comma) || (want_number_q && char_i.is_blank);
      want_digit_q      <= sign || (want_digit_q && char_i.is_blank);
      in_digits_q       <= digit;
      want_comma_q      <= after_x && char_i.is_blank;

      digit_q          <= digit;
      new_position_q   <= pos_named && char_i.is_equals;
      new_generation_q <= gen_named && char_i.is_equals;

      if (after_x && char_i.is_comma) {for_x_q, for_y_q} <= 2'b01;
      if (sign && for_x_q) x_negative_o <= 1'b1;
      if (sign && for_y_q) y_negative_o <= 1'b1;

      fault_o <= !char_i.is_blank && (((want_number_q || want_digit_q) && !char_i.is_digit && !sign) ||
                                 (after_x && !char_i.is_comma));
    end

    if (new_position_q || new_generation_q) begin
      {for_x_q, for_y_q, for_generation_q} <= {new_position_q, 1'b0, new_generation_q};
    end
    if (new_position_q) {has_position_o, x_negative_o, y_negative_o} <= 3'b100;

    if (clear_i) begin
      {want_pos_equals_q, want_gen_equals_q, want_number_q, want_digit_q} <= '0;
      {in_digits_q, want_comma_q, has_position_o, fault_o} <= '0;
    end
  end

  life_number x (
    .clk_i, .clear_i(clear_i || new_position_q), .valid_i(digit_q && for_x_q),
    .digit_i(char_i.code[3:0]), .value_o(x_o[15:0]), .overflow_o(x_o[16])
  );
  life_number y (
    .clk_i, .clear_i(clear_i || new_position_q), .valid_i(digit_q && for_y_q),
    .digit_i(char_i.code[3:0]), .value_o(y_o[15:0]), .overflow_o(y_o[16])
  );
  life_number #(.LIMBS(3)) generation (
    .clk_i, .clear_i(clear_i || new_generation_q), .valid_i(digit_q && for_generation_q),
    .digit_i(char_i.code[3:0]), .value_o(generation_o), .overflow_o(too_large_o)
  );

endmodule
