// life_grid_parser: reads a rule's suffix, such as ":T31,20", and compares it with the board.
//
// It is given all of the rule's characters, without blanks.
// Timing: valid_o describes the text so far, six clocks after its last character.

module life_grid_parser (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,
  input  life_bus::size_t board_i,
  input  wire             widened_i,  // then the width need not be the board's

  output logic            present_o,  // the colon has come
  output logic            torus_o,
  output wire  [16:0]     width_o,  // 0 if not given; bit 16 stands for anything larger
  output wire  [16:0]     height_o,
  output logic            valid_o
);

  // What may come next; at most one is set. A character that fits nowhere leaves none.
  logic want_kind_q, want_digit_q, in_digits_q;
  logic after_comma_q, digit_q, comma_q;

  wire digit = (want_digit_q || in_digits_q) && char_i.is_digit;
  wire comma = in_digits_q && char_i.is_comma && !after_comma_q;

  always_ff @(posedge clk_i) begin
    digit_q <= valid_i && digit;
    comma_q <= valid_i && comma;

    if (valid_i) begin
      want_kind_q  <= char_i.is_colon && !present_o;
      want_digit_q <= comma || (want_kind_q && (char_i.lower == "t" || char_i.lower == "p"));
      in_digits_q  <= digit;
      if (char_i.is_colon) present_o <= 1'b1;
      if (want_kind_q) torus_o <= char_i.lower == "t";
      if (comma) after_comma_q <= 1'b1;
    end
    if (clear_i) {want_kind_q, want_digit_q, in_digits_q, after_comma_q, present_o} <= '0;
  end

  // The height copies the width until a comma comes, which makes ":T31" square.
  life_number width_number (
    .clk_i, .clear_i, .valid_i(digit_q && !after_comma_q), .digit_i(char_i.code[3:0]),
    .value_o(width_o[15:0]), .overflow_o(width_o[16])
  );
  life_number height_number (
    .clk_i, .clear_i(clear_i || comma_q), .valid_i(digit_q), .digit_i(char_i.code[3:0]),
    .value_o(height_o[15:0]), .overflow_o(height_o[16])
  );

  logic width_fits_q, height_fits_q;

  always_ff @(posedge clk_i) begin
    width_fits_q  <= width_o == '0 || width_o == {2'd0, board_i.x} || widened_i;
    height_fits_q <= height_o == '0 || height_o == {2'd0, board_i.y};
    valid_o       <= !present_o || (in_digits_q && width_fits_q && height_fits_q);
  end

endmodule
