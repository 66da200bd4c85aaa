// life_rule: the rule in force, from a command or a file (docs/spec/core.md, "Rules").
//
// Timing: the outputs follow applies_i by seven clocks, well before the plan.

module life_rule #(
  parameter integer RULE = life_pkg::CONWAY
) (
  input  wire                        clk_i,
  input  wire                        rst_i,
  input  wire [life_regs::OP_LAST:1] given_i,
  input  wire [35:0]                 argument_i,
  input  wire                        applies_i,
  input  life_pkg::plan_t            plan_i,
  input  life_bus::load_t            file_i,

  output life_pkg::rule_t            rule_o,
  output wire [511:0]                table_o  // for FAMILY_TABLE
);

  localparam [233:0] ALL_LETTERS = {2{life_pkg::ALL_LETTERS}};

  wire rst, apply;

  life_copy reset (.clk_i, .value_i(rst_i), .value_o(rst));
  life_copy turn (.clk_i, .value_i(applies_i), .value_o(apply));

  wire rule_given    = given_i[life_regs::OP_RULE];
  wire file_has_rule = plan_i.load_succeeded && file_i.has_rule;

  // ---- The inputs, a clock later, so that every wide enable comes straight from a register

  logic [31:0] argument_q;
  logic [15:0] writes_q;  // one for each word of the rule data
  logic rule_given_q;

  integer word;
  always_ff @(posedge clk_i) begin
    argument_q   <= rst ? '0 : argument_i[31:0];
    rule_given_q <= rule_given && !rst;
    for (word = 0; word < 16; word = word + 1) begin
      writes_q[word] <= (given_i[life_regs::OP_RULE_DATA] && argument_i[35:32] == word[3:0]) || rst;
    end
  end

  // ---- What waits for the boundary

  logic [511:0] data_q;
  logic [17:0]  counts_q;
  logic [2:0]   waiting_family_q;
  logic waits_q, from_data_q;

  wire [2:0] family = argument_q[20:18] > life_pkg::FAMILY_TABLE ? life_pkg::FAMILY_TOTALISTIC :
                      argument_q[20:18];

  wire [233:0] data_letters;

  genvar n;
  generate
    for (n = 0; n < 9; n = n + 1) begin : g_word
      assign data_letters[13*n+:13]     = data_q[32*n+:13];
      assign data_letters[117+13*n+:13] = data_q[32*n+16+:13];
    end
  endgenerate

  integer place;
  always_ff @(posedge clk_i) begin
    for (place = 0; place < 16; place = place + 1) begin
      if (writes_q[place]) data_q[32*place+:32] <= argument_q;
    end

    waits_q <= rule_given || (waits_q && !apply);
    if (rule_given_q) begin
      waiting_family_q <= family;
      from_data_q      <= family == life_pkg::FAMILY_ISOTROPIC;
      counts_q         <= argument_q[17:0] & {2{life_pkg::counts_of(family)}};
    end

    // The table stage's RAMs hold nothing at power-on, so the first rule comes like any other.
    if (rst) begin
      {waits_q, waiting_family_q, from_data_q} <= {1'b1, life_pkg::FAMILY_TOTALISTIC, 1'b0};
      counts_q <= 18'(life_pkg::CONWAY);
    end
  end

  // ---- The rule in force

  logic [233:0] letters_q      = '0;
  logic [2:0]   given_family_q = '0;

  wire [233:0] count_letters =
      {life_pkg::whole_counts(counts_q[17:9]), life_pkg::whole_counts(counts_q[8:0])};

  logic changed_q, takes_q, from_file_q;

  always_ff @(posedge clk_i) begin
    if (apply) changed_q <= waits_q || file_has_rule;
    takes_q     <= apply && (waits_q || file_has_rule);
    from_file_q <= !waits_q;

    if (takes_q) begin
      given_family_q <= from_file_q ? file_i.family : waiting_family_q;
      letters_q      <= ALL_LETTERS &
                        (from_file_q ? file_i.letters : from_data_q ? data_letters : count_letters);
    end
  end

  genvar part;
  generate
    for (part = 0; part < 4; part = part + 1) begin : g_table
      logic [127:0] entries_q;
      wire          takes;

      life_copy enable (.clk_i, .value_i(apply && waits_q), .value_o(takes));

      always_ff @(posedge clk_i) if (takes) entries_q <= data_q[128*part+:128];

      assign table_o[128*part+:128] = entries_q;
    end
  endgenerate

  // ---- What follows from it

  logic [17:0] complete_q;  // the count has all its letters
  logic [8:0]  birth_q, survival_q;
  logic [2:0]  family_q;
  logic totalistic_q, conway_q, fixed_q, empty_is_born_q, crowded_survives_q;

  integer count;
  always_ff @(posedge clk_i) begin
    for (count = 0; count < 9; count = count + 1) begin
      birth_q[count]    <= letters_q[13*count+:13] != '0;
      survival_q[count] <= letters_q[117+13*count+:13] != '0;
    end
    for (count = 0; count < 18; count = count + 1) begin
      complete_q[count] <= letters_q[13*count+:13] == ALL_LETTERS[13*count+:13];
    end
    totalistic_q <= complete_q == {survival_q, birth_q};

    family_q <= given_family_q == life_pkg::FAMILY_ISOTROPIC && totalistic_q ?
                life_pkg::FAMILY_TOTALISTIC : given_family_q;
    conway_q <= family_q == life_pkg::FAMILY_TOTALISTIC && {survival_q, birth_q} == 18'(life_pkg::CONWAY);
    fixed_q  <= family_q == life_pkg::FAMILY_TOTALISTIC && {survival_q, birth_q} == RULE[17:0];

    empty_is_born_q    <= given_family_q == life_pkg::FAMILY_TABLE ? table_o[0] : birth_q[0];
    crowded_survives_q <= given_family_q == life_pkg::FAMILY_TABLE ? table_o[511] :
                          given_family_q == life_pkg::FAMILY_VON_NEUMANN ? survival_q[4] :
                          given_family_q == life_pkg::FAMILY_HEXAGONAL ? survival_q[6] :
                          survival_q[8];
  end

  assign rule_o.changed          = changed_q;
  assign rule_o.conway           = conway_q;
  assign rule_o.fixed            = fixed_q;
  assign rule_o.empty_is_born    = empty_is_born_q;
  assign rule_o.crowded_survives = crowded_survives_q;
  assign rule_o.family           = family_q;
  assign rule_o.birth            = birth_q;
  assign rule_o.survival         = survival_q;
  assign rule_o.letters          = letters_q;

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(rst), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (plan_i.planned && plan_i.acts) begin
      assert (fixed_q == (family_q == life_pkg::FAMILY_TOTALISTIC && letters_q == {
        life_pkg::whole_counts(RULE[17:9]), life_pkg::whole_counts(RULE[8:0])
      }));
    end
  end
`endif

endmodule
