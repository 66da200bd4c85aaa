// life_rle_header: everything in an RLE file before its cells.
//
// Timing: characters come at least seven clocks apart. When the header is over, busy_o rises
//         within three clocks, and falls with either accepted_o or a fault.

module life_rle_header #(
  parameter integer XL = 0
) (
  input  wire             clk_i,
  input  wire             clear_i,
  input  wire             valid_i,
  input  life_bus::char_t char_i,
  input  life_bus::size_t chosen_size_i,
  output life_bus::size_t board_size_o,

  output logic            busy_o,
  output logic            accepted_o,  // one clock; the latest character is the first for the cells
  output logic [2:0]      fault_o,
  output wire             plaintext_o,

  output wire  [14:0]     left_o,
  output wire  [14:0]     top_o,
  output wire  [47:0]     generation_o,
  output wire  [2:0]      family_o,
  output wire  [233:0]    letters_o,
  output wire             history_o,
  output wire             headed_o,
  output wire  [14:0]     height_o,  // the header's, or 0
  output logic [1:0]      edges_o,
  output wire             widened_o  // the XL core has made room for the on-chip core's grid
);

  wire has_grid, torus, in_position, in_rule_line, in_size, in_header_rule, lines_done;
  wire bad_line, bad_position, bad_size, generation_too_large;

  life_rle_lines lines (
    .clk_i, .clear_i, .valid_i, .char_i,
    .in_position_o(in_position), .in_rule_o(in_rule_line), .in_size_o(in_size),
    .done_o(lines_done), .headed_o, .plaintext_o, .fault_o(bad_line)
  );

  wire has_position, x_negative, y_negative;
  wire [16:0] x, y, width, height;

  life_rle_position position (
    .clk_i, .clear_i, .valid_i(valid_i && in_position), .char_i,
    .has_position_o(has_position), .x_negative_o(x_negative), .y_negative_o(y_negative),
    .x_o(x), .y_o(y), .generation_o, .fault_o(bad_position), .too_large_o(generation_too_large)
  );

  life_rle_size size (
    .clk_i, .clear_i, .valid_i(valid_i && in_size), .char_i,
    .width_o(width), .height_o(height), .in_rule_o(in_header_rule), .fault_o(bad_size)
  );

  // Each rule in the file starts the two parsers afresh, so the last one counts.
  wire in_rule = in_rule_line || in_header_rule;

  logic was_in_rule_q, new_rule_q, no_rule_q, rule_char_q;
  wire  rule_valid, grid_valid;

  always_ff @(posedge clk_i) begin
    was_in_rule_q <= in_rule;
    new_rule_q    <= clear_i || (in_rule && !was_in_rule_q);
    no_rule_q     <= clear_i || (no_rule_q && !in_rule);
    rule_char_q   <= valid_i && in_rule && !char_i.is_blank && !char_i.is_line_end;
  end

  life_rule_parser rule (
    .clk_i, .clear_i(new_rule_q), .valid_i(rule_char_q && !char_i.is_colon && !has_grid), .char_i,
    .absent_i(no_rule_q), .valid_o(rule_valid), .family_o, .letters_o, .history_o
  );

  wire [16:0] grid_width, grid_height;
  wire [14:0] board_width, board_height;

  assign board_size_o = {board_height, board_width};
  assign height_o     = height[14:0];

  logic bounded_q;  // a grid of 0 by 0 is the plane

  always_ff @(posedge clk_i) begin
    bounded_q <= grid_width != '0 || grid_height != '0;
    edges_o   <= {!bounded_q, bounded_q && torus};
  end

  generate
    if (XL != 0) begin : g_sized_by_file
      // The on-chip core's board, 2200x1125, is no whole number of words wide. With open edges a
      // save has no grid, and only its header tells that it is a whole board.
      logic grid_on_chip_q, header_on_chip_q, header_usual_q, widened_q, usual_q;

      always_ff @(posedge clk_i) begin
        grid_on_chip_q   <= grid_width == 17'd2200 && grid_height == 17'd1125;
        header_on_chip_q <= width == 17'd2200 && height == 17'd1125;
        header_usual_q   <= width == 17'd2240 && height == 17'd1125;

        widened_q <= bounded_q ? grid_on_chip_q : header_on_chip_q;
        usual_q   <= bounded_q ? grid_on_chip_q : header_on_chip_q || header_usual_q;
      end

      assign widened_o = widened_q;

      life_sizer #(.GRAIN(64), .USUAL(2240)) wide (
        .clk_i, .chosen_i(chosen_size_i.x), .header_i(width),
        .grid_i(grid_width), .usual_i(usual_q), .side_o(board_width)
      );
      life_sizer #(.GRAIN(1), .USUAL(1125)) high (
        .clk_i, .chosen_i(chosen_size_i.y), .header_i(height),
        .grid_i(grid_height), .usual_i(usual_q), .side_o(board_height)
      );
    end else begin : g_one_size
      wire unused = {grid_width, grid_height} != '0;

      assign {board_height, board_width, widened_o} = {chosen_size_i, 1'b0};
    end
  endgenerate

  life_grid_parser grid (
    .clk_i, .clear_i(new_rule_q), .valid_i(rule_char_q), .char_i,
    .board_i(board_size_o), .present_o(has_grid),
    .torus_o(torus), .widened_i(widened_o),
    .width_o(grid_width), .height_o(grid_height), .valid_o(grid_valid)
  );

  wire [1:0] sized, position_fits, too_large;

  life_placer across (
    .clk_i, .board_i(board_width), .size_i(width), .distance_i(x), .negative_i(x_negative),
    .sized_o(sized[0]), .position_fits_o(position_fits[0]), .too_large_o(too_large[0]),
    .both_sized_i(&sized), .has_position_i(has_position), .both_fit_i(&position_fits),
    .has_grid_i(bounded_q), .plaintext_i(plaintext_o), .start_o(left_o)
  );
  life_placer down (
    .clk_i, .board_i(board_height), .size_i(height), .distance_i(y), .negative_i(y_negative),
    .sized_o(sized[1]), .position_fits_o(position_fits[1]), .too_large_o(too_large[1]),
    .both_sized_i(&sized), .has_position_i(has_position), .both_fit_i(&position_fits),
    .has_grid_i(bounded_q), .plaintext_i(plaintext_o), .start_o(top_o)
  );

  // The last digit is a whole character old by now, so a few clocks let everything settle.
  localparam integer SETTLE = XL != 0 ? 11 : 3;

  logic [SETTLE:0] done_q;
  wire verdict_due = done_q[SETTLE-1] && !done_q[SETTLE];

  always_ff @(posedge clk_i) begin
    done_q     <= {done_q[SETTLE-1:0], lines_done};
    busy_o     <= lines_done && !done_q[SETTLE];
    accepted_o <= verdict_due && !bad_size && rule_valid && grid_valid && too_large == '0;

    if (bad_line || bad_position || bad_size) fault_o <= life_pkg::FAULT_FORMAT;
    else if (verdict_due && !rule_valid) fault_o <= life_pkg::FAULT_RULE;
    else if (verdict_due && !grid_valid) fault_o <= life_pkg::FAULT_TOPOLOGY;
    else if (generation_too_large || (verdict_due && too_large != '0)) begin
      fault_o <= life_pkg::FAULT_TOO_LARGE;
    end else fault_o <= life_pkg::FAULT_NONE;

    if (clear_i) done_q <= '0;
  end

endmodule
