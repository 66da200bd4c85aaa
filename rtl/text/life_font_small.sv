// life_font_small: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/font_small.txt by `make generate`.
// Timing: dots_o follows its inputs by four clocks.

module life_font_small (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [2:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  // Row 0 is the lowest byte.
  (* romstyle = "logic" *) logic [63:0] bank_1_q;
  wire [4:0] entry_1;

  life_copy #(.WIDTH(5)) address_1 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_1));

  always_ff @(posedge clk_i) begin
    case (entry_1)
      5'd1:    bank_1_q <= 64'h0030003030303000;
      5'd2:    bank_1_q <= 64'h00000000486c6c00;
      5'd3:    bank_1_q <= 64'h006cfe6c6cfe6c00;
      5'd4:    bank_1_q <= 64'h0010fc167cd07e10;
      5'd5:    bank_1_q <= 64'h00c6663018ccc600;
      5'd6:    bank_1_q <= 64'h0076ccde70d87000;
      5'd7:    bank_1_q <= 64'h0000000020303000;
      5'd8:    bank_1_q <= 64'h1830606060603018;
      5'd9:    bank_1_q <= 64'h6030181818183060;
      5'd10:   bank_1_q <= 64'h0010d67c7cd61000;
      5'd11:   bank_1_q <= 64'h003030fc30300000;
      5'd12:   bank_1_q <= 64'h6030300000000000;
      5'd13:   bank_1_q <= 64'h0000007c00000000;
      5'd14:   bank_1_q <= 64'h0030300000000000;
      5'd15:   bank_1_q <= 64'h00c06030180c0600;
      5'd16:   bank_1_q <= 64'h007cc6d6d6c67c00;
      5'd17:   bank_1_q <= 64'h007e181818781800;
      5'd18:   bank_1_q <= 64'h00fe60380ec67c00;
      5'd19:   bank_1_q <= 64'h00fc06063c06fc00;
      5'd20:   bank_1_q <= 64'h000cfecc6c3c1c00;
      5'd21:   bank_1_q <= 64'h00fc0606fcc0fe00;
      5'd22:   bank_1_q <= 64'h007cc6c6fcc07c00;
      5'd23:   bank_1_q <= 64'h003030180c06fe00;
      5'd24:   bank_1_q <= 64'h007cc6c67cc67c00;
      5'd25:   bank_1_q <= 64'h007c067ec6c67c00;
      5'd26:   bank_1_q <= 64'h0030300030300000;
      5'd27:   bank_1_q <= 64'h6030300030300000;
      5'd28:   bank_1_q <= 64'h000c38e0380c0000;
      5'd29:   bank_1_q <= 64'h0000fc00fc000000;
      5'd30:   bank_1_q <= 64'h00c0701c70c00000;
      5'd31:   bank_1_q <= 64'h001800180cc67c00;
      default: bank_1_q <= '0;
    endcase
  end

  (* romstyle = "logic" *) logic [63:0] bank_2_q;
  wire [4:0] entry_2;

  life_copy #(.WIDTH(5)) address_2 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_2));

  always_ff @(posedge clk_i) begin
    case (entry_2)
      5'd0:    bank_2_q <= 64'h007cc0dcdec67c00;
      5'd1:    bank_2_q <= 64'h00c6c6fec66c3800;
      5'd2:    bank_2_q <= 64'h00fcc6c6fcc6fc00;
      5'd3:    bank_2_q <= 64'h007cc6c0c0c67c00;
      5'd4:    bank_2_q <= 64'h00f8ccc6c6ccf800;
      5'd5:    bank_2_q <= 64'h00fec0c0f8c0fe00;
      5'd6:    bank_2_q <= 64'h00c0c0c0f8c0fe00;
      5'd7:    bank_2_q <= 64'h007ec6c6cec07c00;
      5'd8:    bank_2_q <= 64'h00c6c6c6fec6c600;
      5'd9:    bank_2_q <= 64'h00fc30303030fc00;
      5'd10:   bank_2_q <= 64'h007cc60606061e00;
      5'd11:   bank_2_q <= 64'h00c6ccd8f8ccc600;
      5'd12:   bank_2_q <= 64'h00fec0c0c0c0c000;
      5'd13:   bank_2_q <= 64'h00c6c6d6feeec600;
      5'd14:   bank_2_q <= 64'h00c6cedef6e6c600;
      5'd15:   bank_2_q <= 64'h007cc6c6c6c67c00;
      5'd16:   bank_2_q <= 64'h00c0c0fcc6c6fc00;
      5'd17:   bank_2_q <= 64'h067cdec6c6c67c00;
      5'd18:   bank_2_q <= 64'h00c6ccfcc6c6fc00;
      5'd19:   bank_2_q <= 64'h00fc06067cc07e00;
      5'd20:   bank_2_q <= 64'h003030303030fc00;
      5'd21:   bank_2_q <= 64'h007cc6c6c6c6c600;
      5'd22:   bank_2_q <= 64'h0010386cc6c6c600;
      5'd23:   bank_2_q <= 64'h00c6eefed6c6c600;
      5'd24:   bank_2_q <= 64'h00c66c38386cc600;
      5'd25:   bank_2_q <= 64'h0030303078cccc00;
      5'd26:   bank_2_q <= 64'h00fe6030180cfe00;
      5'd27:   bank_2_q <= 64'h7860606060606078;
      5'd28:   bank_2_q <= 64'h00060c183060c000;
      5'd29:   bank_2_q <= 64'h7818181818181878;
      5'd30:   bank_2_q <= 64'h00000000c66c3800;
      5'd31:   bank_2_q <= 64'hfe00000000000000;
      default: bank_2_q <= '0;
    endcase
  end

  (* romstyle = "logic" *) logic [63:0] bank_3_q;
  wire [4:0] entry_3;

  life_copy #(.WIDTH(5)) address_3 (.clk_i, .value_i(code_i[4:0]), .value_o(entry_3));

  always_ff @(posedge clk_i) begin
    case (entry_3)
      5'd0:    bank_3_q <= 64'h0000000000306000;
      5'd1:    bank_3_q <= 64'h007ccc7c0c780000;
      5'd2:    bank_3_q <= 64'h00f8ccccccf8c0c0;
      5'd3:    bank_3_q <= 64'h007cc0c0c07c0000;
      5'd4:    bank_3_q <= 64'h007ccccccc7c0c0c;
      5'd5:    bank_3_q <= 64'h007cc0fccc780000;
      5'd6:    bank_3_q <= 64'h0060606060f8603c;
      5'd7:    bank_3_q <= 64'hf80c7ccccc7c0000;
      5'd8:    bank_3_q <= 64'h00ccccccccf8c0c0;
      5'd9:    bank_3_q <= 64'h0078303030700030;
      5'd10:   bank_3_q <= 64'hf018181818380018;
      5'd11:   bank_3_q <= 64'h00ccd8f0d8ccc0c0;
      5'd12:   bank_3_q <= 64'h001c303030303070;
      5'd13:   bank_3_q <= 64'h00d6d6d6d6fc0000;
      5'd14:   bank_3_q <= 64'h00ccccccccf80000;
      5'd15:   bank_3_q <= 64'h0078cccccc780000;
      5'd16:   bank_3_q <= 64'hc0c0f8ccccf80000;
      5'd17:   bank_3_q <= 64'h0c0c7ccccc7c0000;
      5'd18:   bank_3_q <= 64'h00c0c0c0e0dc0000;
      5'd19:   bank_3_q <= 64'h00f80c78c07c0000;
      5'd20:   bank_3_q <= 64'h003c606060f86000;
      5'd21:   bank_3_q <= 64'h007ccccccccc0000;
      5'd22:   bank_3_q <= 64'h003078cccccc0000;
      5'd23:   bank_3_q <= 64'h006cfed6d6c60000;
      5'd24:   bank_3_q <= 64'h00cc783078cc0000;
      5'd25:   bank_3_q <= 64'hf80c7ccccccc0000;
      5'd26:   bank_3_q <= 64'h00fc603018fc0000;
      5'd27:   bank_3_q <= 64'h1c303030e030301c;
      5'd28:   bank_3_q <= 64'h3030303030303030;
      5'd29:   bank_3_q <= 64'he03030301c3030e0;
      5'd30:   bank_3_q <= 64'h000000dc76000000;
      default: bank_3_q <= '0;
    endcase
  end

  logic [63:0] glyph_q;
  wire  [2:0]   row;
  wire  [1:0]   bank;

  life_delay #(.WIDTH(2), .CLOCKS(2)) to_bank (.clk_i, .value_i(code_i[6:5]), .value_o(bank));
  life_delay #(.WIDTH(3), .CLOCKS(3)) to_row (.clk_i, .value_i(row_i), .value_o(row));

  always_ff @(posedge clk_i) begin
    glyph_q <= bank[1] ? (bank[0] ? bank_3_q : bank_2_q) : (bank[0] ? bank_1_q : '0);
    dots_o  <= glyph_q[{row, 3'd0}+:8];
  end

endmodule
