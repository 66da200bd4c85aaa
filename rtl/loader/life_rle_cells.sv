// life_rle_cells: reads the counts and symbols of an RLE file (docs/spec/formats.md, "Cells").
//
// Timing: an item or a fault shows for one clock, at most four after its character.

module life_rle_cells (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             start_i,   // the next two are right
  input  wire             headed_i,  // the file has a header line
  input  wire  [14:0]     height_i,  // the header's

  input  wire             valid_i,
  input  life_bus::char_t char_i,

  output logic            cells_o,
  output logic            alive_o,
  output logic            rows_o,
  output logic [15:0]     count_o,  // bit 15 stands for anything larger
  output logic            finish_o,
  output logic [2:0]      fault_o
);

  logic line_start_q, in_comment_q, has_count_q, zero_count_q;
  wire [31:0] count;
  wire        count_too_large;

  wire starts_comment = line_start_q && char_i.is_hash;
  wire heeded = valid_i && !in_comment_q;
  wire cells  = char_i.is_alive || char_i.is_dead;
  wire known  = cells || char_i.is_row_end || char_i.is_bang || char_i.is_other_state ||
                char_i.is_digit || char_i.is_blank || char_i.is_line_end || starts_comment;

  life_number #(.LIMBS(2)) number (
    .clk_i, .clear_i(clear_i || cells_o || rows_o),
    .valid_i(heeded && char_i.is_digit), .digit_i(char_i.code[3:0]),
    .value_o(count), .overflow_o(count_too_large)
  );

  // Without its end mark, a file must have all the header's rows. Without a header, its first line
  // must have a count, a row end or the end mark, or it is rows of plaintext.
  logic [16:0] rows_due_q;  // negative if there have been more
  logic in_row_q, none_due_q, one_due_q, may_be_rows_q;

  always_ff @(posedge clk_i) begin
    if (rows_o && !rows_due_q[16]) rows_due_q <= rows_due_q - 17'(count_o);
    if (cells_o || rows_o) in_row_q <= cells_o;
    if (rows_o || has_count_q) may_be_rows_q <= 1'b0;
    if (start_i) {rows_due_q, in_row_q, may_be_rows_q} <= {17'(height_i), 1'b0, !headed_i};

    none_due_q <= rows_due_q[16] || rows_due_q == '0;
    one_due_q  <= rows_due_q == 17'd1;
  end

  logic ends_badly_q;

  always_ff @(posedge clk_i) ends_badly_q <= has_count_q || !(none_due_q || (one_due_q && in_row_q));

  logic huge_q, bad_format_q, bad_state_q;

  always_ff @(posedge clk_i) begin
    huge_q  <= count[31:15] != '0;
    count_o <= has_count_q ? {huge_q, count[14:0]} : 16'd1;

    cells_o  <= heeded && cells && !zero_count_q;
    alive_o  <= char_i.is_alive;
    rows_o   <= heeded && char_i.is_row_end && !zero_count_q;
    finish_o <= (heeded && char_i.is_bang) || (valid_i && char_i.is_file_end && !ends_badly_q);

    bad_state_q  <= heeded && char_i.is_other_state;
    bad_format_q <= (heeded && (!known || (zero_count_q && (cells || char_i.is_row_end)))) ||
                    (valid_i && char_i.is_file_end && ends_badly_q) ||
                    (valid_i && char_i.is_line_end && may_be_rows_q);

    if (bad_format_q) fault_o <= life_pkg::FAULT_FORMAT;
    else if (bad_state_q) fault_o <= life_pkg::FAULT_STATE;
    else fault_o <= count_too_large ? life_pkg::FAULT_TOO_LARGE : life_pkg::FAULT_NONE;

    if (valid_i) begin
      line_start_q <= char_i.is_line_end || (line_start_q && char_i.is_blank);
      in_comment_q <= starts_comment || (in_comment_q && !char_i.is_line_end);
    end
    if (heeded && char_i.is_digit) begin
      has_count_q  <= 1'b1;
      zero_count_q <= char_i.code[3:0] == '0 && (zero_count_q || !has_count_q);
    end
    if (cells_o || rows_o || clear_i) {has_count_q, zero_count_q} <= '0;
    if (clear_i) {line_start_q, in_comment_q} <= '0;
  end

endmodule
