// life_rle_lines: sorts the lines before an RLE file's cells
// (docs/spec/formats.md, "Before the cells").
//
// The three in_ outputs say whose turn it is for the next character.

module life_rle_lines (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,

  output logic            in_position_o,  // the rest of a #CXRLE or !CXRLE line
  output logic            in_rule_o,      // the rest of a #r or !Rule: line
  output logic            in_size_o,      // the header line, after its x
  output logic            done_o,         // the latest character is the first for the cells
  output logic            headed_o,       // with done_o: there was a header line
  output logic            plaintext_o,    // with done_o: those of a .cells file
  output logic            fault_o
);

  // One flag is set at a time, counting the outputs.
  logic file_start_q, mark_1_q, mark_2_q, line_start_q, in_comment_q;
  logic had_hash_q, had_bang_q, after_mark_q;

  wire is_position, is_hash_rule, is_bang_rule, is_other_format;
  wire is_rule = is_hash_rule || is_bang_rule;

  wire first_of_line = file_start_q || line_start_q;

  life_keyword #(.LENGTH(5), .TEXT("CXRLE")) position_prefix (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(after_mark_q),
    .matched_o(is_position)
  );
  life_keyword #(.LENGTH(2), .TEXT("#r")) rule_prefix (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(first_of_line),
    .matched_o(is_hash_rule)
  );
  life_keyword #(.LENGTH(6), .TEXT("!Rule:")) plaintext_rule_prefix (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(first_of_line),
    .matched_o(is_bang_rule)
  );
  life_keyword #(.LENGTH(9), .TEXT("#Life 1.0")) other_format_prefix (
    .clk_i, .clear_i, .valid_i, .code_i(char_i.code), .may_start_i(first_of_line),
    .matched_o(is_other_format)
  );

  // Decided a clock after valid_i, to keep the logic shallow.
  logic valid_q, skip_q, starts_comment_q, starts_size_q, starts_cells_q, starts_plaintext_q;
  logic [2:0] byte_order_mark_q;

  wire is_bang = char_i.code == "!";

  // RLE's comments start with #, and plaintext's with !. The first decides.
  always_ff @(posedge clk_i) begin
    valid_q            <= valid_i;
    skip_q             <= char_i.is_blank || (char_i.is_line_end && !char_i.is_file_end);
    starts_comment_q   <= (char_i.is_hash && !had_bang_q) || (is_bang && !had_hash_q);
    starts_size_q      <= !had_bang_q && char_i.lower == "x";
    starts_cells_q     <= !had_bang_q &&
                          (char_i.is_digit || char_i.code == "b" || char_i.code == "o" ||
                              char_i.code == "$");
    starts_plaintext_q <= had_bang_q ||
                          (!had_hash_q && (char_i.code == "." || char_i.code == "O" ||
                              char_i.code == "*"));
    byte_order_mark_q  <= {char_i.code == 8'hBF, char_i.code == 8'hBB, char_i.code == 8'hEF};
  end

  wire in_remark = in_comment_q || in_position_o || in_rule_o;
  wire starts_mark  = file_start_q && byte_order_mark_q[0];
  wire starts_line = skip_q || starts_comment_q || starts_size_q || starts_cells_q ||
                     starts_plaintext_q;
  wire starts_rows = (first_of_line && starts_plaintext_q && !skip_q && !starts_comment_q) ||
                     (had_bang_q && char_i.is_file_end);

  always_ff @(posedge clk_i) begin
    if (valid_q) begin
      file_start_q  <= 1'b0;
      mark_1_q      <= starts_mark;
      mark_2_q      <= mark_1_q;
      line_start_q  <= mark_2_q || (first_of_line && skip_q) || (in_remark && char_i.is_line_end);
      after_mark_q  <= first_of_line && starts_comment_q;
      in_comment_q  <= (first_of_line && starts_comment_q) ||
                       (in_comment_q && !char_i.is_line_end && !is_position && !is_rule);
      in_position_o <= is_position || (in_position_o && !char_i.is_line_end);
      in_rule_o     <= is_rule || (in_rule_o && !char_i.is_line_end);
      in_size_o     <= (first_of_line && starts_size_q) || (in_size_o && !char_i.is_line_end);

      if ((first_of_line && starts_cells_q) || (in_size_o && char_i.is_line_end)) done_o <= 1'b1;
      if (starts_rows) {done_o, plaintext_o} <= 2'b11;
      if (in_size_o) headed_o <= 1'b1;
      if (first_of_line && starts_comment_q) {had_hash_q, had_bang_q} <=
          {char_i.is_hash, !char_i.is_hash};

      fault_o <= (first_of_line && !starts_line && !starts_mark) ||
                 (mark_1_q && !byte_order_mark_q[1]) || (mark_2_q && !byte_order_mark_q[2]) ||
                 (had_hash_q && in_remark && char_i.is_file_end) || is_other_format;
    end
    if (clear_i) begin
      file_start_q <= 1'b1;
      {mark_1_q, mark_2_q, line_start_q, in_comment_q, had_hash_q, had_bang_q, after_mark_q} <= '0;
      {in_position_o, in_rule_o, in_size_o, done_o, headed_o, plaintext_o, fault_o} <= '0;
    end
  end

endmodule
