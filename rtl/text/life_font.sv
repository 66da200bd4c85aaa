// life_font: one row of a character's dots. A code with no glyph is blank.
//
// Generated from art/font.txt: edit the art, then run tools/art.py.
// Timing: dots_o follows its inputs by three clocks.
`default_nettype none

module life_font (
  input  wire        clk_i,
  input  wire  [6:0] code_i,
  input  wire  [3:0] row_i,
  output logic [7:0] dots_o   // bit 7 is the leftmost
);

  logic [127:0] glyph_q;      // row 0 is the lowest byte
  logic [3:0]   row_q;
  logic [31:0]  four_rows_q;
  logic [1:0]   row_of_four_q;

  always_ff @(posedge clk_i) begin
    case (code_i)
      7'd33:   glyph_q <= 128'h00000030300030303030303030000000;
      7'd34:   glyph_q <= 128'h000000000000000000486c6c6c000000;
      7'd35:   glyph_q <= 128'h0000004848fcfc48247e7e2424000000;
      7'd36:   glyph_q <= 128'h000010107cd6161e7cf0d0d67c100000;
      7'd37:   glyph_q <= 128'h0000008eca6e6030180ceca6e2000000;
      7'd38:   glyph_q <= 128'h0000007aceccdef670d8cccc78000000;
      7'd39:   glyph_q <= 128'h00000000000000000020303030000000;
      7'd40:   glyph_q <= 128'h00000c181830303030303018180c0000;
      7'd41:   glyph_q <= 128'h00006030301818181818183030600000;
      7'd42:   glyph_q <= 128'h000000000010d67c387cd61000000000;
      7'd43:   glyph_q <= 128'h00000000003030fcfc30300000000000;
      7'd44:   glyph_q <= 128'h00603030300000000000000000000000;
      7'd45:   glyph_q <= 128'h00000000000000fcfc00000000000000;
      7'd46:   glyph_q <= 128'h00000030300000000000000000000000;
      7'd47:   glyph_q <= 128'h0000c0c06060303018180c0c06060000;
      7'd48:   glyph_q <= 128'h000000386cc6c6d6d6c6c66c38000000;
      7'd49:   glyph_q <= 128'h000000fe1818181818d8783818000000;
      7'd50:   glyph_q <= 128'h000000fec0c060380c0606c67c000000;
      7'd51:   glyph_q <= 128'h0000007cc60606063c30180cfe000000;
      7'd52:   glyph_q <= 128'h0000000c0cfecc6c6c30301818000000;
      7'd53:   glyph_q <= 128'h00000078cc060606c6fcc0c0fe000000;
      7'd54:   glyph_q <= 128'h0000007cc6c6c6c6fcc060301c000000;
      7'd55:   glyph_q <= 128'h00000030303018180c0c0606fe000000;
      7'd56:   glyph_q <= 128'h0000007cc6c6c66c386cc6c67c000000;
      7'd57:   glyph_q <= 128'h00000070180c067ec6c6c6c67c000000;
      7'd58:   glyph_q <= 128'h00000030300000003030000000000000;
      7'd59:   glyph_q <= 128'h00603030300000003030000000000000;
      7'd60:   glyph_q <= 128'h00000000041c70c0c0701c0400000000;
      7'd61:   glyph_q <= 128'h0000000000fcfc0000fcfc0000000000;
      7'd62:   glyph_q <= 128'h0000000080e0380c0c38e08000000000;
      7'd63:   glyph_q <= 128'h00000030300030301c0606c67c000000;
      7'd64:   glyph_q <= 128'h00003e60c0cedadadacec2663c000000;
      7'd65:   glyph_q <= 128'h000000c6c6c6fec66c6c6c3838000000;
      7'd66:   glyph_q <= 128'h000000fcc6c6c6c6fcccccccf8000000;
      7'd67:   glyph_q <= 128'h0000003c66c0c0c0c0c0c0663c000000;
      7'd68:   glyph_q <= 128'h000000f8ccc6c6c6c6c6c6ccf8000000;
      7'd69:   glyph_q <= 128'h000000fec0c0c0c0fcc0c0c0fe000000;
      7'd70:   glyph_q <= 128'h000000c0c0c0c0c0fcc0c0c0fe000000;
      7'd71:   glyph_q <= 128'h0000003e66c6c6cec0c0c0663c000000;
      7'd72:   glyph_q <= 128'h000000c6c6c6c6c6fec6c6c6c6000000;
      7'd73:   glyph_q <= 128'h000000fc3030303030303030fc000000;
      7'd74:   glyph_q <= 128'h0000007cc6c60606060606063e000000;
      7'd75:   glyph_q <= 128'h000000c6c6ccccd8f0f0d8ccc6000000;
      7'd76:   glyph_q <= 128'h000000fec0c0c0c0c0c0c0c0c0000000;
      7'd77:   glyph_q <= 128'h000000c6c6c6c6d6d6feeeeec6000000;
      7'd78:   glyph_q <= 128'h000000c6c6ceceded6f6e6e6c6000000;
      7'd79:   glyph_q <= 128'h0000007cc6c6c6c6c6c6c6c67c000000;
      7'd80:   glyph_q <= 128'h000000c0c0c0c0fcc6c6c6c6fc000000;
      7'd81:   glyph_q <= 128'h000e187cc6c6c6c6c6c6c6c67c000000;
      7'd82:   glyph_q <= 128'h000000c6c6ccd8fcc6c6c6c6fc000000;
      7'd83:   glyph_q <= 128'h0000007cc606061c78e0c0c67c000000;
      7'd84:   glyph_q <= 128'h000000303030303030303030fc000000;
      7'd85:   glyph_q <= 128'h0000007cc6c6c6c6c6c6c6c6c6000000;
      7'd86:   glyph_q <= 128'h0000003838386c6c6cc6c6c6c6000000;
      7'd87:   glyph_q <= 128'h00000044eeeefed6d6c6c6c6c6000000;
      7'd88:   glyph_q <= 128'h000000c6c66c6c38386c6cc6c6000000;
      7'd89:   glyph_q <= 128'h000000303030307878cccccccc000000;
      7'd90:   glyph_q <= 128'h000000fec0606030180c0c06fe000000;
      7'd91:   glyph_q <= 128'h00003c303030303030303030303c0000;
      7'd92:   glyph_q <= 128'h000006060c0c181830306060c0c00000;
      7'd93:   glyph_q <= 128'h00007818181818181818181818780000;
      7'd94:   glyph_q <= 128'h0000000000000000c66c6c3838000000;
      7'd95:   glyph_q <= 128'h00fe0000000000000000000000000000;
      7'd96:   glyph_q <= 128'h00000000000000000000001830600000;
      7'd97:   glyph_q <= 128'h00000076cec6c67e06067c0000000000;
      7'd98:   glyph_q <= 128'h000000fcc6c6c6c6c6e6dcc0c0c00000;
      7'd99:   glyph_q <= 128'h0000007cc6c0c0c0c0c67c0000000000;
      7'd100:  glyph_q <= 128'h00000076cec6c6c6c6c67e0606060000;
      7'd101:  glyph_q <= 128'h0000007cc6c0c0fec6c67c0000000000;
      7'd102:  glyph_q <= 128'h00000030303030303030fe30301e0000;
      7'd103:  glyph_q <= 128'h007c060676cec6c6c6c67e0000000000;
      7'd104:  glyph_q <= 128'h000000c6c6c6c6c6c6e6dcc0c0c00000;
      7'd105:  glyph_q <= 128'h0000007e181818181818780018180000;
      7'd106:  glyph_q <= 128'h00f80c0c0c0c0c0c0c0c7c000c0c0000;
      7'd107:  glyph_q <= 128'h000000c6c6ccf8f0d8ccc6c0c0c00000;
      7'd108:  glyph_q <= 128'h0000001e303030303030303030f00000;
      7'd109:  glyph_q <= 128'h000000d6d6d6d6d6d6d6fc0000000000;
      7'd110:  glyph_q <= 128'h000000c6c6c6c6c6c6e6dc0000000000;
      7'd111:  glyph_q <= 128'h0000007cc6c6c6c6c6c67c0000000000;
      7'd112:  glyph_q <= 128'h00c0c0fcc6c6c6c6c6e6dc0000000000;
      7'd113:  glyph_q <= 128'h00060676cec6c6c6c6c67e0000000000;
      7'd114:  glyph_q <= 128'h000000606060606070786e0000000000;
      7'd115:  glyph_q <= 128'h0000007cc6061c78c0c67c0000000000;
      7'd116:  glyph_q <= 128'h0000001e303030303030fe3030000000;
      7'd117:  glyph_q <= 128'h00000076cec6c6c6c6c6c60000000000;
      7'd118:  glyph_q <= 128'h00000038386c6c6cc6c6c60000000000;
      7'd119:  glyph_q <= 128'h0000006c6cfed6d6d6c6c60000000000;
      7'd120:  glyph_q <= 128'h000000c6c66c38386cc6c60000000000;
      7'd121:  glyph_q <= 128'h00e0303038386c6cc6c6c60000000000;
      7'd122:  glyph_q <= 128'h000000fec06030180c06fe0000000000;
      7'd123:  glyph_q <= 128'h00001c30303030e0e0303030301c0000;
      7'd124:  glyph_q <= 128'h00003030303030303030303030300000;
      7'd125:  glyph_q <= 128'h000070181818180e0e18181818700000;
      7'd126:  glyph_q <= 128'h0000000000009cd67200000000000000;
      default: glyph_q <= '0;
    endcase
  end

  always_ff @(posedge clk_i) begin
    dots_o        <= four_rows_q[{row_of_four_q, 3'd0}+:8];
    four_rows_q   <= glyph_q[{row_q[3:2], 5'd0}+:32];
    row_of_four_q <= row_q[1:0];
    row_q         <= row_i;
  end

endmodule

`default_nettype wire
