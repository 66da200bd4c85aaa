// life_plaintext_cells: reads the rows of a .cells file (docs/spec/formats.md, "Plaintext").
//
// Timing: an item or a fault shows for one clock, one after its character.

module life_plaintext_cells (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             before_i,  // in place of valid_i, for the characters before the first row
  input  wire             valid_i,
  input  wire  [7:0]      code_i,  // from a clock before valid_i
  input  life_bus::char_t char_i,

  output logic            cell_o,
  output logic            alive_o,
  output logic            row_o,
  output logic            finish_o,
  output logic            fault_o
);

  logic is_dead_q, is_feed_q, is_return_q;
  logic line_start_q, in_comment_q, after_return_q;

  // In a file with no dots, blanks are the dead cells. That is known only at its end, too late.
  logic after_blank_q, has_gaps_q, has_dots_q;

  wire starts_comment = line_start_q && char_i.is_bang;
  wire heeded         = valid_i && !in_comment_q;
  wire is_cell        = alive_o || is_dead_q;

  always_ff @(posedge clk_i) begin
    alive_o     <= code_i == "O" || code_i == "o" || code_i == "*";
    is_dead_q   <= code_i == ".";
    is_feed_q   <= code_i == 8'h0A;
    is_return_q <= code_i == 8'h0D;

    cell_o   <= heeded && is_cell;
    row_o    <= heeded && (is_return_q || (is_feed_q && !after_return_q));
    finish_o <= valid_i && char_i.is_file_end;
    fault_o  <= (heeded && !is_cell && !char_i.is_blank && !char_i.is_line_end && !starts_comment) ||
                (valid_i && char_i.is_file_end && has_gaps_q && !has_dots_q);

    if (before_i || valid_i) after_blank_q <= char_i.is_blank || (after_blank_q && !char_i.is_line_end);
    if (cell_o && after_blank_q) has_gaps_q <= 1'b1;
    if (heeded && is_dead_q) has_dots_q <= 1'b1;
    if (clear_i) {after_blank_q, has_gaps_q, has_dots_q} <= '0;

    if (valid_i) begin
      line_start_q   <= char_i.is_line_end || (line_start_q && char_i.is_blank);
      in_comment_q   <= starts_comment || (in_comment_q && !char_i.is_line_end);
      after_return_q <= is_return_q;
    end
    if (clear_i) {line_start_q, in_comment_q, after_return_q} <= 3'b100;
  end

endmodule
