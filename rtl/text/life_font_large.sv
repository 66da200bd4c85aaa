// life_font_large: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/font_large.txt by `make generate`.
// Timing: dots_o follows its inputs by four clocks.

module life_font_large (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [3:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  // Row 0 is the lowest byte.
  (* romstyle = "logic" *) logic [127:0] bank_1_q;
  wire [4:0] entry_1;

  life_copy #(.WIDTH(5)) address_1 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_1));

  always_ff @(posedge clk_i) begin
    case (entry_1)
      5'd1:    bank_1_q <= 128'h00000030300030303030303030000000;
      5'd2:    bank_1_q <= 128'h000000000000000000486c6c6c000000;
      5'd3:    bank_1_q <= 128'h0000004848fcfc48247e7e2424000000;
      5'd4:    bank_1_q <= 128'h000010107cd6161e7cf0d0d67c100000;
      5'd5:    bank_1_q <= 128'h0000008eca6e6030180ceca6e2000000;
      5'd6:    bank_1_q <= 128'h0000007aceccdef670d8cccc78000000;
      5'd7:    bank_1_q <= 128'h00000000000000000020303030000000;
      5'd8:    bank_1_q <= 128'h00000c181830303030303018180c0000;
      5'd9:    bank_1_q <= 128'h00006030301818181818183030600000;
      5'd10:   bank_1_q <= 128'h000000000010d67c387cd61000000000;
      5'd11:   bank_1_q <= 128'h00000000003030fcfc30300000000000;
      5'd12:   bank_1_q <= 128'h00603030300000000000000000000000;
      5'd13:   bank_1_q <= 128'h00000000000000fcfc00000000000000;
      5'd14:   bank_1_q <= 128'h00000030300000000000000000000000;
      5'd15:   bank_1_q <= 128'h0000c0c06060303018180c0c06060000;
      5'd16:   bank_1_q <= 128'h000000386cc6c6d6d6c6c66c38000000;
      5'd17:   bank_1_q <= 128'h000000fe1818181818d8783818000000;
      5'd18:   bank_1_q <= 128'h000000fec0c060380c0606c67c000000;
      5'd19:   bank_1_q <= 128'h0000007cc60606063c30180cfe000000;
      5'd20:   bank_1_q <= 128'h0000000c0cfecc6c6c30301818000000;
      5'd21:   bank_1_q <= 128'h00000078cc060606c6fcc0c0fe000000;
      5'd22:   bank_1_q <= 128'h0000007cc6c6c6c6fcc060301c000000;
      5'd23:   bank_1_q <= 128'h00000030303018180c0c0606fe000000;
      5'd24:   bank_1_q <= 128'h0000007cc6c6c66c386cc6c67c000000;
      5'd25:   bank_1_q <= 128'h00000070180c067ec6c6c6c67c000000;
      5'd26:   bank_1_q <= 128'h00000030300000003030000000000000;
      5'd27:   bank_1_q <= 128'h00603030300000003030000000000000;
      5'd28:   bank_1_q <= 128'h00000000041c70c0c0701c0400000000;
      5'd29:   bank_1_q <= 128'h0000000000fcfc0000fcfc0000000000;
      5'd30:   bank_1_q <= 128'h0000000080e0380c0c38e08000000000;
      5'd31:   bank_1_q <= 128'h00000030300030301c0606c67c000000;
      default: bank_1_q <= '0;
    endcase
  end

  (* romstyle = "logic" *) logic [127:0] bank_2_q;
  wire [4:0] entry_2;

  life_copy #(.WIDTH(5)) address_2 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_2));

  always_ff @(posedge clk_i) begin
    case (entry_2)
      5'd0:    bank_2_q <= 128'h00003e60c0cedadadacec2663c000000;
      5'd1:    bank_2_q <= 128'h000000c6c6c6fec66c6c6c3838000000;
      5'd2:    bank_2_q <= 128'h000000fcc6c6c6c6fcccccccf8000000;
      5'd3:    bank_2_q <= 128'h0000003c66c0c0c0c0c0c0663c000000;
      5'd4:    bank_2_q <= 128'h000000f8ccc6c6c6c6c6c6ccf8000000;
      5'd5:    bank_2_q <= 128'h000000fec0c0c0c0fcc0c0c0fe000000;
      5'd6:    bank_2_q <= 128'h000000c0c0c0c0c0fcc0c0c0fe000000;
      5'd7:    bank_2_q <= 128'h0000003e66c6c6cec0c0c0663c000000;
      5'd8:    bank_2_q <= 128'h000000c6c6c6c6c6fec6c6c6c6000000;
      5'd9:    bank_2_q <= 128'h000000fc3030303030303030fc000000;
      5'd10:   bank_2_q <= 128'h0000007cc6c60606060606063e000000;
      5'd11:   bank_2_q <= 128'h000000c6c6ccccd8f0f0d8ccc6000000;
      5'd12:   bank_2_q <= 128'h000000fec0c0c0c0c0c0c0c0c0000000;
      5'd13:   bank_2_q <= 128'h000000c6c6c6c6d6d6feeeeec6000000;
      5'd14:   bank_2_q <= 128'h000000c6c6ceceded6f6e6e6c6000000;
      5'd15:   bank_2_q <= 128'h0000007cc6c6c6c6c6c6c6c67c000000;
      5'd16:   bank_2_q <= 128'h000000c0c0c0c0fcc6c6c6c6fc000000;
      5'd17:   bank_2_q <= 128'h000e187cc6c6c6c6c6c6c6c67c000000;
      5'd18:   bank_2_q <= 128'h000000c6c6ccd8fcc6c6c6c6fc000000;
      5'd19:   bank_2_q <= 128'h0000007cc606061c78e0c0c67c000000;
      5'd20:   bank_2_q <= 128'h000000303030303030303030fc000000;
      5'd21:   bank_2_q <= 128'h0000007cc6c6c6c6c6c6c6c6c6000000;
      5'd22:   bank_2_q <= 128'h0000003838386c6c6cc6c6c6c6000000;
      5'd23:   bank_2_q <= 128'h00000044eeeefed6d6c6c6c6c6000000;
      5'd24:   bank_2_q <= 128'h000000c6c66c6c38386c6cc6c6000000;
      5'd25:   bank_2_q <= 128'h000000303030307878cccccccc000000;
      5'd26:   bank_2_q <= 128'h000000fec0606030180c0c06fe000000;
      5'd27:   bank_2_q <= 128'h00003c303030303030303030303c0000;
      5'd28:   bank_2_q <= 128'h000006060c0c181830306060c0c00000;
      5'd29:   bank_2_q <= 128'h00007818181818181818181818780000;
      5'd30:   bank_2_q <= 128'h0000000000000000c66c6c3838000000;
      5'd31:   bank_2_q <= 128'h00fe0000000000000000000000000000;
      default: bank_2_q <= '0;
    endcase
  end

  (* romstyle = "logic" *) logic [127:0] bank_3_q;
  wire [4:0] entry_3;

  life_copy #(.WIDTH(5)) address_3 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_3));

  always_ff @(posedge clk_i) begin
    case (entry_3)
      5'd0:    bank_3_q <= 128'h00000000000000000000001830600000;
      5'd1:    bank_3_q <= 128'h00000076cec6c67e06067c0000000000;
      5'd2:    bank_3_q <= 128'h000000fcc6c6c6c6c6e6dcc0c0c00000;
      5'd3:    bank_3_q <= 128'h0000007cc6c0c0c0c0c67c0000000000;
      5'd4:    bank_3_q <= 128'h00000076cec6c6c6c6c67e0606060000;
      5'd5:    bank_3_q <= 128'h0000007cc6c0c0fec6c67c0000000000;
      5'd6:    bank_3_q <= 128'h00000030303030303030fe30301e0000;
      5'd7:    bank_3_q <= 128'h007c060676cec6c6c6c67e0000000000;
      5'd8:    bank_3_q <= 128'h000000c6c6c6c6c6c6e6dcc0c0c00000;
      5'd9:    bank_3_q <= 128'h0000007e181818181818780018180000;
      5'd10:   bank_3_q <= 128'h00f80c0c0c0c0c0c0c0c7c000c0c0000;
      5'd11:   bank_3_q <= 128'h000000c6c6ccf8f0d8ccc6c0c0c00000;
      5'd12:   bank_3_q <= 128'h0000001e303030303030303030f00000;
      5'd13:   bank_3_q <= 128'h000000d6d6d6d6d6d6d6fc0000000000;
      5'd14:   bank_3_q <= 128'h000000c6c6c6c6c6c6e6dc0000000000;
      5'd15:   bank_3_q <= 128'h0000007cc6c6c6c6c6c67c0000000000;
      5'd16:   bank_3_q <= 128'h00c0c0fcc6c6c6c6c6e6dc0000000000;
      5'd17:   bank_3_q <= 128'h00060676cec6c6c6c6c67e0000000000;
      5'd18:   bank_3_q <= 128'h000000606060606070786e0000000000;
      5'd19:   bank_3_q <= 128'h0000007cc6061c78c0c67c0000000000;
      5'd20:   bank_3_q <= 128'h0000001e303030303030fe3030000000;
      5'd21:   bank_3_q <= 128'h00000076cec6c6c6c6c6c60000000000;
      5'd22:   bank_3_q <= 128'h00000038386c6c6cc6c6c60000000000;
      5'd23:   bank_3_q <= 128'h0000006c6cfed6d6d6c6c60000000000;
      5'd24:   bank_3_q <= 128'h000000c6c66c38386cc6c60000000000;
      5'd25:   bank_3_q <= 128'h00e0303038386c6cc6c6c60000000000;
      5'd26:   bank_3_q <= 128'h000000fec06030180c06fe0000000000;
      5'd27:   bank_3_q <= 128'h00001c30303030e0e0303030301c0000;
      5'd28:   bank_3_q <= 128'h00003030303030303030303030300000;
      5'd29:   bank_3_q <= 128'h000070181818180e0e18181818700000;
      5'd30:   bank_3_q <= 128'h0000000000009cd67200000000000000;
      default: bank_3_q <= '0;
    endcase
  end

  logic [127:0] glyph_q;
  wire  [3:0]   row;
  wire  [1:0]   bank;

  life_delay #(.WIDTH(2), .CLOCKS(2)) to_bank (.clk_i, .value_i(code_i[6:5]), .value_o(bank));
  life_delay #(.WIDTH(4), .CLOCKS(3)) to_row (.clk_i, .value_i(row_i), .value_o(row));

  always_ff @(posedge clk_i) begin
    glyph_q <= bank[1] ? (bank[0] ? bank_3_q : bank_2_q) : (bank[0] ? bank_1_q : '0);
    dots_o  <= glyph_q[{row, 3'd0}+:8];
  end

endmodule
