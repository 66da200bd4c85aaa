// life_rule_parser: reads a rule, up to its colon (docs/spec/formats.md, "Rules").
//
// It is given the rule's characters without blanks.
// Timing: the outputs describe the text so far, seven clocks after its last character.

module life_rule_parser (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,
  input  wire             absent_i,  // the file names no rule

  output logic            valid_o,
  output logic [2:0]      family_o,
  output logic [233:0]    letters_o,
  output wire             history_o
);

  logic first_char_q;
  wire  is_life;

  life_keyword #(.LENGTH(4), .TEXT("life")) life_name (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.lower), .may_start_i(first_char_q),
    .matched_o(is_life)
  );
  life_keyword #(.LENGTH(11), .TEXT("lifehistory")) history_name (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.lower), .may_start_i(first_char_q),
    .matched_o(history_o)
  );

  // Decided a clock after valid_i, to keep the logic shallow.
  logic valid_q, is_slash_q, is_minus_q;
  logic [1:0]  letter_q;  // {S, B}
  logic [1:0]  suffix_q;  // {H, V}
  logic [8:0]  count_q;
  logic [12:0] shape_q;

  integer n;
  always_ff @(posedge clk_i) begin
    valid_q    <= valid_i;
    is_slash_q <= char_i.code == "/" || char_i.code == "_";
    is_minus_q <= char_i.code == "-";
    letter_q   <= {char_i.lower == "s", char_i.lower == "b"};
    suffix_q   <= {char_i.lower == "h", char_i.lower == "v"};
    count_q    <= char_i.is_digit ? 9'd1 << char_i.code[3:0] : '0;
    for (n = 0; n < 13; n = n + 1) shape_q[n] <= char_i.lower == life_pkg::LETTER_NAMES[8*n+:8];
  end

  logic [1:0] first_letter_q, second_letter_q, ending_q;
  logic [8:0] counts_q;  // of either part
  logic in_second_q, part_empty_q, misspelt_q, unknown_q, checked_q;

  wire [116:0] first, second;
  wire has_shapes, shapes_misspelt;

  life_rule_counts counts (
    .clk_i, .clear_i, .valid_i(valid_q), .in_second_i(in_second_q), .count_i(count_q),
    .shape_i(shape_q), .is_minus_i(is_minus_q), .first_o(first), .second_o(second),
    .has_shapes_o(has_shapes), .misspelt_o(shapes_misspelt)
  );

  wire is_letter = letter_q != '0;

  always_ff @(posedge clk_i) begin
    unknown_q <= {is_slash_q, is_minus_q, letter_q, suffix_q, count_q, shape_q} == '0;
    checked_q <= valid_q;
    if (checked_q && unknown_q) misspelt_q <= 1'b1;

    if (valid_q) begin
      first_char_q <= 1'b0;
      part_empty_q <= is_slash_q;
      ending_q     <= suffix_q;
      counts_q     <= counts_q | count_q;

      if (first_char_q) first_letter_q <= letter_q;
      else if (is_letter) second_letter_q <= letter_q;
      if (is_slash_q || (is_letter && !first_char_q)) in_second_q <= 1'b1;

      if (ending_q != '0 || (in_second_q && (is_slash_q || (is_letter && !part_empty_q)))) begin
        misspelt_q <= 1'b1;
      end
    end
    if (clear_i) begin
      first_char_q <= 1'b1;
      {first_letter_q, second_letter_q, ending_q, counts_q, in_second_q, misspelt_q} <= '0;
    end
  end

  localparam [233:0] CONWAY = {
    life_pkg::whole_counts(life_pkg::CONWAY_SURVIVAL), life_pkg::whole_counts(life_pkg::CONWAY_BIRTH)
  };

  logic [8:0] allowed_q;
  logic conway_q, birth_first_q, suffix_fits_q;

  always_ff @(posedge clk_i) begin
    conway_q      <= absent_i || is_life || history_o;
    birth_first_q <= first_letter_q[0] || second_letter_q[1];

    // life_rule takes an isotropic rule whose counts are all whole as a totalistic one.
    family_o <= ending_q[0] ? life_pkg::FAMILY_VON_NEUMANN :
                ending_q[1] ? life_pkg::FAMILY_HEXAGONAL : life_pkg::FAMILY_ISOTROPIC;
    allowed_q     <= life_pkg::counts_of(family_o);
    suffix_fits_q <= (ending_q == '0 || !has_shapes) && (counts_q & ~allowed_q) == '0;

    valid_o <= conway_q || (!misspelt_q && !shapes_misspelt && suffix_fits_q &&
                            (first_letter_q & second_letter_q) == '0 &&
                            (in_second_q || first_letter_q != '0));

    letters_o <= conway_q ? CONWAY : birth_first_q ? {second, first} : {first, second};
  end

endmodule
