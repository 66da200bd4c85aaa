// life_rle_chars: sorts each byte of an RLE file once, so that the parsers test single bits.
//
// Timing: the outputs follow the inputs by one clock.

module life_rle_chars (
  input  wire             clk_i,
  input  wire [7:0]       byte_i,  // 0 at the file's end
  input  wire             end_i,
  input  wire             history_i,

  output life_bus::char_t char_o
);

  // Ranges are looked up in constants, bit n for code n: `<` would make carry chains.
  localparam [31:0] A_TO_Z = 32'h07FF_FFFE;
  localparam [31:0] B_TO_X = 32'h01FF_FFFC;
  localparam [15:0] DIGITS = 16'h03FF;

  wire in_capitals = byte_i[7:5] == 3'b010;
  wire marked_live = history_i && (byte_i == "C" || byte_i == "E");
  wire marked_dead = history_i && (byte_i == "B" || byte_i == "D");

  always_ff @(posedge clk_i) begin
    char_o.code           <= byte_i;
    char_o.lower          <= byte_i | {2'b00, in_capitals && A_TO_Z[byte_i[4:0]], 5'd0};
    char_o.is_file_end    <= end_i;
    char_o.is_line_end    <= end_i || byte_i == 8'h0A || byte_i == 8'h0D;
    char_o.is_blank       <= byte_i == " " || byte_i == 8'h09;
    char_o.is_digit       <= byte_i[7:4] == 4'h3 && DIGITS[byte_i[3:0]];
    char_o.is_hash        <= byte_i == "#";
    char_o.is_comma       <= byte_i == ",";
    char_o.is_equals      <= byte_i == "=";
    char_o.is_colon       <= byte_i == ":";
    char_o.is_minus       <= byte_i == "-";

    char_o.is_alive       <=
        byte_i == "o" || byte_i == "A" || byte_i == "x" || byte_i == "y" || marked_live;
    char_o.is_dead        <= byte_i == "b" || byte_i == "." || marked_dead;
    char_o.is_other_state <= in_capitals && B_TO_X[byte_i[4:0]] && !marked_live && !marked_dead;
    char_o.is_row_end     <= byte_i == "$";
    char_o.is_bang        <= byte_i == "!";
  end

endmodule
