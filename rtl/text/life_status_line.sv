// life_status_line: writes the status line, a piece at a time, once a frame.
//
// Timing: wipe_i lasts 256 clocks or more. The line is complete within 1,000 of start_i.

module life_status_line #(
  parameter integer COLUMNS = 108
) (
  input  wire                clk_i,
  input  wire                wipe_i,
  input  wire                start_i,
  output logic               busy_o,

  input  life_regs::status_t status_i,
  input  wire                has_rate_i,

  output logic               write_o,
  output logic [7:0]         address_o,
  output logic [6:0]         code_o,
  output logic [3:0]         colour_o
);

  localparam [3:0] GENERATION = 4'd2, POPULATION = 4'd4, SPEED = 4'd6, RULE = 4'd14;

  logic [5:0]  settling_q;  // one bit goes along, while the piece is looked up
  logic [3:0]  piece_q;
  logic [95:0] text_q;
  logic [11:0] text_left_q;  // a 1 for each place in it
  logic [8:0]  column_q;     // a long rule runs far past the line
  logic [8:0]  spaced_q;
  logic [6:0]  char_q;
  logic [1:0]  row_q;
  logic number_starts_q, rule_starts_q;
  logic is_number_q, is_rule_q, starts_field_q, starts_row_q, pushed_q;
  logic writing_q, char_valid_q;

  /* verilator lint_off UNUSEDSIGNAL */
  wire [7:0] digit, rule_char;
  /* verilator lint_on UNUSEDSIGNAL */
  wire number_busy, digit_valid, rule_busy, rule_valid;

  wire begins = settling_q[5];
  wire ends   = writing_q && !text_left_q[0] && !number_busy && !rule_busy;

  wire [95:0] text;
  wire [6:0]  column;
  wire [3:0]  colour;

  life_status_words #(.COLUMNS(COLUMNS)) words (
    .clk_i, .piece_i(piece_q), .status_i, .has_rate_i, .text_o(text), .column_o(column),
    .colour_o(colour)
  );
  life_decimal decimal (
    .clk_i, .clear_i(wipe_i), .start_i(number_starts_q),
    .value_i(!piece_q[2] ? status_i.generation :
             piece_q[1] ? {32'd0, status_i.settings.rate} : {19'd0, status_i.population}),
    .busy_o(number_busy), .valid_o(digit_valid), .ready_i(1'b1), .char_o(digit)
  );
  life_rule_text rule (
    .clk_i, .clear_i(wipe_i), .start_i(rule_starts_q),
    .family_i(status_i.family), .letters_i(status_i.letters),
    .busy_o(rule_busy), .valid_o(rule_valid), .ready_i(1'b1), .char_o(rule_char)
  );

  always_ff @(posedge clk_i) begin
    settling_q     <= {settling_q[4:0], start_i || (ends && !is_rule_q)};
    is_number_q    <= piece_q == GENERATION || piece_q == POPULATION ||
                      (piece_q == SPEED && has_rate_i);
    is_rule_q      <= piece_q == RULE;
    starts_field_q <= column != '0;
    starts_row_q   <= column == 7'd1;
    spaced_q       <= column_q + 9'd2;
    pushed_q       <= column != 7'd1 && spaced_q > 9'(column);

    number_starts_q <= settling_q[4] && is_number_q;
    rule_starts_q   <= settling_q[4] && is_rule_q;

    text_q       <= text_q << 8;
    text_left_q  <= text_left_q >> 1;
    char_valid_q <= text_q[94:88] != '0 || digit_valid || rule_valid;
    char_q       <= digit_valid ? digit[6:0] : rule_valid ? rule_char[6:0] : text_q[94:88];

    write_o   <= char_valid_q && column_q < 9'(COLUMNS - 1);
    address_o <= life_pkg::status_address(COLUMNS, row_q, column_q[6:0]);
    code_o    <= char_q;
    if (char_valid_q) column_q <= column_q + 1'b1;

    if (begins) begin
      {text_q, text_left_q, writing_q, colour_o} <= {text, 13'h1FFF, colour};
      if (starts_field_q) column_q <= pushed_q ? spaced_q : 9'(column);
      if (starts_row_q) row_q <= row_q + 1'b1;
    end
    if (ends) {writing_q, busy_o, piece_q} <= {1'b0, !is_rule_q, piece_q + 1'b1};
    if (start_i) busy_o <= 1'b1;

    if (wipe_i) begin
      {write_o, address_o, code_o, row_q} <= {1'b1, address_o + 1'b1, 7'd0, 2'b11};
      {settling_q, piece_q, writing_q, busy_o, column_q} <= '0;
    end
  end

endmodule
