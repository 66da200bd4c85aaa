// life_showpiece_rom: one row of a showpiece, which lies in the middle of 64x32 cells.
//
// Generated from settings.toml by `make generate`.
// Timing: cells_o follows its inputs by two clocks.

module life_showpiece_rom (
  input  wire         clk_i,
  input  wire  [2:0]  index_i,
  input  wire  [4:0]  row_i,
  output logic [63:0] cells_o   // bit 63 is the leftmost
);

  // Gosper gun
  (* romstyle = "logic" *) logic [35:0] row_0_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd12:   row_0_q <= 36'b000000000000000000000000100000000000;
      5'd13:   row_0_q <= 36'b000000000000000000000010100000000000;
      5'd14:   row_0_q <= 36'b000000000000110000001100000000000011;
      5'd15:   row_0_q <= 36'b000000000001000100001100000000000011;
      5'd16:   row_0_q <= 36'b110000000010000010001100000000000000;
      5'd17:   row_0_q <= 36'b110000000010001011000010100000000000;
      5'd18:   row_0_q <= 36'b000000000010000010000000100000000000;
      5'd19:   row_0_q <= 36'b000000000001000100000000000000000000;
      5'd20:   row_0_q <= 36'b000000000000110000000000000000000000;
      default: row_0_q <= '0;
    endcase
  end

  // acorn
  (* romstyle = "logic" *) logic [6:0] row_1_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd15:   row_1_q <= 7'b0100000;
      5'd16:   row_1_q <= 7'b0001000;
      5'd17:   row_1_q <= 7'b1100111;
      default: row_1_q <= '0;
    endcase
  end

  // copperhead
  (* romstyle = "logic" *) logic [7:0] row_2_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd10:   row_2_q <= 8'b01100110;
      5'd11:   row_2_q <= 8'b00011000;
      5'd12:   row_2_q <= 8'b00011000;
      5'd13:   row_2_q <= 8'b10100101;
      5'd14:   row_2_q <= 8'b10000001;
      5'd15:   row_2_q <= 8'b00000000;
      5'd16:   row_2_q <= 8'b10000001;
      5'd17:   row_2_q <= 8'b01100110;
      5'd18:   row_2_q <= 8'b00111100;
      5'd19:   row_2_q <= 8'b00000000;
      5'd20:   row_2_q <= 8'b00011000;
      5'd21:   row_2_q <= 8'b00011000;
      default: row_2_q <= '0;
    endcase
  end

  // puffer train
  (* romstyle = "logic" *) logic [4:0] row_3_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd7:    row_3_q <= 5'b00010;
      5'd8:    row_3_q <= 5'b00001;
      5'd9:    row_3_q <= 5'b10001;
      5'd10:   row_3_q <= 5'b01111;
      5'd11:   row_3_q <= 5'b00000;
      5'd12:   row_3_q <= 5'b00000;
      5'd13:   row_3_q <= 5'b00000;
      5'd14:   row_3_q <= 5'b10000;
      5'd15:   row_3_q <= 5'b01100;
      5'd16:   row_3_q <= 5'b00100;
      5'd17:   row_3_q <= 5'b00100;
      5'd18:   row_3_q <= 5'b01000;
      5'd19:   row_3_q <= 5'b00000;
      5'd20:   row_3_q <= 5'b00000;
      5'd21:   row_3_q <= 5'b00010;
      5'd22:   row_3_q <= 5'b00001;
      5'd23:   row_3_q <= 5'b10001;
      5'd24:   row_3_q <= 5'b01111;
      default: row_3_q <= '0;
    endcase
  end

  // pulsar
  (* romstyle = "logic" *) logic [12:0] row_4_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd10:   row_4_q <= 13'b0011100011100;
      5'd11:   row_4_q <= 13'b0000000000000;
      5'd12:   row_4_q <= 13'b1000010100001;
      5'd13:   row_4_q <= 13'b1000010100001;
      5'd14:   row_4_q <= 13'b1000010100001;
      5'd15:   row_4_q <= 13'b0011100011100;
      5'd16:   row_4_q <= 13'b0000000000000;
      5'd17:   row_4_q <= 13'b0011100011100;
      5'd18:   row_4_q <= 13'b1000010100001;
      5'd19:   row_4_q <= 13'b1000010100001;
      5'd20:   row_4_q <= 13'b1000010100001;
      5'd21:   row_4_q <= 13'b0000000000000;
      5'd22:   row_4_q <= 13'b0011100011100;
      default: row_4_q <= '0;
    endcase
  end

  // R-pentomino
  (* romstyle = "logic" *) logic [2:0] row_5_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd15:   row_5_q <= 3'b011;
      5'd16:   row_5_q <= 3'b110;
      5'd17:   row_5_q <= 3'b010;
      default: row_5_q <= '0;
    endcase
  end

  // Simkin gun
  (* romstyle = "logic" *) logic [32:0] row_6_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd6:    row_6_q <= 33'b110000011000000000000000000000000;
      5'd7:    row_6_q <= 33'b110000011000000000000000000000000;
      5'd8:    row_6_q <= 33'b000000000000000000000000000000000;
      5'd9:    row_6_q <= 33'b000011000000000000000000000000000;
      5'd10:   row_6_q <= 33'b000011000000000000000000000000000;
      5'd11:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd12:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd13:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd14:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd15:   row_6_q <= 33'b000000000000000000000011011000000;
      5'd16:   row_6_q <= 33'b000000000000000000000100000100000;
      5'd17:   row_6_q <= 33'b000000000000000000000100000010011;
      5'd18:   row_6_q <= 33'b000000000000000000000111000100011;
      5'd19:   row_6_q <= 33'b000000000000000000000000001000000;
      5'd20:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd21:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd22:   row_6_q <= 33'b000000000000000000000000000000000;
      5'd23:   row_6_q <= 33'b000000000000000000001100000000000;
      5'd24:   row_6_q <= 33'b000000000000000000001000000000000;
      5'd25:   row_6_q <= 33'b000000000000000000000111000000000;
      5'd26:   row_6_q <= 33'b000000000000000000000001000000000;
      default: row_6_q <= '0;
    endcase
  end

  // spaceship
  (* romstyle = "logic" *) logic [4:0] row_7_q;

  always_ff @(posedge clk_i) begin
    case (row_i)
      5'd14:   row_7_q <= 5'b01001;
      5'd15:   row_7_q <= 5'b10000;
      5'd16:   row_7_q <= 5'b10001;
      5'd17:   row_7_q <= 5'b11110;
      default: row_7_q <= '0;
    endcase
  end

  logic [2:0] index_q;

  always_ff @(posedge clk_i) begin
    index_q <= index_i;
    case (index_q)
      3'd0: cells_o <= 64'(row_0_q) << 14;
      3'd1: cells_o <= 64'(row_1_q) << 28;
      3'd2: cells_o <= 64'(row_2_q) << 28;
      3'd3: cells_o <= 64'(row_3_q) << 29;
      3'd4: cells_o <= 64'(row_4_q) << 25;
      3'd5: cells_o <= 64'(row_5_q) << 30;
      3'd6: cells_o <= 64'(row_6_q) << 15;
      3'd7: cells_o <= 64'(row_7_q) << 29;
    endcase
  end

endmodule
