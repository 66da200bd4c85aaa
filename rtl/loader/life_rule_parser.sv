// life_rule_parser: reads a rule, up to its colon (docs/formats.md, "Rules").
//
// It is given the rule's characters without blanks.
// Timing: the outputs describe the text so far, four clocks after its last character.
`default_nettype none

module life_rule_parser (
  input  wire        clk_i,
  input  wire        clear_i,
  input  wire        valid_i,
  input  wire  [7:0] code_i,
  input  wire  [7:0] lower_i,
  input  wire  [3:0] value_i,
  input  wire        is_digit_i,
  input  wire        absent_i,  // the file names no rule

  output logic       valid_o,
  output logic [8:0] birth_o,
  output logic [8:0] survival_o,
  output wire        history_o
);

  logic first_char_q;
  wire  is_life;

  life_keyword #(.LENGTH(4), .TEXT("life")) life_name (
    .clk_i, .clear_i, .valid_i, .code_i(lower_i), .may_start_i(first_char_q),
    .matched_o(is_life)
  );
  life_keyword #(.LENGTH(11), .TEXT("lifehistory")) history_name (
    .clk_i, .clear_i, .valid_i, .code_i(lower_i), .may_start_i(first_char_q),
    .matched_o(history_o)
  );

  // Decided a clock after valid_i, to keep the logic shallow.
  logic       valid_q, is_slash_q;
  logic [1:0] letter_q;  // {S, B}
  logic [8:0] count_q;

  always_ff @(posedge clk_i) begin
    valid_q    <= valid_i;
    is_slash_q <= code_i == "/";
    letter_q   <= {lower_i == "s", lower_i == "b"};
    count_q    <= is_digit_i ? 9'd1 << value_i : '0;
  end

  logic [1:0] first_letter_q, second_letter_q;
  logic [8:0] first_counts_q, second_counts_q;
  logic in_second_q, part_empty_q, misspelt_q;

  wire is_letter = letter_q != '0;

  always_ff @(posedge clk_i) begin
    if (valid_q) begin
      first_char_q <= 1'b0;
      part_empty_q <= is_slash_q;

      if (in_second_q) second_counts_q <= second_counts_q | count_q;
      else first_counts_q <= first_counts_q | count_q;

      if (first_char_q) first_letter_q <= letter_q;
      else if (is_letter) second_letter_q <= letter_q;
      if (is_slash_q || (is_letter && !first_char_q)) in_second_q <= 1'b1;

      if (is_slash_q ? in_second_q : is_letter ? in_second_q && !part_empty_q : count_q == '0) begin
        misspelt_q <= 1'b1;
      end
    end
    if (clear_i) begin
      first_char_q <= 1'b1;
      {first_letter_q, second_letter_q, first_counts_q, second_counts_q} <= '0;
      {in_second_q, misspelt_q} <= '0;
    end
  end

  logic conway_q, birth_first_q;

  always_ff @(posedge clk_i) begin
    conway_q      <= absent_i || is_life || history_o;
    birth_first_q <= first_letter_q[0] || second_letter_q[1];

    valid_o <= conway_q || (!misspelt_q && (first_letter_q & second_letter_q) == '0 &&
                            (in_second_q || first_letter_q != '0));

    if (conway_q) {birth_o, survival_o} <= {life_pkg::CONWAY_BIRTH, life_pkg::CONWAY_SURVIVAL};
    else if (birth_first_q) {birth_o, survival_o} <= {first_counts_q, second_counts_q};
    else {birth_o, survival_o} <= {second_counts_q, first_counts_q};
  end

endmodule

`default_nettype wire
