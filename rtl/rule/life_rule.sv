// life_rule: the rule in force, from a command or a file (docs/core.md, "Rules").
//
// Timing: the outputs are right five clocks after apply_i. new_o holds until the next.
`default_nettype none

module life_rule (
  input  wire          clk_i,
  input  wire          rst_i,

  input  wire          rule_given_i,
  input  wire          data_given_i,
  input  wire  [35:0]  argument_i,
  input  wire          apply_i,

  // With apply_i.
  input  wire          file_valid_i,
  input  wire  [2:0]   file_family_i,
  input  wire  [233:0] file_letters_i,

  output logic         new_o,
  output logic [2:0]   family_o,
  output wire  [233:0] letters_o,
  output logic [511:0] table_o,  // for FAMILY_TABLE
  output logic [8:0]   birth_o,
  output logic [8:0]   survival_o,
  output logic         conway_o,
  output logic         strobes_o
);

  localparam [233:0] ALL_LETTERS = {2{life_pkg::ALL_LETTERS}};

  // ---- What waits for the boundary

  logic [511:0] data_q;
  logic [17:0]  counts_q;
  logic [2:0]   waiting_family_q;
  logic waits_q, from_data_q;

  wire [2:0] family = argument_i[20:18] > life_pkg::FAMILY_TABLE ? life_pkg::FAMILY_TOTALISTIC :
                      argument_i[20:18];

  wire [233:0] data_letters;

  genvar n;
  generate
    for (n = 0; n < 9; n = n + 1) begin : g_word
      assign data_letters[13*n+:13]     = data_q[32*n+:13];
      assign data_letters[117+13*n+:13] = data_q[32*n+16+:13];
    end
  endgenerate

  integer word;
  always_ff @(posedge clk_i) begin
    for (word = 0; word < 16; word = word + 1) begin
      if (data_given_i && argument_i[35:32] == 4'(word)) data_q[32*word+:32] <= argument_i[31:0];
    end

    if (apply_i) waits_q <= 1'b0;
    if (rule_given_i) begin
      waits_q          <= 1'b1;
      waiting_family_q <= family;
      from_data_q      <= family == life_pkg::FAMILY_ISOTROPIC;
      counts_q         <= argument_i[17:0] & {2{life_pkg::counts_of(family)}};
    end

    // The table stage's RAMs hold nothing at power-on, so the first rule comes like any other.
    if (rst_i) begin
      data_q <= '0;
      {waits_q, waiting_family_q, from_data_q} <= {1'b1, life_pkg::FAMILY_TOTALISTIC, 1'b0};
      counts_q <= {life_pkg::CONWAY_SURVIVAL, life_pkg::CONWAY_BIRTH};
    end
  end

  // ---- The rule in force

  logic [233:0] letters_q      = '0;
  logic [2:0]   given_family_q = '0;

  assign letters_o = letters_q;

  wire [233:0] count_letters =
      {life_pkg::whole_counts(counts_q[17:9]), life_pkg::whole_counts(counts_q[8:0])};

  always_ff @(posedge clk_i) begin
    if (apply_i) new_o <= waits_q || file_valid_i;

    if (apply_i && waits_q) begin
      given_family_q <= waiting_family_q;
      letters_q      <= ALL_LETTERS & (from_data_q ? data_letters : count_letters);
      table_o        <= data_q;
    end else if (apply_i && file_valid_i) begin
      given_family_q <= file_family_i;
      letters_q      <= ALL_LETTERS & file_letters_i;
    end
  end

  // ---- What follows from it

  logic [17:0] complete_q;  // the count has all its letters
  logic totalistic_q, crowded_survives_q;

  integer count;
  always_ff @(posedge clk_i) begin
    for (count = 0; count < 9; count = count + 1) begin
      birth_o[count]    <= letters_o[13*count+:13] != '0;
      survival_o[count] <= letters_o[117+13*count+:13] != '0;
    end
    for (count = 0; count < 18; count = count + 1) begin
      complete_q[count] <= letters_o[13*count+:13] == ALL_LETTERS[13*count+:13];
    end
    totalistic_q <= complete_q == {survival_o, birth_o};

    family_o <= given_family_q == life_pkg::FAMILY_ISOTROPIC && totalistic_q ?
                life_pkg::FAMILY_TOTALISTIC : given_family_q;
    conway_o <= family_o == life_pkg::FAMILY_TOTALISTIC &&
                birth_o == life_pkg::CONWAY_BIRTH && survival_o == life_pkg::CONWAY_SURVIVAL;

    crowded_survives_q <= given_family_q == life_pkg::FAMILY_VON_NEUMANN ? survival_o[4] :
                          given_family_q == life_pkg::FAMILY_HEXAGONAL ? survival_o[6] :
                          survival_o[8];
    strobes_o <= given_family_q == life_pkg::FAMILY_TABLE ? table_o[0] && !table_o[511] :
                 birth_o[0] && !crowded_survives_q;
  end

endmodule

`default_nettype wire
