// life_rle_chars: sorts each byte of an RLE file once, so that the parsers test single bits.
//
// Timing: the outputs follow the inputs by one clock.
`default_nettype none

module life_rle_chars (
  input  wire        clk_i,
  input  wire  [7:0] byte_i,  // 0 at the file's end
  input  wire        end_i,
  input  wire        history_i,

  output logic [7:0] code_o,
  output logic [7:0] lower_o,  // A to Z in lower case
  output logic       is_file_end_o,
  output logic       is_line_end_o,  // LF, CR or the file's end
  output logic       is_blank_o,
  output logic       is_digit_o,
  output logic       is_hash_o,
  output logic       is_comma_o,
  output logic       is_equals_o,
  output logic       is_colon_o,
  output logic       is_minus_o,

  // What it means among the cells.
  output logic       is_alive_o,
  output logic       is_dead_o,
  output logic       is_other_state_o,
  output logic       is_row_end_o,
  output logic       is_bang_o
);

  // Ranges are looked up in constants, bit n for code n: `<` would make carry chains.
  localparam [31:0] A_TO_Z = 32'h07FF_FFFE;
  localparam [31:0] B_TO_X = 32'h01FF_FFFC;
  localparam [15:0] DIGITS = 16'h03FF;

  wire in_capitals = byte_i[7:5] == 3'b010;
  wire marked_live = history_i && (byte_i == "C" || byte_i == "E");
  wire marked_dead = history_i && (byte_i == "B" || byte_i == "D");

  always_ff @(posedge clk_i) begin
    code_o           <= byte_i;
    lower_o          <= byte_i | {2'b00, in_capitals && A_TO_Z[byte_i[4:0]], 5'd0};
    is_file_end_o    <= end_i;
    is_line_end_o    <= end_i || byte_i == 8'h0A || byte_i == 8'h0D;
    is_blank_o       <= byte_i == " " || byte_i == 8'h09;
    is_digit_o       <= byte_i[7:4] == 4'h3 && DIGITS[byte_i[3:0]];
    is_hash_o        <= byte_i == "#";
    is_comma_o       <= byte_i == ",";
    is_equals_o      <= byte_i == "=";
    is_colon_o       <= byte_i == ":";
    is_minus_o       <= byte_i == "-";

    is_alive_o       <= byte_i == "o" || byte_i == "A" || byte_i == "x" || byte_i == "y" ||
                        marked_live;
    is_dead_o        <= byte_i == "b" || byte_i == "." || marked_dead;
    is_other_state_o <= in_capitals && B_TO_X[byte_i[4:0]] && !marked_live && !marked_dead;
    is_row_end_o     <= byte_i == "$";
    is_bang_o        <= byte_i == "!";
  end

endmodule

`default_nettype wire
