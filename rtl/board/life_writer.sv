// life_writer: the one way into the store. It takes a whole board, word by word in row order.
//
// A pass, a soup and a file all arrive like that, so none of them has an address, and none can
// write outside the board: words that come after the last are dropped. Only the pen, which
// writes back a word that it has read, names its place. The sources take turns.
`default_nettype none

module life_writer #(
  parameter integer LANES        = 200,
  parameter integer BOARD_WORDS  = 12375,
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     rst_i,

  input  wire                     rewind_i,  // a new board follows, from the clock after next
  input  wire                     erase_i,   // rewind, and write an empty board
  output logic                    erasing_o,
  output logic                    full_o,    // from the clock after the last word

  input  wire                     pass_valid_i,
  input  wire  [LANES-1:0]        pass_cells_i,
  input  wire                     word_valid_i,  // of a soup or a file
  input  wire  [LANES-1:0]        word_cells_i,

  // For the spare rows past the board; all of these come before a pass's first word.
  input  wire                     spare_valid_i,
  input  wire  [LANES-1:0]        spare_cells_i,

  input  wire                     pen_valid_i,
  input  wire  [ADDRESS_BITS-1:0] pen_address_i,
  input  wire  [LANES-1:0]        pen_cells_i,

  output logic                    write_o,
  output logic [ADDRESS_BITS-1:0] address_o,
  output logic [LANES-1:0]        cells_o,
  output logic                    on_board_o,  // write_o, for a word of a whole board
  output logic                    rewound_o
);

  logic [ADDRESS_BITS-1:0] next_q, next_spare_q;
  logic [ADDRESS_BITS:0]   left_q;  // less two, so that the sign marks the last word

  wire rewinds    = rewind_i || erase_i;
  wire offered    = pass_valid_i || word_valid_i || erasing_o;
  wire board_word = offered && !full_o && !rewound_o;

  always_ff @(posedge clk_i) begin
    write_o    <= board_word || spare_valid_i || pen_valid_i;
    on_board_o <= board_word;
    address_o  <= spare_valid_i ? next_spare_q : pen_valid_i ? pen_address_i : next_q;
    cells_o    <= spare_valid_i ? spare_cells_i : pass_valid_i ? pass_cells_i :
                  pen_valid_i ? pen_cells_i : erasing_o ? '0 : word_cells_i;

    if (offered) begin
      next_q <= next_q + 1'b1;
      left_q <= left_q - 1'b1;
    end
    if (spare_valid_i) next_spare_q <= next_spare_q + 1'b1;
    erasing_o <= (erase_i || (erasing_o && !full_o)) && !rst_i;

    full_o    <= (full_o || (board_word && left_q[ADDRESS_BITS])) && !rewinds;
    rewound_o <= rewinds;
    if (rewound_o) begin
      next_q       <= '0;
      next_spare_q <= ADDRESS_BITS'(BOARD_WORDS);
      left_q       <= (ADDRESS_BITS + 1)'(BOARD_WORDS - 2);
    end
  end

endmodule

`default_nettype wire
