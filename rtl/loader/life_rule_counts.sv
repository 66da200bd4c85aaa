// life_rule_counts: gathers the counts of a rule's two parts, with their Hensel letters.
//
// Timing: characters come at least three clocks apart; the outputs follow valid_i by three.

module life_rule_counts (
  input  wire          clk_i,
  input  wire          clear_i,

  // Every character of the rule; the kinds are exclusive.
  input  wire          valid_i,
  input  wire          in_second_i,
  input  wire  [8:0]   count_i,
  input  wire  [12:0]  shape_i,
  input  wire          is_minus_i,

  output wire  [116:0] first_o,
  output wire  [116:0] second_o,
  output logic         has_shapes_o,
  output logic         misspelt_o
);

  // Counts 0 and 8 have one shape, which has no letter.
  localparam [116:0] SHAPES = life_pkg::whole_counts(9'b011111110);

  function automatic [12:0] shapes_of(input [8:0] count);
    integer n;
    shapes_of = '0;
    for (n = 0; n < 9; n = n + 1) shapes_of = shapes_of | (count[n] ? SHAPES[13*n+:13] : '0);
  endfunction

  // The count being read. It joins those before it at the first character that is not its own.
  logic [17:0]  open_q;  // one bit at most: {second part, first part}
  logic [12:0]  allowed_q, named_q, chosen_q;
  logic [233:0] closed_q, letters_q;
  logic negated_q, bare_q, wrong_q, valid_q, is_shape_q, is_minus_q, bad_shape_q;

  wire [233:0] open_letters = {18{chosen_q}} &
      {life_pkg::whole_counts(open_q[17:9]), life_pkg::whole_counts(open_q[8:0])};

  wire needs_shape = negated_q && bare_q;

  logic [17:0] count_q;
  logic [12:0] shapes_q;
  logic        clear_q, closes_q;

  always_ff @(posedge clk_i) begin
    valid_q     <= valid_i;
    clear_q     <= clear_i;
    closes_q    <= clear_i || (valid_i && shape_i == '0 && !is_minus_i);
    count_q     <= in_second_i ? {count_i, 9'd0} : {9'd0, count_i};
    shapes_q    <= shapes_of(count_i);
    is_shape_q  <= shape_i != '0;
    is_minus_q  <= is_minus_i;
    bad_shape_q <= (shape_i & ~allowed_q) != '0;

    if (closes_q) allowed_q <= clear_q ? '0 : shapes_q;
    chosen_q  <= negated_q || bare_q ? ~named_q : named_q;
    letters_q <= closed_q | open_letters;

    if (valid_i) named_q <= named_q | shape_i;
    if (valid_q && is_shape_q) {bare_q, has_shapes_o} <= 2'b01;
    if (valid_q && is_minus_q) negated_q <= 1'b1;
    if (closes_q) begin
      {closed_q, open_q, named_q, negated_q, bare_q} <= clear_q ? '0 : {letters_q, count_q, 15'd1};
    end

    if (valid_q && (is_minus_q ? negated_q || !bare_q : is_shape_q ? bad_shape_q : needs_shape)) begin
      wrong_q <= 1'b1;
    end
    misspelt_o <= wrong_q || needs_shape;

    if (clear_q) {wrong_q, has_shapes_o} <= '0;
  end

  assign {second_o, first_o} = letters_q;

endmodule
