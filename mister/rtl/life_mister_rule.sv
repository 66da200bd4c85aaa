// life_mister_rule: from the entries of the menu's Rule to rules, and back.
//
// "From file" must bring back a file's letters too. The core keeps rule data until it is replaced,
// so they are copied there after each load, and only family and counts are kept here.

module life_mister_rule (
  input  wire                clk_i,
  input  wire                rst_i,

  input  wire  [4:0]         entry_i,
  output logic [20:0]        rule_o,  // the command's argument, a clock later

  input  life_regs::status_t core_i,
  output logic [4:0]         entry_o,

  input  wire                text_loaded_i,  // a pulse, soon after the boundary
  output logic               send_data_o,
  input  wire                data_taken_i,
  output logic [35:0]        data_o
);

  localparam integer NAMED_RULES = life_menu::NAMED_RULES;
  localparam [4:0] FROM_FILE = 5'(NAMED_RULES);

  logic [NAMED_RULES-1:0] is_named_q;
  logic [20:0] file_rule_q;

  wire [20:0]  rule    = {core_i.family, core_i.survival, core_i.birth};
  wire [233:0] letters = core_i.letters;

  integer n;
  always_ff @(posedge clk_i) begin
    entry_o <= FROM_FILE;
    for (n = 0; n < NAMED_RULES; n = n + 1) begin
      is_named_q[n] <= rule == {life_pkg::FAMILY_TOTALISTIC, life_menu::named_rule(n[3:0])};
      if (is_named_q[n]) entry_o <= n[4:0];
    end

    rule_o <= entry_i == FROM_FILE ? file_rule_q :
              {life_pkg::FAMILY_TOTALISTIC, life_menu::named_rule(entry_i[3:0])};

    if (text_loaded_i) file_rule_q <= rule;
    if (rst_i) file_rule_q <= {life_pkg::FAMILY_TOTALISTIC, life_menu::named_rule(4'd0)};
  end

  // Nine rounds of life_command_arbiter: long over by the next boundary, where the rule may change.
  logic [8:0] word_q;  // one bit is set while they are sent
  logic [35:0] data;

  integer count;
  always @* begin
    data = '0;
    for (count = 0; count < 9; count = count + 1) begin
      if (word_q[count]) begin
        data = data | {count[3:0], 3'd0, letters[117+13*count+:13], 3'd0, letters[13*count+:13]};
      end
    end
  end

  always_ff @(posedge clk_i) begin
    data_o      <= data;
    send_data_o <= text_loaded_i || (data_taken_i && !word_q[8]);
    if (data_taken_i) word_q <= word_q << 1;
    if (text_loaded_i) word_q <= 9'd1;
    if (rst_i) word_q <= '0;
  end

endmodule
