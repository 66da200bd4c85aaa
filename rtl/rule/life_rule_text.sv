// life_rule_text: spells a rule, a character at a time (docs/spec/formats.md, "Writing a rule").
//
// Timing: the rule holds still while busy_o is high: at most 450 clocks, if ready_i never waits.

module life_rule_text (
  input  wire          clk_i,
  input  wire          clear_i,
  input  wire          start_i,  // only while busy_o is low
  input  wire  [2:0]   family_i,
  input  wire  [233:0] letters_i,
  output logic         busy_o,

  output logic         valid_o,
  input  wire          ready_i,
  output logic [7:0]   char_o
);

  // The text is made of items: B, nine counts, /, S, nine counts, and a suffix.
  localparam [4:0] ITEM_B = 5'd0, ITEM_SLASH = 5'd10, ITEM_S = 5'd11, ITEM_SUFFIX = 5'd21;
  localparam [8*32-1:0] ITEMS = {"B012345678/S012345678", 88'd0};

  // Sixteen bits an item; none is set for the items that are no count.
  function automatic [16*32-1:0] by_item(input [233:0] letters);
    integer count;
    by_item = '0;
    for (count = 0; count < 9; count = count + 1) begin
      by_item[16*(count+1)+:13]  = letters[13*count+:13];
      by_item[16*(count+12)+:13] = letters[117+13*count+:13];
    end
  endfunction

  // In gates: written with +, this would become carry chains.
  function automatic [2:0] ones(input [4:0] bits);
    logic [5:0] so_many;
    integer n;
    so_many = 6'd1;
    for (n = 0; n < 5; n = n + 1) so_many = so_many << bits[n];
    ones = {so_many[4] | so_many[5], so_many[2] | so_many[3], so_many[1] | so_many[3] | so_many[5]};
  endfunction

  localparam [16*32-1:0] POSSIBLE = by_item({2{life_pkg::ALL_LETTERS}});

  wire [16*32-1:0] present  = by_item(letters_i);
  wire             is_table = family_i == life_pkg::FAMILY_TABLE;

  // What the item is; these settle within four clocks.
  logic [4:0]  item_q;
  logic [12:0] present_q, possible_q;
  logic [8:0]  present_parts_q, possible_parts_q;
  logic [3:0]  present_count_q, possible_count_q;
  logic [7:0]  symbol_q, name_q;
  logic negated_q, complete_q, shown_q, always_shown_q, last_q;

  always_ff @(posedge clk_i) begin
    present_q  <= present[{item_q, 4'd0}+:13];
    possible_q <= POSSIBLE[{item_q, 4'd0}+:13];

    present_parts_q  <= {ones(5'(present_q[12:10])), ones(present_q[9:5]), ones(present_q[4:0])};
    possible_parts_q <= {ones(5'(possible_q[12:10])), ones(possible_q[9:5]), ones(possible_q[4:0])};
    present_count_q  <= 4'(present_parts_q[8:6]) + 4'(present_parts_q[5:3]) +
                        4'(present_parts_q[2:0]);
    possible_count_q <= 4'(possible_parts_q[8:6]) + 4'(possible_parts_q[5:3]) +
                        4'(possible_parts_q[2:0]) + 4'd1;

    // A minus and the missing letters are shorter.
    negated_q  <= {present_count_q, 1'b0} > {1'b0, possible_count_q};
    complete_q <= present_q == possible_q;

    last_q         <= item_q == ITEM_SUFFIX;
    always_shown_q <= item_q == ITEM_B || item_q == ITEM_SLASH || item_q == ITEM_S;
    shown_q        <= always_shown_q || present_q != '0 ||
                      (last_q && (family_i == life_pkg::FAMILY_VON_NEUMANN ||
                                  family_i == life_pkg::FAMILY_HEXAGONAL));

    // A table has no letters, so its text is the three items that are always shown.
    name_q   <= item_q == ITEM_B ? "M" : item_q == ITEM_SLASH ? "A" : "P";
    symbol_q <= is_table ? name_q : !last_q ? ITEMS[{~item_q, 3'd0}+:8] :
                family_i == life_pkg::FAMILY_VON_NEUMANN ? "V" : "H";
  end

  // What is left to write of it: a minus in bit 0, then the letters.
  localparam [8*16-1:0] MARKS = {16'd0, life_pkg::LETTER_NAMES, "-"};

  logic [13:0] marks_q;
  logic [3:0]  mark_q;
  logic [4:0]  settling_q;  // one bit goes along
  logic        marking_q, more_q;

  wire settled = settling_q[4];
  wire steps   = marking_q && !valid_o;

  always_ff @(posedge clk_i) begin
    settling_q <= {settling_q[3:0], start_i || (steps && !more_q && !last_q)};
    if (ready_i) valid_o <= 1'b0;

    if (steps && more_q) begin
      {valid_o, char_o} <= {marks_q[0], MARKS[{mark_q, 3'd0}+:8]};
      marks_q <= marks_q >> 1;
      mark_q  <= mark_q + 1'b1;
      more_q  <= marks_q[13:1] != '0;
    end

    if (settled) begin
      {valid_o, char_o} <= {shown_q, symbol_q};
      marks_q   <= negated_q ? {possible_q & ~present_q, 1'b1} : {present_q, 1'b0};
      mark_q    <= '0;
      more_q    <= shown_q && !complete_q;
      marking_q <= 1'b1;
    end
    if (steps && !more_q) {marking_q, busy_o, item_q} <= {1'b0, !last_q, item_q + 1'b1};

    if (start_i) {busy_o, item_q} <= {1'b1, ITEM_B};
    if (clear_i) {busy_o, valid_o, marking_q, settling_q} <= '0;
  end

endmodule
