// life_rle_writer: writes a board as the text of an RLE file.
//
// The box is the whole board, so the header can go first:
//
//   #CXRLE Pos=-1100,-562 Gen=250
//   x = 2200, y = 1125, rule = B3/S23:T2200,1125
//
// Open edges stand for the plane, so they name no grid.
// Reset: run_i low for two clocks starts again.
// Generation, rule and edges hold still until the first cell is taken.

module life_rle_writer (
  input  wire         clk_i,
  input  wire         run_i,
  input  wire  [14:0] board_width_i,
  input  wire  [14:0] board_height_i,
  input  wire  [47:0] generation_i,
  input  wire  [2:0]  family_i,
  input  wire [233:0] letters_i,
  input  wire  [1:0]  edges_i,

  input  wire         cell_valid_i,
  output wire         cell_ready_o,
  input  wire         cell_i,

  output logic        valid_o,
  input  wire         ready_i,
  output logic [7:0]  char_o,
  output logic        done_o  // the last character has been taken
);

  // In the header's text, a code with bit 7 set stands for a value.
  localparam [7:0] HALF_WIDTH = 8'h80, HALF_HEIGHT = 8'h81, WIDTH = 8'h82, HEIGHT = 8'h83;
  localparam [7:0] GENERATION = 8'h84, RULE = 8'h88, EDGES = 8'h90;
  localparam [7:0] NEWLINE = 8'h0A;

  localparam integer LENGTH = 51, GRID_LENGTH = 5;
  localparam [8*64-1:0] HEADER = {
    "#CXRLE Pos=-", HALF_WIDTH, ",-", HALF_HEIGHT, " Gen=", GENERATION, NEWLINE,
    "x = ", WIDTH, ", y = ", HEIGHT, ", rule = ", RULE,
    ":", EDGES, WIDTH, ",", HEIGHT, NEWLINE, {8 * (64 - LENGTH){1'b0}}
  };

  logic clear_q, in_header_q, header_written_q, take_item_q;
  wire item_valid, items_done, items_ready;
  wire [14:0] item_count;
  wire [7:0]  item_symbol;

  assign cell_ready_o = items_ready && header_written_q;

  life_rle_items items (
    .clk_i, .clear_i(clear_q), .board_width_i, .board_height_i,
    .cell_valid_i(cell_valid_i && header_written_q), .cell_ready_o(items_ready), .cell_i,
    .valid_o(item_valid), .ready_i(take_item_q), .count_o(item_count), .symbol_o(item_symbol),
    .done_o(items_done)
  );

  // What a code of the header, or an item, leaves to be written, in this order.
  logic newline_due_q, number_due_q, char_due_q;
  logic [7:0]  char_q;
  logic [47:0] number_q;

  logic [5:0] place_q;
  logic [6:0] column_q;
  logic [7:0] code_q;
  logic [14:0] side_q;
  logic take_code_q, take_end_q, ended_q, start_number_q, start_rule_q, one_cell_q, skips_grid_q;
  logic [1:0] rest_q;  // lets the flags below catch up with a step

  wire       number_busy, digit_valid, rule_busy, rule_valid;
  wire [7:0] digit, rule_char;

  life_decimal decimal (
    .clk_i, .clear_i(clear_q), .start_i(start_number_q), .value_i(number_q), .busy_o(number_busy),
    .valid_o(digit_valid), .ready_i(!valid_o), .char_o(digit)
  );
  life_rule_text rule (
    .clk_i, .clear_i(clear_q), .start_i(start_rule_q), .family_i, .letters_i, .busy_o(rule_busy),
    .valid_o(rule_valid), .ready_i(!valid_o), .char_o(rule_char)
  );

  logic step_q;
  wire  idle = step_q && !newline_due_q && !number_due_q && !char_due_q;

  always_ff @(posedge clk_i) begin
    clear_q      <= !run_i;
    code_q       <= HEADER[{~place_q, 3'd0}+:8];
    side_q       <= (code_q[0] ? board_height_i : board_width_i) >> !code_q[1];
    one_cell_q   <= item_count == 15'd1;
    skips_grid_q <= edges_i == life_pkg::EDGES_OPEN && place_q == 6'(LENGTH - GRID_LENGTH - 2);

    rest_q <= {rest_q[0], step_q};
    step_q <= !step_q && rest_q == '0 && !valid_o && !number_busy && !rule_busy;

    take_code_q    <= idle && in_header_q;
    take_item_q    <= idle && !in_header_q && item_valid;
    take_end_q     <= idle && items_done && !item_valid;
    start_number_q <= step_q && !newline_due_q && number_due_q;
    start_rule_q   <= take_code_q && code_q[7] && code_q[3];
    if (idle && !in_header_q) header_written_q <= 1'b1;

    if (ready_i) valid_o <= 1'b0;
    if (digit_valid && !valid_o) {valid_o, char_o} <= {1'b1, digit};
    if (rule_valid && !valid_o) {valid_o, char_o} <= {1'b1, rule_char};
    if (valid_o && ready_i) column_q <= char_o == NEWLINE ? '0 : column_q + 1'b1;

    if (step_q) begin
      if (newline_due_q) begin
        {valid_o, char_o, newline_due_q} <= {1'b1, NEWLINE, 1'b0};
      end else if (number_due_q) begin
        number_due_q <= 1'b0;
      end else begin
        {valid_o, char_o, char_due_q} <= {char_due_q, char_q, 1'b0};
      end
    end

    if (take_code_q) begin
      place_q      <= skips_grid_q ? 6'(LENGTH - 1) : place_q + 1'b1;
      in_header_q  <= place_q != 6'(LENGTH - 1);
      number_due_q <= code_q[7] && code_q[4:3] == '0;
      number_q     <= code_q[2] ? generation_i : 48'(side_q);
      char_due_q   <= !code_q[7] || code_q[4];
      char_q       <= !code_q[7] ? code_q : edges_i == life_pkg::EDGES_TORUS ? "T" : "P";
    end

    // Lines of cells stay within RLE's 70 characters: an item has six at most.
    if (take_item_q) begin
      newline_due_q <= column_q[6];
      number_due_q  <= !one_cell_q;
      number_q      <= 48'(item_count);
      {char_due_q, char_q} <= {1'b1, item_symbol};
    end

    if (take_end_q) {newline_due_q, ended_q, done_o} <= {!ended_q, 1'b1, ended_q};

    if (clear_q) begin
      {place_q, rest_q, step_q, valid_o, header_written_q, ended_q, done_o} <= '0;
      {newline_due_q, number_due_q, char_due_q} <= '0;
      in_header_q <= 1'b1;
    end
  end

endmodule
